#pragma once

#include "lore/Reordering.h"
#include "storage/RowWriter.h"

namespace lorewright {

/// New values for some fields of a book.
struct BookPatch {
    std::optional<QString> name;
    std::optional<QString> description;
    std::optional<BookSettings> settings;
    std::optional<bool> enabled;
};

/// What can be done to a library, inside Library::change(). Where a method takes an expected version,
/// another version is an ErrorKind::Conflict.
class Change
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Change)

public:
    using Version = std::optional<qint64>;

    explicit Change(RowWriter &writer)
        : m_writer(writer)
        , m_tables(writer.tables())
    {}

    Result<BookId> createBook(BookInfo info);
    /// Shows a book that Library::stageBook() has filled.
    Result<> revealBook(BookId id, const QString &name);
    Result<> updateBook(BookId id, const BookPatch &patch, Version expected = {});
    /// Its entries stay, so that restoring it brings all back.
    Result<> deleteBook(BookId id, Version expected = {});
    Result<> restoreBook(BookId id, const std::optional<QString> &newName = {});

    /// The entries go to the end of the book's file, and get new uids.
    Result<QList<EntryId>> createEntries(BookId book, QList<Entry> entries);
    Result<> updateEntries(const QList<EntryEdit> &edits);
    Result<> deleteEntry(EntryId id, Version expected = {});
    /// They keep their ids and their history, and get new uids.
    Result<> moveEntries(const QList<EntryId> &ids, BookId target);

private:
    Result<StoredBook> bookIn(RowState state, BookId id, Version expected = {}) const;
    Result<StoredEntry> liveEntry(EntryId id, Version expected) const;
    Result<EntryStore::Vacancy> roomFor(qsizetype count, BookId book) const;

    RowWriter &m_writer;
    Tables &m_tables;
};

} // namespace lorewright
