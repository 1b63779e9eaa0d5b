#pragma once

#include "core/JsonFwd.h"
#include "lore/EntryFields.h"

/// Chub gives an entry of a world file a second set of names, which SillyTavern's editor leaves to go stale.

namespace lorewright::chub_twins {

/// The value that the entry has under Chub's name for the field, or null.
const Json &valueFor(const Json &item, const EntryField &field);

/// Sets the twins of a written entry from its current values. It adds none.
void rewrite(Json &item);

/// Sets the twins among an entry's kept members to null, so that entries that differ only in them are equal.
void blank(Json &kept);

} // namespace lorewright::chub_twins
