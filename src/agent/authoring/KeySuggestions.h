#pragma once

#include "lore/Entry.h"

namespace lorewright {

/// Further keys from an entry's own text, with no model: its names, their possessives, and the plurals of its
/// other keys. They follow English.
QStringList suggestKeysFromText(const Entry &entry);
/// Those of `candidates` that are worth adding: new, short, and no everyday words.
QStringList newKeysAmong(const QStringList &candidates, const Entry &entry);

} // namespace lorewright
