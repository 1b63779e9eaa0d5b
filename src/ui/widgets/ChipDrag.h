#pragma once

#include <QString>

class QMimeData;
class QWidget;

namespace lorewright {

/// Drags `data` with a small chip beside the pointer, and returns after the drop, when `source` may be gone.
/// An item view's own drag paints whole rows, which hide the target, and removes them after a move.
void dragAsChip(QWidget *source, QMimeData *data, const QString &caption, Qt::DropActions supported);

} // namespace lorewright
