#pragma once

#include "core/Progress.h"
#include "storage/Tables.h"

/// Work on whole books. SQLite has one write lock, so it commits in short slices that let edits in between.
namespace lorewright::bulk {

/// Fills a hidden book. A failure or a cancellation leaves nothing behind.
Result<BookId> stageBook(Tables &tables, const Book &book, const QString &clientId, const Progress &progress);

/// Erases a hidden book, its entries and all that the log knows about them.
Result<> eraseBook(Tables &tables, BookId id);

/// Removes the words of erased rows from the full-text index and the WAL, where they otherwise linger.
Result<> scrub(Database &database);

/// Compacts the log, erases what no step can bring back, and tidies the full-text index and the WAL.
Result<> keepHouse(Tables &tables, qint64 now);

} // namespace lorewright::bulk
