#pragma once

#include "formats/mapping/EntryMapping.h"

/// NovelAI has no secondary keys. Instead a key "a & b" needs all of its parts.

namespace lorewright::novelai_keys {

/// Turns the entry's keys, as the file has them, into keys and secondary keys that mean the same.
void read(Entry &entry);

QStringList write(const Entry &entry, ItemWriter &target);

} // namespace lorewright::novelai_keys
