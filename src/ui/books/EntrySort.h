#pragma once

#include "lore/EntrySummary.h"

namespace lorewright {

struct EntrySort {
    enum class Key { Order, Title, Keys, Tokens, Enabled, Uid };

    Key key = Key::Order;
    Qt::SortOrder direction = Qt::AscendingOrder;

    /// Only then does a row's place mean anything, so only then can rows be dragged into place.
    bool followsPrompt() const { return key == Key::Order && direction == Qt::AscendingOrder; }

    /// The indexes of `entries` in this order.
    std::vector<int> apply(const QList<EntrySummary> &entries, Profile profile) const;

    /// Puts the indexes in `more` among those in `sorted`, where apply() would have them.
    void merge(std::vector<int> &sorted, std::vector<int> more, const QList<EntrySummary> &entries,
               Profile profile) const;

    /// Whether an edit leaves an entry where it is.
    bool keepsPlace(const EntrySummary &before, const EntrySummary &after) const;

    bool operator==(const EntrySort &) const = default;
};

} // namespace lorewright
