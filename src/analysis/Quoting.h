#pragma once

#include <QStringList>

namespace lorewright {

/// Cut short if it is long.
QString inQuotes(const QString &text);
/// The first few, and how many more there are.
QString inQuotes(const QStringList &texts);

} // namespace lorewright
