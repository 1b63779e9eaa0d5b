#pragma once

#include "core/JsonFwd.h"
#include "lore/EntrySummary.h"
#include "storage/Database.h"
#include "storage/Records.h"

namespace lorewright {

struct EntryListing {
    bool enabledOnly = false;
    qint64 offset = 0;
    qint64 limit = -1; ///< Negative for all.
};

struct EntrySearch {
    QString query;
    QList<BookId> books; ///< Empty for all.
    std::optional<Position> position;
    qint64 limit = 50;
};

struct EntryHit {
    EntrySummary entry;
    BookId book;
    QString bookName;
};

/// The entries of a library. Its const methods see only entries that are not deleted, in books that are
/// not, unless they say so. The others are for the library's own use, inside a transaction.
class EntryStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EntryStore)

public:
    using Record = StoredEntry;
    static constexpr QLatin1StringView entity{"entry"};

    /// An entry in the form of its row. Making it is most of the work of an insert, and needs no lock.
    struct Encoded {
        EntrySummary summary;
        QString keys;
        QByteArray fields;
        QByteArray content;
        QByteArray memberOrder;
        QByteArray kept;
    };

    /// What the next entry of a book gets.
    struct Vacancy {
        qint64 uid = 0;
        qint64 place = 0;
        qint64 entriesAllowed = 0;
    };

    explicit EntryStore(Database &database)
        : m_database(database)
    {}

    Result<std::optional<StoredEntry>> find(EntryId id) const;
    /// Fails with ErrorKind::NotFound where find() gives nothing.
    Result<StoredEntry> get(EntryId id) const;
    /// By order, then by id.
    Result<QList<Entry>> list(BookId book, const EntryListing &listing = {}) const;
    /// By place. With `only`, just those of them that are in the book.
    Result<QList<Entry>> inFileOrder(BookId book, const std::optional<QList<EntryId>> &only = {}) const;
    Result<QList<EntrySummary>> summaries(BookId book, const std::optional<QList<EntryId>> &only = {}) const;
    /// In titles, keys and content, the best match first.
    Result<QList<EntryHit>> search(const EntrySearch &search) const;
    /// Those that have this text, letter for letter, in their title, keys or content. Templates are left out.
    Result<QList<StoredEntry>> containing(const QString &text) const;
    /// In milliseconds since 1970.
    Result<QHash<EntryId, qint64>> creationTimes(BookId book) const;
    Result<bool> hasLocked(BookId book) const;
    /// Without counting them all.
    Result<bool> hasMoreThan(BookId book, qint64 entries) const;
    Result<Vacancy> vacancy(BookId book) const;

    /// An entry in any state.
    Result<std::optional<StoredEntry>> row(qint64 id) const;
    static Result<Encoded> encode(const Entry &entry);
    /// The ids are consecutive.
    Result<QList<EntryId>> insert(BookId book, const QList<Encoded> &entries, const Stamp &stamp);
    Result<> update(const StoredEntry &before, const StoredEntry &after);
    Result<> erase(const QList<EntryId> &ids);

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredEntry &stored);
    static Result<StoredEntry> withValues(StoredEntry stored, const Json &values);
    static QString nameOf(const StoredEntry &stored) { return stored.entry.displayName(); }

private:
    Result<QList<StoredEntry>> select(const std::string &rest, SqlValues values) const;

    Database &m_database;
};

} // namespace lorewright
