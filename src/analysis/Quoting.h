#pragma once

#include "core/Wording.h"

#include <QStringList>

namespace lorewright {

/// The first few, and how many more there are.
QString inQuotes(const QStringList &texts);

} // namespace lorewright
