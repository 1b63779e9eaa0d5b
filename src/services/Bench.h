#pragma once

#include "analysis/ScanSetup.h"
#include "core/Result.h"
#include "lore/Reordering.h"

#include <QMap>

namespace lorewright {

class BookCache;
class Library;

/// What the test bench scans, and how. Each library remembers its own.
struct Bench {
    ScanSettings settings;
    Participants participants;
    Turn turn;
    QList<BookId> books;                  ///< Scanned together while one of them is open.
    QMap<BookId, Attachment> attachments; ///< For the books that are not simply global.
    int seed = 1; ///< Chance is repeatable, so that results hold still while the author types.

    QList<BookId> scannedWith(BookId openBook) const
    {
        return books.contains(openBook) ? books : QList{openBook};
    }
    void setScannedWith(BookId openBook, BookId other, bool scanned);

    static Bench load(const Library &library);
    Result<> save(Library &library) const;

    Result<ScanSetup> setUp(const Library &library, BookCache &cache, BookId openBook,
                            const QList<EntryEdit> &unsaved) const;
    Result<ScanResult> scan(const Library &library, BookCache &cache, BookId openBook,
                            const QList<EntryEdit> &unsaved) const;

    bool operator==(const Bench &) const = default;
};

} // namespace lorewright
