# jemalloc, for programs that have the window. glibc locks a thread's whole heap while it gives memory back to the
# system, and so stalls the window when that frees a worker's result. The sanitizers need their own allocator.
pkg_check_modules(JEMALLOC IMPORTED_TARGET jemalloc>=5)

add_library(lorewright_allocator INTERFACE)
if(JEMALLOC_FOUND AND LINUX AND NOT sanitizers)
    add_library(lorewright_allocator_settings OBJECT Settings.cpp)
    lorewright_configure(lorewright_allocator_settings)
    target_link_libraries(lorewright_allocator_settings PUBLIC PkgConfig::JEMALLOC)
    target_link_libraries(lorewright_allocator INTERFACE
        lorewright_allocator_settings $<TARGET_OBJECTS:lorewright_allocator_settings>)
endif()
