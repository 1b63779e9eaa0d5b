#pragma once

#include "lore/Book.h"

namespace lorewright {

/// Rows in two lists of entries that are the same entry. Negative where a list lacks it.
struct EntryMatch {
    qsizetype before = -1;
    qsizetype after = -1;
};

/// By library id, and otherwise by what they have in common, since other tools renumber uids.
/// In the order of `after`; those that it lacks come last.
QList<EntryMatch> matchEntries(const QList<Entry> &before, const QList<Entry> &after);

/// One field's values, in words.
struct FieldDifference {
    QString name; ///< As in files.
    QString label;
    QString before;
    QString after;
};

QList<FieldDifference> compareEntries(const Entry &before, const Entry &after);

struct EntryDifference {
    enum class Kind { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    EntryId id; ///< With `uid` and `name`: in the later book, unless it was removed.
    qint64 uid = 0;
    QString name;
    QList<FieldDifference> fields; ///< Of one that came or went: those that are not as in a new entry.
};

struct BookComparison {
    QList<FieldDifference> own; ///< The name is not compared.
    QList<EntryDifference> entries;
    qsizetype unchanged = 0;

    static BookComparison of(const Book &before, const Book &after);
    bool isEmpty() const { return own.isEmpty() && entries.isEmpty(); }
    /// Such as "2 added, 1 removed, 5 changed, 80 the same."
    QString summary() const;
};

} // namespace lorewright
