lorewright_add_layer(services PCH core MOC)
target_link_libraries(lorewright_services PUBLIC lorewright_formats lorewright_search
    PRIVATE PkgConfig::HUNSPELL qt6keychain)
set_source_files_properties(Installation.cpp PROPERTIES COMPILE_DEFINITIONS LOREWRIGHT_VERSION="${PROJECT_VERSION}")

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB sample CONFIGURE_DEPENDS "${resources}/sample/*" "${resources}/templates/*")
qt_add_resources(lorewright_services sample PREFIX / BASE "${resources}" FILES ${sample})

qt_add_lrelease(lorewright_services TS_FILES ${LOREWRIGHT_CATALOGUES} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(lorewright_services translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
