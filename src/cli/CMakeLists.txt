lorewright_add_layer(cli PCH core)
target_link_libraries(lorewright_cli PUBLIC lorewright_agent)

add_executable(lorewright-cli main.cpp)
lorewright_configure(lorewright-cli PCH core)
target_link_libraries(lorewright-cli PRIVATE lorewright_cli)
