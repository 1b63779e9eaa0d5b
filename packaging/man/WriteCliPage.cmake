# Writes the manual page of the command line from the program's own help, so that the two cannot differ.
# cmake -DPROGRAM=FILE -DVERSION=TEXT -DOUTPUT=FILE -P WriteCliPage.cmake

# In English, whatever the builder's language.
set(ENV{LC_ALL} C.UTF-8)
set(ENV{LANGUAGE} en)

function(read_help result)
    execute_process(COMMAND "${PROGRAM}" ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(format_options result lines)
    string(REGEX REPLACE "\n  (--[^ ]+( [^ ]+)?)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" lines "${lines}")
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

read_help(general)
string(REGEX MATCH "\nOptions:((\n  [^\n]+)+)" _ "${general}")
set(common "${CMAKE_MATCH_1}")
format_options(OPTIONS "${common}")

string(REGEX MATCH "\nVerbs:((\n  [^\n]+)+)" _ "${general}")
string(REGEX MATCHALL "\n  [a-z]+( [a-z]+)?" names "${CMAKE_MATCH_1}")
if(NOT names OR NOT common)
    message(FATAL_ERROR "The help of ${PROGRAM} has no verbs or no options.")
endif()
foreach(name IN LISTS names)
    separate_arguments(words UNIX_COMMAND "${name}")
    read_help(help ${words})
    string(REPLACE "${common}" "" help "${help}")
    string(REGEX MATCH "FILE\\] ([^\n]+)\n\n(.*)\n\nOptions:(.*)\n$" _ "${help}")
    string(APPEND VERBS "\n.SS ${CMAKE_MATCH_1}\n\\&${CMAKE_MATCH_2}")
    format_options(options "${CMAKE_MATCH_3}")
    string(APPEND VERBS "${options}")
endforeach()

foreach(part IN ITEMS OPTIONS VERBS)
    string(STRIP "${${part}}" ${part})
    string(REPLACE "-" "\\-" ${part} "${${part}}")
endforeach()
configure_file("${CMAKE_CURRENT_LIST_DIR}/lorewright-cli.1.in" "${OUTPUT}" @ONLY)
