lorewright_add_layer(rules PCH core)
target_link_libraries(lorewright_rules PUBLIC lorewright_core)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB texts CONFIGURE_DEPENDS "${resources}/rules/*" "${resources}/prompts/*")
qt_add_resources(lorewright_rules rules PREFIX / BASE "${resources}" FILES ${texts})
