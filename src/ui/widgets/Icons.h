#pragma once

#include "ui/widgets/Colors.h"

#include <QIcon>

namespace lorewright {

/// An icon of resources/icons, tinted as it is painted, so that it follows the theme.
QIcon themedIcon(QLatin1StringView name, Color tint = Color::Text);

/// Paints one in the middle of `area`.
void paintIcon(QPainter &painter, const QRect &area, QLatin1StringView name, Color tint, int size = 16);

} // namespace lorewright
