# Each folder is a static library that may use only those it links; see docs/architecture.md.
add_subdirectory(core)
add_subdirectory(lore)
add_subdirectory(analysis)
add_subdirectory(formats)
add_subdirectory(storage)
add_subdirectory(services)
add_subdirectory(cli)
add_subdirectory(ui)
