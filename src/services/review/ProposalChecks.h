#pragma once

#include "analysis/ScanSetup.h"
#include "core/Progress.h"
#include "storage/Proposal.h"

namespace lorewright {

class Library;

// What the author is warned of before they accept a proposal.

/// For each change, the problems that it would bring into the book and the lore tests that it would break,
/// under the test bench's settings.
Result<QList<QStringList>> checkEntryChanges(const Library &library, const Book &book,
                                             const QList<EntryChange> &changes,
                                             const Progress &progress = {});
/// A warning for each text that loses much of itself.
QStringList checkLosses(const QList<FieldDifference> &differences);

} // namespace lorewright
