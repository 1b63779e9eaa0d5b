lorewright_add_layer(llm PCH core)
target_link_libraries(lorewright_llm PUBLIC lorewright_core PRIVATE Qt6::Network Eigen3::Eigen valijson)

# The model's arithmetic is compiled once for every processor, and once more for those with AVX2. It is always
# optimised: otherwise it is too slow to use, and inline functions with AVX2 in them could serve the rest.
set(passes bert/PortablePass.cpp bert/Avx2Pass.cpp)
set_source_files_properties(${passes} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(NOT MSVC)
    set_property(SOURCE ${passes} APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-sanitize=all)
    set_property(SOURCE ${passes} APPEND PROPERTY COMPILE_DEFINITIONS EIGEN_NO_DEBUG)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        set_property(SOURCE bert/Avx2Pass.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mfma)
        set_property(SOURCE bert/BertModel.cpp APPEND PROPERTY COMPILE_DEFINITIONS LOREWRIGHT_AVX2)
    endif()
endif()

set_source_files_properties(chat/JsonAnswer.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
