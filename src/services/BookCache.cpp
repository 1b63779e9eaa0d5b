#include "services/BookCache.h"

#include "services/Discarding.h"
#include "storage/Library.h"

namespace lorewright {

Result<> BookCache::update(const Library &library, const ChangeSet &changes, Cached &cached)
{
    Book &book = cached.stored;
    if (changes.books.contains(book.info.id)) {
        LW_TRY(const StoredBook stored, library.books().get(book.info.id));
        book.info = stored.info;
        cached.compiledIsStored = false;
    }
    if (changes.entries.isEmpty())
        return {};

    LW_TRY(const QList<Entry> fresh, library.entries().inFileOrder(book.info.id, changes.entries.values()));
    const qsizetype stale =
        book.entries.removeIf([&](const Entry &entry) { return changes.entries.contains(entry.id); });
    if (stale == 0 && fresh.isEmpty())
        return {};
    book.entries += fresh;
    std::inplace_merge(book.entries.begin(), book.entries.end() - fresh.size(), book.entries.end(),
                       [](const Entry &a, const Entry &b) { return a.place < b.place; });
    cached.compiledIsStored = false;
    return {};
}

Result<BookCache::Cached *> BookCache::fetch(const Library &library, BookId id)
{
    LW_TRY(const ChangeSet changes, library.log().changesSince(m_logPosition));
    m_logPosition = changes.through;
    // A book that cannot be updated, such as a deleted one, is dropped; asking for it then gives the error.
    for (auto cached = m_books.begin(); cached != m_books.end();)
        cached = changes.everything || !update(library, changes, cached->second) ? m_books.erase(cached)
                                                                                 : std::next(cached);

    if (!m_books.contains(id)) {
        LW_TRY(Book book, library.loadBook(id));
        m_books[id].stored = std::move(book);
    }
    return &m_books[id];
}

Result<Book> BookCache::book(const Library &library, BookId id)
{
    LW_TRY(const Cached *cached, fetch(library, id));
    return cached->stored;
}

Result<std::shared_ptr<const CompiledBook>>
BookCache::compiled(const Library &library, BookId id, Profile profile, const QList<EntryEdit> &unsaved)
{
    LW_TRY(Cached * cached, fetch(library, id));
    Book book = cached->stored;
    bool edited = false;
    for (const EntryEdit &edit : unsaved) {
        const auto found = std::find_if(book.entries.cbegin(), book.entries.cend(),
                                        [&](const Entry &entry) { return entry.id == edit.entry; });
        if (const qsizetype row = found - book.entries.cbegin(); row < book.entries.size()) {
            edit.patch.applyTo(book.entries[row]);
            edited = true;
        }
    }
    if (edited || !cached->compiledIsStored || cached->compiled->profile() != profile) {
        cached->compiled =
            makeSharedAndDiscardInBackground<CompiledBook>(std::move(book), profile, cached->compiled.get());
        cached->compiledIsStored = !edited;
    }
    return cached->compiled;
}

void BookCache::keepOnly(const QList<BookId> &ids)
{
    std::erase_if(m_books, [&](const auto &cached) { return !ids.contains(cached.first); });
}

} // namespace lorewright
