#pragma once

#include "lore/EntryFields.h"
#include "lore/EntrySummary.h"

namespace lorewright {

struct EntryEdit {
    EntryId entry;
    EntryPatch patch;
    std::optional<qint64> expectedVersion = std::nullopt;
};

/// Where dragged entries land.
struct DropTarget {
    Placement section; ///< As the profile sees it.
    EntryId after;     ///< The entry directly above, or none for the top of the section.
};

struct ReorderPlan {
    QList<EntryEdit> edits;
    int othersRenumbered = 0; ///< Entries that were not dragged but had to make room.
};

/// The gap between the orders that Lorewright chooses freely, which leaves room for later drops.
inline constexpr int orderStep = 10;

/// The fewest edits that put `moved`, in that sequence, at `target`. New orders are whole numbers.
/// A drop between equal orders renumbers their whole run, since only distinct orders fix a place.
ReorderPlan planMove(const QList<EntrySummary> &book, const QList<EntryId> &moved, const DropTarget &target,
                     Profile profile);

/// An empty entry that goes to `placement` and has a higher order than all others there.
Entry newEntryFor(const QList<EntrySummary> &book, const Placement &placement);

/// Renumbers the entries so that within each section the prompt follows `sequence`.
ReorderPlan planSequence(const QList<EntrySummary> &sequence, Profile profile);

} // namespace lorewright
