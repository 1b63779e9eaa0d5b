#pragma once

#include <QByteArray>

#include <optional>

namespace lorewright {

/// Whether two texts of kept members (see Entry::kept) hold the same, in any order.
bool sameKept(const QByteArray &a, const QByteArray &b);

/// Both sides' changes, member by member. Nothing if they changed the same one.
std::optional<QByteArray> mergeKept(const QByteArray &common, const QByteArray &mine,
                                    const QByteArray &theirs);

} // namespace lorewright
