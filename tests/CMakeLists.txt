find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN_PROGRAM xvfb-run)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)

# Tests check behaviour, not speed, and compile much faster unoptimised.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

lorewright_add_precompiled_header(tests HEADERS ${core_headers} <QTest> <nlohmann/json.hpp> LINKS Qt6::Test)
lorewright_add_precompiled_header(window_tests HEADERS ${core_headers} ${widget_headers} <QTest> LINKS Qt6::Test Qt6::Widgets)

# Always built, so that it is linted, but linked only for ThreadSanitizer.
add_library(lorewright_handovers STATIC support/programs/QtHandovers.cpp)
lorewright_configure(lorewright_handovers)
target_link_libraries(lorewright_handovers PRIVATE Qt6::Core)
if(LOREWRIGHT_SANITIZE_THREADS)
    target_link_libraries(lorewright_core INTERFACE lorewright_handovers)
    target_link_options(lorewright_core INTERFACE LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
        LINKER:--wrap=_ZN7QThread5startENS_8PriorityE LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()

# Apart from the rest, because with Qt Network the tests' precompiled header would not fit.
add_library(lorewright_loopback STATIC support/LoopbackServer.cpp)
lorewright_configure(lorewright_loopback)
target_include_directories(lorewright_loopback PRIVATE .)
target_link_libraries(lorewright_loopback PRIVATE lorewright_core Qt6::Network)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX LoopbackServer)
add_library(lorewright_test_support STATIC ${support})
lorewright_configure(lorewright_test_support PCH tests)
target_include_directories(lorewright_test_support PUBLIC .)
target_link_libraries(lorewright_test_support PUBLIC lorewright_agent lorewright_loopback Qt6::Test)

# One executable for many folders, because linking is slow. Each Test*.cpp is one CTest test.
function(lorewright_add_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "FOLDERS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${target} main.cpp ${sources})
    lorewright_configure(${target} PCH ${arg_PCH} MOC)
    target_link_libraries(${target} PRIVATE lorewright_test_support)

    list(FILTER sources INCLUDE REGEX "/Test[A-Za-z]+\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(command $<TARGET_FILE:${target}> ${name})
        set(platform offscreen)
        # Only a real display server delivers a drag.
        if(name STREQUAL "TestRealDrag" AND XVFB_RUN_PROGRAM)
            list(PREPEND command "${XVFB_RUN_PROGRAM}" --auto-servernum "--server-args=-screen 0 1600x1000x24")
            set(platform xcb)
        endif()
        add_test(NAME ${name} COMMAND ${command})
        # With no session bus, the desktop's theme and its accessibility service play no part.
        set(environment QT_QPA_PLATFORM=${platform} LC_ALL=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled:
            "LOREWRIGHT_TEST_DATA=${CMAKE_CURRENT_SOURCE_DIR}/data")
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
    endforeach()
endfunction()

lorewright_add_tests(lorewright-tests PCH tests FOLDERS core lore analysis bible rules chat formats storage llm search services
    agent cli)
target_link_libraries(lorewright-tests PRIVATE lorewright_reader_checks ZLIB::ZLIB)
add_executable(lorewright-scribe support/programs/Scribe.cpp)
lorewright_configure(lorewright-scribe)
target_link_libraries(lorewright-scribe PRIVATE lorewright_services)
add_dependencies(lorewright-tests lorewright-cli lorewright-scribe)

lorewright_add_tests(lorewright-window-tests PCH window_tests FOLDERS ui integration)
target_link_libraries(lorewright-window-tests PRIVATE lorewright_ui lorewright_allocator)
add_dependencies(lorewright-window-tests lorewright-cli)
