#pragma once

#include "analysis/SharedBook.h"
#include "storage/Database.h"

namespace lorewright {

/// The tie between a book and a file.
struct Link {
    BookId book;
    QString path; ///< Absolute.
    bool reviewsIncoming = false;
    QString salt;        ///< The uuids of the book's entries derive from it.
    qint64 revision = 0; ///< Of the common state. Zero while there is none.

    bool operator==(const Link &) const = default;
};

/// The links of a library, and what each book last had in common with its file. They are no part of the
/// history: undo changes the book, and the file then follows as it does any edit.
class LinkStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LinkStore)

public:
    explicit LinkStore(Database &database)
        : m_database(database)
    {}

    /// Those of books that are not deleted, like find().
    Result<QList<Link>> list() const;
    Result<std::optional<Link>> find(BookId book) const;
    /// The linked files, also those of books that the user can restore.
    Result<QStringList> paths() const;
    Result<std::optional<SharedBook>> commonState(const Link &link) const;

    // The rest is for Change::links().

    /// A link to another file starts without a common state.
    Result<> set(BookId book, const QString &path, bool reviewsIncoming);
    Result<> remove(BookId book);
    /// Writes the rows that differ, and raises the link's revision. If that is not the stored one, another
    /// writer has synced in the meantime, which is an ErrorKind::Conflict.
    Result<> saveCommonState(Link &link, const SharedBook &before, const SharedBook &after);

private:
    Database &m_database;
};

} // namespace lorewright
