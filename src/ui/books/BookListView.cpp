#include "ui/books/BookListView.h"

#include "ui/books/EntryDrag.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Painting.h"

#include <QDropEvent>
#include <QPainter>

namespace lorewright {

BookListView::BookListView(QWidget *parent)
    : QListView(parent)
{
    setItemDelegate(new FlatDelegate(12, Color::AccentSoft, this));
    setDragDropMode(DropOnly);
    setDropIndicatorShown(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void BookListView::setTarget(const QModelIndex &index)
{
    m_target = index;
    viewport()->update();
}

void BookListView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(EntryDrag::in(event->mimeData()) != nullptr);
}

void BookListView::dragMoveEvent(QDragMoveEvent *event)
{
    QListView::dragMoveEvent(event); // It scrolls near the edges.
    const QModelIndex under = indexAt(event->position().toPoint());
    const bool fits = model()->canDropMimeData(event->mimeData(), event->proposedAction(), -1, -1, under);
    setTarget(fits ? under : QModelIndex());
    event->setDropAction(event->proposedAction());
    event->setAccepted(fits);
}

void BookListView::dragLeaveEvent(QDragLeaveEvent *event)
{
    setTarget({});
    QListView::dragLeaveEvent(event);
}

void BookListView::dropEvent(QDropEvent *event)
{
    setTarget({});
    stopAutoScroll();
    event->setAccepted(model()->dropMimeData(event->mimeData(), event->proposedAction(), -1, -1,
                                             indexAt(event->position().toPoint())));
}

void BookListView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (!m_target.isValid())
        return;
    QPainter painter(viewport());
    paintRounded(painter, visualRect(m_target), 6, Qt::transparent, color(Color::AccentText));
}

} // namespace lorewright
