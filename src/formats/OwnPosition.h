#pragma once

#include "core/JsonFwd.h"
#include "lore/Entry.h"

namespace lorewright {

// Other tools lack the positions "at the start" and "at the end", so files get the nearest ones, and the true
// one goes under the `extensions.lorewright` of `owner`.

/// Moves the entry to the nearest position that others have. Returns what to tell the author, if anything.
QString writeOwnPosition(Entry &entry, Json &owner);

/// The note counts only while the entry is where the export put it, and not after another tool moved it.
void readOwnPosition(Entry &entry, Json &owner);

} // namespace lorewright
