#pragma once

#include "core/Result.h"
#include "lore/Reordering.h"
#include "lore/scan/CompiledBook.h"

#include <map>

namespace lorewright {

class Library;
struct ChangeSet;

/// Whole books in memory, and their compiled form. It follows the change log, so after an edit it reads
/// only the entries that changed. It belongs to one thread.
class BookCache
{
public:
    /// The book as it is stored now.
    Result<Book> book(const Library &library, BookId id);

    /// The book with `unsaved` edits laid over it, compiled.
    Result<std::shared_ptr<const CompiledBook>> compiled(const Library &library, BookId id, Profile profile,
                                                         const QList<EntryEdit> &unsaved = {});

    /// Forgets all other books.
    void keepOnly(const QList<BookId> &ids);

private:
    struct Cached {
        Book stored;
        std::shared_ptr<const CompiledBook> compiled;
        bool compiledIsStored = false; ///< Neither out of date nor with unsaved edits.
    };

    Result<Cached *> fetch(const Library &library, BookId id);
    static Result<> update(const Library &library, const ChangeSet &changes, Cached &cached);

    std::map<BookId, Cached> m_books;
    qint64 m_logPosition = 0;
};

} // namespace lorewright
