#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"
#include "lore/Book.h"
#include "lore/Folders.h"

namespace lorewright::entry_view {

// Entries as a model is given them.

/// With the start of its content.
Json briefOf(const Book &book, const Entry &entry);
Result<Json> entryOf(const Book &book, qint64 uid);
/// The uids and titles of a hundred entries.
Json contentsOf(const Book &book, qsizetype offset);
/// From names with slashes between them.
FolderPath folderFrom(const QString &text);

} // namespace lorewright::entry_view
