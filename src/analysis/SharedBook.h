#pragma once

#include "lore/Book.h"

namespace lorewright {

/// An entry of a book that is linked to a file.
struct SharedEntry {
    Entry entry;
    /// Tells it from another writer's entry with the same uid. Empty for one that another tool made.
    QString uuid;
    /// In a common state: the parts for which the two sides have never had the same value.
    QStringList disputed;

    bool operator==(const SharedEntry &) const = default;
};

/// One of the three sides of a merge: the library's book, its file, or their last common state. In that
/// state an entry has the library's id and the file's uid.
struct SharedBook {
    BookInfo info;
    QList<SharedEntry> entries;

    bool operator==(const SharedBook &) const = default;
};

} // namespace lorewright
