#pragma once

#include <QString>

namespace lorewright {

/// With a capital first letter.
QString capitalized(const QString &text);
/// Cut short if it is long.
QString inQuotes(const QString &text);

} // namespace lorewright
