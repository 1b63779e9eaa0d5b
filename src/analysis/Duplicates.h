#pragma once

#include "lore/Book.h"

namespace lorewright {

/// An entry of another book that one of this book's may already cover.
struct Duplicate {
    enum class Likeness { Identical, SameContent, SameTitle, SharedKeys };
    enum class Choice { KeepMine, TakeTheirs, KeepBoth, AddTheirKeys };

    Entry mine;
    Entry theirs;
    Likeness likeness = Likeness::Identical;
    Choice choice = Choice::KeepBoth; ///< At first, the one that loses nothing with the least repetition.
};

/// At most one for each of `theirs`. For shared keys, at least half of each entry's keys must be the other's.
QList<Duplicate> findDuplicates(const QList<Entry> &mine, const QList<Entry> &theirs);

/// Content as it is compared for repeats: apart from case and white space.
QString comparableContent(const Entry &entry);

} // namespace lorewright
