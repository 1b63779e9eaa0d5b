# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
if("$CACHE{CMAKE_INSTALL_DOCDIR}" STREQUAL "")
    set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/lorewright")
endif()
set(id org.lorewright.Lorewright)

install(TARGETS lorewright lorewright-cli)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/THIRD-PARTY.md" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)

if(NOT UNIX OR APPLE)
    return()
endif()

configure_file(linux/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES linux/${id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/${id}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/lorewright.svg" RENAME ${id}.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

# The page is written while installing, so that it needs no more than the two programs to have been built.
configure_file(man/lorewright.1.in lorewright.1 @ONLY)
install(CODE "
    set(pages \"${CMAKE_CURRENT_BINARY_DIR}/lorewright.1\" \"${CMAKE_CURRENT_BINARY_DIR}/lorewright-cli.1\")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:lorewright-cli>\"
        -DVERSION=${PROJECT_VERSION} \"-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/lorewright-cli.1\"
        -P \"${CMAKE_CURRENT_SOURCE_DIR}/man/WriteCliPage.cmake\")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND gzip -9nkf \${pages})")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/lorewright.1.gz" "${CMAKE_CURRENT_BINARY_DIR}/lorewright-cli.1.gz"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# Debian looks for all licences in one file of this name.
set(licences "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/THIRD-PARTY.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${licences})
execute_process(COMMAND "${CMAKE_COMMAND}" -E cat ${licences} OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/copyright")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lorewright)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_CONTACT "The Lorewright developers <lorewright@example.invalid>" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for lore that a language model reads")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Write lorebook entries, drag them into order, and see exactly what the model
will be given and why. It reads and writes the books and character cards of
other tools, and has a story bible, fifth-edition rules, a chat and an
assistant whose changes wait for review.")
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see plugins. Those for X11, SVG and TLS come with the libraries that it does see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fontconfig, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, fonts-inter, hunspell-en-us | hunspell-dictionary, qt6-image-formats-plugins, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei, fcitx5-frontend-qt6 | ibus, gnome-keyring | kwalletmanager")
include(CPack)
