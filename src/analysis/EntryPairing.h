#pragma once

#include "analysis/SharedBook.h"

namespace lorewright {

/// One entry on the three sides of a merge. Null where a side lacks it.
struct EntryPair {
    const SharedEntry *common = nullptr;
    const SharedEntry *mine = nullptr;
    const SharedEntry *theirs = nullptr;
};

/// Finds each entry's counterparts. The pairs are in the file's order, and those that it lacks come last.
/// Without a common state, entries are also paired by their titles and contents.
std::vector<EntryPair> pairEntries(const std::optional<SharedBook> &common, const SharedBook &mine,
                                   const SharedBook &theirs);

} // namespace lorewright
