lorewright_add_layer(formats PCH core)
target_link_libraries(lorewright_formats PUBLIC lorewright_analysis lorewright_bible lorewright_rules lorewright_chat
    PRIVATE ZLIB::ZLIB PkgConfig::LIBZIP $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
