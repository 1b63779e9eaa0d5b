lorewright_add_layer(agent PCH core MOC)
target_link_libraries(lorewright_agent PUBLIC lorewright_services)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB prompts CONFIGURE_DEPENDS "${resources}/agent/*")
qt_add_resources(lorewright_agent prompts PREFIX / BASE "${resources}" FILES ${prompts})
