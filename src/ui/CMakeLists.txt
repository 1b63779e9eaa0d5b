lorewright_add_layer(ui PCH widgets MOC)
target_link_libraries(lorewright_ui PUBLIC lorewright_agent Qt6::Widgets PRIVATE Qt6::Svg $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)

file(GLOB forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/forms/*.ui")
qt_wrap_ui(form_headers ${forms})
add_custom_target(lorewright_forms DEPENDS ${form_headers})
add_dependencies(lorewright_ui lorewright_forms)
target_include_directories(lorewright_ui SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB artwork CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/style/*")
qt_add_resources(lorewright_ui artwork PREFIX / BASE "${resources}" FILES ${artwork})

add_executable(lorewright WIN32 main.cpp)
lorewright_configure(lorewright PCH widgets)
target_link_libraries(lorewright PRIVATE lorewright_ui lorewright_allocator)
