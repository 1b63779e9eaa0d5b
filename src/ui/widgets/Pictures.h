#pragma once

#include "core/Result.h"

#include <QPixmap>

namespace lorewright {

/// An image file scaled to fill `size` on a screen with that pixel ratio, with round corners. Null if it is
/// no image.
QPixmap thumbnail(const QByteArray &file, QSize size, qreal pixelRatio);

/// The file itself if it is a PNG, and else its picture as one. Safe on any thread.
Result<QByteArray> asPng(const QByteArray &file);

} // namespace lorewright
