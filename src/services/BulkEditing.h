#pragma once

#include "analysis/Fix.h"
#include "analysis/Replacement.h"
#include "storage/Library.h"

namespace lorewright {

/// What an author does to many entries at once. Each call is one undo step, and all of it happens or none.
class BulkEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BulkEditing)

public:
    explicit BulkEditing(Library &library)
        : m_library(library)
    {}

    /// This and the next work on the entries as they are stored at that moment.
    Result<> rewrite(const QString &label, const QList<EntryId> &ids, const EntryRewrite &rewrite);
    /// The parts of the fixes that concern the book. Those for an entry that has gone are passed over.
    Result<> apply(const QString &label, BookId book, const QList<Fix> &fixes);

    /// Gives the entries the orders `start`, `start + step` and so on, in the sequence given.
    Result<> renumber(const QList<EntryId> &sequence, double start, double step);
    /// The hits of one entry must be next to each other, as a search gives them.
    Result<> replace(const QList<TextHit> &hits);
    /// The same as part of a larger step.
    Result<> replaceIn(Change &change, const QList<TextHit> &hits) const;
    /// Makes an entry of each item, whose texts are its keys and, the first, its title.
    Result<QList<EntryId>> addNamed(BookId book, const QList<QStringList> &names, const FolderPath &folder);
    /// Gives an entry the fields that it had in an earlier version.
    Result<> restore(const Entry &version);
    /// What that makes of it. Its folder, lock, mutes and tests are about the entry and not one wording of
    /// it, and stay. So do its notes, unless it has none or they are all that differs.
    static Entry restored(const Entry &now, const Entry &version);

private:
    Result<> rewriteIn(Change &change, EntryId id, const EntryRewrite &rewrite) const;

    Library &m_library;
};

/// A name on each line, with its aliases after commas. Bullets, numbering and repeats are dropped.
QList<QStringList> parseNameList(const QString &text);

} // namespace lorewright
