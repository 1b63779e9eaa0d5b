lorewright_add_layer(search PCH core)
target_include_directories(lorewright_search SYSTEM PRIVATE "${STEMMER_INCLUDE_DIR}")
target_link_libraries(lorewright_search PUBLIC lorewright_storage lorewright_llm PRIVATE "${STEMMER_LIBRARY}")
