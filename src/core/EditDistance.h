#pragma once

#include <QStringView>

namespace lorewright {

/// How many characters must be added, dropped, replaced or swapped with their neighbour to turn one text into
/// the other. Any distance above `most` is given as `most` + 1.
int editDistance(QStringView a, QStringView b, int most);

} // namespace lorewright
