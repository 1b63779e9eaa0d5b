lorewright_add_layer(storage PCH core)
target_link_libraries(lorewright_storage PUBLIC lorewright_analysis lorewright_bible lorewright_rules lorewright_chat
    PRIVATE Qt6::Sql)
