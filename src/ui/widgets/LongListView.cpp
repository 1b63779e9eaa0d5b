#include "ui/widgets/LongListView.h"

#include <algorithm>

namespace lorewright {

LongListView::LongListView(QWidget *parent)
    : QTreeView(parent)
{
    setRootIsDecorated(false);
    setUniformRowHeights(true); // Without it, one change above the viewport measures every row.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

/// The inherited one visits every row of the range, whether it is in sight or not.
void LongListView::dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight,
                               const QList<int> &roles)
{
    const QModelIndex lastInSight = indexAt(viewport()->rect().bottomLeft());
    const int top = std::max(topLeft.row(), indexAt({0, 0}).row());
    const int bottom =
        lastInSight.isValid() ? std::min(bottomRight.row(), lastInSight.row()) : bottomRight.row();
    if (top <= bottom)
        QTreeView::dataChanged(topLeft.siblingAtRow(top), bottomRight.siblingAtRow(bottom), roles);
}

} // namespace lorewright
