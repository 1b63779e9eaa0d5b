# Run by hand; see docs/measurements.md.

# They get the tests' helpers compiled anew. The linker keeps one copy of each inline function, and an
# unoptimised one from the tests would slow the product down.
file(GLOB support CONFIGURE_DEPENDS ../support/*.cpp)
add_library(lorewright_benchmark_support STATIC EXCLUDE_FROM_ALL
    ${support} ../ui/Studio.cpp ../ui/BibleStudio.cpp)
lorewright_configure(lorewright_benchmark_support)
target_include_directories(lorewright_benchmark_support PUBLIC ..)
target_link_libraries(lorewright_benchmark_support PUBLIC lorewright_ui Qt6::Test PRIVATE Qt6::Network)
# clang-tidy sees these files once, among the tests.
set_target_properties(lorewright_benchmark_support PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

foreach(subject IN ITEMS Speed Workbench Bible Search)
    string(TOLOWER lorewright-${subject}-benchmark target)
    add_executable(${target} EXCLUDE_FROM_ALL ${subject}Benchmark.cpp Timing.cpp)
    lorewright_configure(${target})
    target_link_libraries(${target} PRIVATE lorewright_benchmark_support lorewright_allocator)
endforeach()
target_sources(lorewright-speed-benchmark PRIVATE PlainLoop.cpp ScanFigures.cpp WindowFigures.cpp)
