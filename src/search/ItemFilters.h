#pragma once

#include "storage/Item.h"

#include <algorithm>

namespace lorewright {

/// Whether its parts contradict each other, as a position and an aspect do.
inline bool passesNothing(const ItemFilter &filter)
{
    return std::ranges::none_of(allItemKinds, [&](ItemKind kind) { return filter.allows(kind); });
}

} // namespace lorewright
