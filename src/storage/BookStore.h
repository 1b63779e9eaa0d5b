#pragma once

#include "core/JsonFwd.h"
#include "storage/Database.h"
#include "storage/Records.h"

namespace lorewright {

/// The books of a library. Its const methods see only books that are not deleted, unless they say so.
/// The others are for the library's own use, inside a transaction.
class BookStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookStore)

public:
    using Record = StoredBook;
    static constexpr QLatin1StringView entity{"book"};

    enum class Disabled { Exclude, Include };

    explicit BookStore(Database &database)
        : m_database(database)
    {}

    Result<std::optional<StoredBook>> find(BookId id) const;
    /// Among the standalone books, whose names are unique.
    Result<std::optional<StoredBook>> findByName(const QString &name) const;
    /// Fails with ErrorKind::NotFound where find() gives nothing.
    Result<StoredBook> get(BookId id) const;
    /// By name.
    Result<QList<BookSummary>> list(Disabled disabled = Disabled::Exclude) const;
    Result<QList<BookSummary>> listDeleted() const;
    /// The other lists and searches leave templates out.
    Result<QList<BookSummary>> listTemplates() const;
    Result<BookSummary> bookOf(CharacterId character) const;
    /// The books whose content had this fingerprint when they were imported.
    Result<QList<BookSummary>> importedWith(const QByteArray &fingerprint) const;
    Result<QList<BookSummary>> ofSize(qint64 entries, qint64 contentBytes) const;
    /// In names, descriptions and the names of characters, the best match first.
    Result<QList<BookSummary>> search(const QString &query) const;

    /// `name` if it is free, else the first free one of "name (note)", "name (note 2)" and so on.
    /// Without a note they are "name 2", "name 3".
    Result<QString> freeName(const QString &name, const QString &note = {}) const;

    /// A book in any state.
    Result<std::optional<StoredBook>> row(qint64 id) const;
    Result<BookId> insert(const StoredBook &book);
    Result<> update(const StoredBook &before, const StoredBook &after);
    /// Erases a book that has no entries left.
    Result<> erase(BookId id);

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredBook &book);
    static Result<StoredBook> withValues(StoredBook book, const Json &values);
    static QString nameOf(const StoredBook &book) { return book.info.name; }

private:
    Result<QList<BookSummary>> searchText(const QString &query) const;
    Result<> check(const StoredBook &book) const;

    Database &m_database;
};

} // namespace lorewright
