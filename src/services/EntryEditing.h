#pragma once

#include "storage/Library.h"

namespace lorewright {

/// What an author does to entries. Each call is one undo step, and all of it happens or none.
class EntryEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EntryEditing)

public:
    enum class Notes { Without, With };

    explicit EntryEditing(Library &library)
        : m_library(library)
    {}

    Result<QList<EntryId>> add(BookId book, const Entry &entry);
    Result<QList<EntryId>> duplicate(BookId book, const QList<EntryId> &ids);
    Result<> remove(const QList<EntryId> &ids);
    Result<> setEnabled(const QList<EntryId> &ids, bool enabled);

    /// Plans against the book as it is stored at that moment; see planMove().
    Result<ReorderPlan> reorder(BookId book, const QList<EntryId> &moved, const DropTarget &target,
                                Profile profile);
    Result<> makeOrder(const QList<EntrySummary> &sequence, Profile profile);

    Result<> moveToBook(const QList<EntryId> &ids, BookId target);
    Result<> copyToBook(const QList<EntryId> &ids, BookId target);
    /// With a folder they go into it, and without one they keep their own.
    Result<QList<EntryId>> paste(BookId book, const QByteArray &worldFile, const FolderPath &folder = {});

    /// The entries as a world file, which paste() reads, in this library or another.
    static Result<QByteArray> copy(const Library &library, const QList<EntryId> &ids,
                                   Notes notes = Notes::Without);

private:
    /// Such as “Saltmere”, or "3 entries".
    QString describe(const QList<EntryId> &ids) const;

    Library &m_library;
};

} // namespace lorewright
