# The compiler settings and precompiled headers that all of Lorewright's targets share.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # The base folder lets another checkout reuse the cache; ccache needs the sloppiness for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE_PROGRAM}")
endif()

add_library(lorewright_options INTERFACE)
target_include_directories(lorewright_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(lorewright_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_DISABLE_DEPRECATED_BEFORE=0x060400
    JSON_USE_IMPLICIT_CONVERSIONS=0)
if(MSVC)
    target_compile_options(lorewright_options INTERFACE /W4 /utf-8 $<$<BOOL:${LOREWRIGHT_WERROR}>:/WX>)
else()
    # Designated initialisers leave members to their defaults on purpose.
    target_compile_options(lorewright_options INTERFACE
        -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-missing-field-initializers $<$<BOOL:${LOREWRIGHT_WERROR}>:-Werror>)
    # -O3 is slower to build and, with GCC 12, warns of overflows that are not there.
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # RE2 asks for this, and a precompiled header serves only files with the same flags.
    target_compile_options(lorewright_options INTERFACE -pthread)
endif()
if(LOREWRIGHT_SANITIZE_THREADS)
    # GCC warns that it cannot follow the fences in Qt's headers.
    set(sanitizers -fsanitize=thread $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
elseif(LOREWRIGHT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
endif()
if(sanitizers)
    target_compile_options(lorewright_options INTERFACE ${sanitizers})
    target_link_options(lorewright_options INTERFACE ${sanitizers})
    target_compile_definitions(lorewright_options INTERFACE LOREWRIGHT_SANITIZE)
endif()
if(LOREWRIGHT_FUZZ)
    target_compile_options(lorewright_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

# A precompiled header is a target of its own, so that no library waits for another to be built.
function(lorewright_add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/pch_${name}.cpp" CONTENT "")
    add_library(lorewright_pch_${name} OBJECT "${PROJECT_BINARY_DIR}/pch_${name}.cpp")
    target_link_libraries(lorewright_pch_${name} PRIVATE lorewright_options tl::expected ${arg_LINKS})
    target_precompile_headers(lorewright_pch_${name} PRIVATE ${arg_HEADERS})
endfunction()

set(core_headers
    <QCoreApplication> <QDateTime> <QHash> <QSet> <QStringList> <QTimer> <QVariant>
    <algorithm> <functional> <memory> <optional> <span> <stop_token> <variant> <vector> <tl/expected.hpp>)
set(widget_headers
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton>
    <QStyledItemDelegate> <QTextEdit> <QToolButton> <QTreeView> <QtEvents>)
lorewright_add_precompiled_header(core HEADERS ${core_headers} LINKS Qt6::Core)
lorewright_add_precompiled_header(widgets HEADERS ${core_headers} ${widget_headers} LINKS Qt6::Widgets)

# Gives a target the shared settings. PCH names a precompiled header; MOC runs moc on its files.
function(lorewright_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "PCH" "")
    target_link_libraries(${target} PRIVATE lorewright_options)
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    if(arg_PCH)
        target_precompile_headers(${target} REUSE_FROM lorewright_pch_${arg_PCH})
    endif()
endfunction()

# Makes the current folder, with its subfolders, the static library lorewright_<name>.
function(lorewright_add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(lorewright_${name} STATIC ${sources})
    lorewright_configure(lorewright_${name} ${ARGN})
endfunction()
