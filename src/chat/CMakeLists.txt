lorewright_add_layer(chat PCH core)
target_link_libraries(lorewright_chat PUBLIC lorewright_lore)
