#pragma once

#include "analysis/SharedBook.h"

#include <optional>

namespace lorewright {

/// Whether two texts of kept members (see Entry::kept) hold the same, in any order.
bool sameKept(const QByteArray &a, const QByteArray &b);

/// Both sides' changes, member by member. Nothing if they changed the same one, unless `onClash` says whose
/// wins.
std::optional<QByteArray> mergeKept(const QByteArray &common, const QByteArray &mine,
                                    const QByteArray &theirs, std::optional<Side> onClash = {});

} // namespace lorewright
