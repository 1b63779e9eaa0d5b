#pragma once

#include "bible/PublishTemplate.h"
#include "storage/Database.h"
#include "storage/Records.h"

namespace lorewright {

/// What ties a resource to a book.
struct PublishingRow {
    qint64 id = 0;
    ResourceId resource;
    BookId book;
    EntryId entry; ///< None in a Publication.
    RowState state = RowState::Live;
    Stamp stamp;

    qint64 rowId() const { return id; }
    BookId bookId() const { return book; }
};

/// The standing order to keep an aspect or a resource in a book. Where several cover a resource, the nearest
/// one holds, so that it has one entry in that book.
struct Publication : PublishingRow {
    static constexpr QLatin1StringView entity{"publication"};

    PublishTemplate form;
    bool nested = true; ///< Otherwise it covers just the resource, or an aspect's own list.

    bool covers(const ResourceUri &scope, const ResourceUri &uri) const;
};

/// The entry that a resource has in a book. It outlasts the entry, so that one which the author has deleted
/// does not come back at the next edit.
struct PublishedEntry : PublishingRow {
    static constexpr QLatin1StringView entity{"published"};

    PublishedText written; ///< What the resource last gave it. Any difference from the entry is the author's.
};

/// The publications, or the published entries, of a library. Its const methods see only those that have not
/// ended, in books that are not deleted. The others are for the library's own use, inside a transaction.
template<class Row>
class PublishingStore
{
public:
    using Record = Row;
    static constexpr QLatin1StringView entity = Row::entity;

    explicit PublishingStore(Database &database)
        : m_database(database)
    {}

    Result<bool> isEmpty() const;
    Result<QList<Row>> of(ResourceId resource) const;
    Result<std::optional<Row>> of(ResourceId resource, BookId book) const;
    Result<std::optional<Row>> of(EntryId entry) const;
    Result<QList<Row>> in(BookId book) const;

    /// Also those in books that are deleted.
    Result<QList<Row>> all() const;
    /// One in any state.
    Result<std::optional<Row>> row(qint64 id) const;
    Result<qint64> insert(const Row &row);
    Result<> update(const Row &before, const Row &after);
    /// Erases those that no step can bring back.
    Result<> sweep();

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const Row &row);
    static Result<Row> withValues(Row row, const Json &values);
    static QString nameOf(const Row &row);

private:
    Result<QList<Row>> select(const std::string &condition, SqlValues values) const;

    Database &m_database;
};

} // namespace lorewright
