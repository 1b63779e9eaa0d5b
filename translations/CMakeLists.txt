file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(LOREWRIGHT_CATALOGUES ${catalogues} PARENT_SCOPE)

# Without line numbers, a catalogue changes only when a string does.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I src src forms -ts ${catalogues}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
