lorewright_add_layer(lore PCH core)
target_link_libraries(lorewright_lore PUBLIC lorewright_core PRIVATE PkgConfig::RE2 PkgConfig::PCRE2)
