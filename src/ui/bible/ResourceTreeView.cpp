#include "ui/bible/ResourceTreeView.h"

#include "core/Literals.h"
#include "ui/widgets/ChipDrag.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"

#include <QDragMoveEvent>
#include <QPainter>
#include <QScrollBar>

namespace lorewright {

ResourceTreeView::ResourceTreeView(QWidget *parent)
    : QTreeView(parent)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(16);
    setItemDelegate(new FlatDelegate(11, Color::AccentSoft, this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setContextMenuPolicy(Qt::CustomContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ResourceTreeView::scrollBackTo(int position)
{
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(position);
}

void ResourceTreeView::drawBranches(QPainter *painter, const QRect &area, const QModelIndex &index) const
{
    if (model()->hasChildren(index))
        paintIcon(*painter, area.adjusted(area.width() - indentation(), 0, 0, 0),
                  isExpanded(index) ? "chevron-down"_L1 : "chevron-right"_L1, Color::Secondary, 13);
}

void ResourceTreeView::dragMoveEvent(QDragMoveEvent *event)
{
    // Qt would also fold what is open. Switching the delay off would leave its timer running.
    setAutoExpandDelay(isExpanded(indexAt(event->position().toPoint())) ? std::numeric_limits<int>::max()
                                                                        : 600);
    QTreeView::dragMoveEvent(event);
}

void ResourceTreeView::startDrag(Qt::DropActions supported)
{
    QModelIndexList rows = selectedIndexes();
    rows.removeIf([](const QModelIndex &row) { return !row.flags().testFlag(Qt::ItemIsDragEnabled); });
    if (rows.isEmpty())
        return;
    dragAsChip(this, model()->mimeData(rows),
               rows.size() == 1 ? rows.first().data().toString()
                                : tr("%Ln resource(s)", nullptr, int(rows.size())),
               supported);
}

} // namespace lorewright
