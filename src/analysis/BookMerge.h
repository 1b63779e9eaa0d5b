#pragma once

#include "analysis/SharedBook.h"

#include <QSet>

#include <functional>

namespace lorewright {

/// Something on which a book and its file differ, and that waits for the author. Until then each keeps its
/// own.
struct Difference {
    enum class Kind {
        Conflict, ///< Both changed it.
        Incoming, ///< The file changed it, and the author reviews such changes.
        Wipe,     ///< One side lost it along with most others, or the library by undoing a merge.
        Revert,   ///< The file went back on what the library wrote, as when an old copy is saved over it.
    };

    Kind kind = Kind::Conflict;
    QString subject;           ///< The entry's name; empty for the book itself.
    EntryId entry;             ///< None unless the library has it.
    std::optional<qint64> uid; ///< In the file.
    QString part;              ///< The field's name in files; empty for a whole entry.
    QString label;             ///< What the author calls that.
    /// The values in words. Nothing where the entry does not exist.
    std::optional<QString> inLibrary;
    std::optional<QString> inFile;

    /// The values are part of it, so a choice does not carry over to what the author has not seen.
    bool operator==(const Difference &) const = default;
    friend size_t qHash(const Difference &difference, size_t seed = 0)
    {
        return qHashMulti(seed, difference.entry, difference.uid.value_or(-1), difference.part);
    }
};

struct MergePolicy {
    bool reviewsIncoming = false;
    /// The side whose value both get, or nothing to leave the difference open.
    std::function<std::optional<Side>(const Difference &)> choose;
    /// Entries that came from the file and went with an undo. That is no wish to delete them there too.
    QSet<EntryId> undone;
};

/// What a merge does to each side. The library is changed first, so that a failure in between loses nothing.
struct MergePlan {
    struct Update {
        Entry before;
        Entry after;
    };

    QList<Difference> open;

    QList<Entry> added;
    QList<Update> updated;
    QList<Entry> removed;
    BookInfo info;    ///< The library's, with the file's changes.
    int incoming = 0; ///< How many entries that changes, counting the book's own fields as one.
    /// The common state once the library has changed. The entries that lack an id are `added`, in order.
    SharedBook commonBeforeWriting;

    /// What of the file's the author has turned down, and the file is about to lose. `before` has its values.
    QList<Update> overruled;
    QList<Entry> turnedDown;

    SharedBook file;
    int outgoing = 0;
    /// The same once the file has been written too.
    SharedBook common;
};

/// Merges a book and its file field by field, against their last common state if they have one.
/// The library's entries all need a uuid, which goes into the file with those that are new to it.
MergePlan mergeBooks(const std::optional<SharedBook> &common, const SharedBook &mine,
                     const SharedBook &theirs, const MergePolicy &policy = {});

} // namespace lorewright
