#pragma once

#include "lore/Book.h"

namespace lorewright {

enum class Side { Library, File };

/// An entry of a book that is linked to a file.
struct SharedEntry {
    Entry entry;
    /// Tells it from another writer's entry with the same uid. Empty for one that another tool made.
    QString uuid;

    // The rest is only for a common state.

    /// The parts for which the two sides have never had the same value.
    QStringList disputed;
    /// A change to it looked like an accident, and waits for the author; see Accidents.h.
    bool held = false;
    /// These two last until another writer saves the file with what the library wrote still in it.
    bool isNewInFile = false;
    std::optional<Entry> displaced; ///< What the file had before the library wrote over it.

    bool operator==(const SharedEntry &) const = default;
};

/// One of the three sides of a merge: the library's book, its file, or their last common state. In that
/// state an entry has the library's id and the file's uid.
struct SharedBook {
    BookInfo info;
    QList<SharedEntry> entries;
    bool hasDamagedEntries = false; ///< For a file: some of its items are no entries, and may have been.

    bool operator==(const SharedBook &) const = default;
};

} // namespace lorewright
