lorewright_add_layer(core PCH core)
target_link_libraries(lorewright_core PUBLIC Qt6::Core tl::expected nlohmann_json::nlohmann_json)
