cmake_minimum_required(VERSION 3.25)
project(Lorewright VERSION 0.1.0 LANGUAGES CXX)

option(LOREWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(LOREWRIGHT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(LOREWRIGHT_FUZZ "Instrument for libFuzzer, which needs Clang" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Sql Svg LinguistTools OPTIONAL_COMPONENTS DBus)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-16>=10.40)

include(cmake/Targets.cmake)

add_subdirectory(translations)
add_subdirectory(src)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
