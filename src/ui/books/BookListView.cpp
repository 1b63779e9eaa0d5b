#include "ui/books/BookListView.h"

#include "ui/books/EntryDrag.h"
#include "ui/books/NavigatorModel.h"
#include "ui/widgets/ChipDrag.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Painting.h"

#include <QDropEvent>
#include <QPainter>

namespace lorewright {

namespace {

int headingHeight(const QModelIndex &index, const QFontMetrics &metrics)
{
    return index.data(BookListModel::HeadingRole).toString().isEmpty() ? 0 : metrics.height() + 16;
}

QRect switchArea(const QRect &row)
{
    const int width = switchSize.width() + 8;
    return {row.right() + 1 - width, row.y(), width, row.height()};
}

/// Gives the first row of a section room for its heading, and a folder its switch.
class SectionDelegate final : public FlatDelegate
{
public:
    using FlatDelegate::FlatDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem row = belowHeading(option, index);
        painter->save();
        painter->setFont(scaled(option.font, 0.86, QFont::DemiBold));
        paintText(*painter, QRect(option.rect.topLeft() + QPoint(8, 8), row.rect.topRight()),
                  index.data(BookListModel::HeadingRole).toString(), Color::Secondary);
        painter->restore();
        const QVariant on = index.data(NavigatorModel::SwitchRole);
        if (on.isValid()) {
            paintSwitch(*painter, switchArea(row.rect), on.toBool());
            row.rect.setRight(switchArea(row.rect).left() - 1);
        }
        FlatDelegate::paint(painter, row, index);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return FlatDelegate::sizeHint(option, index) + QSize(0, headingHeight(index, option.fontMetrics));
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override
    {
        FlatDelegate::updateEditorGeometry(editor, belowHeading(option, index), index);
    }

private:
    static QStyleOptionViewItem belowHeading(QStyleOptionViewItem option, const QModelIndex &index)
    {
        option.rect.adjust(0, headingHeight(index, option.fontMetrics), 0, 0);
        return option;
    }
};

} // namespace

BookListView::BookListView(QWidget *parent)
    : QListView(parent)
{
    setItemDelegate(new SectionDelegate(12, Color::AccentSoft, this));
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void BookListView::setTarget(const QModelIndex &index)
{
    m_target = index;
    viewport()->update();
}

void BookListView::startDrag(Qt::DropActions supported)
{
    if (QMimeData *folder = model()->mimeData({currentIndex()}))
        dragAsChip(this, folder, currentIndex().data().toString(), supported);
}

void BookListView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(EntryDrag::in(event->mimeData()) || FolderDrag::in(event->mimeData()));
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

bool BookListView::flip(const QModelIndex &index, int role)
{
    return index.data(role).isValid() && model()->setData(index, !index.data(role).toBool(), role);
}

bool BookListView::flipAt(const QMouseEvent &click)
{
    const QModelIndex index = indexAt(click.pos());
    const QRect row = visualRect(index);
    return click.button() == Qt::LeftButton
           && ((switchArea(row).contains(click.pos()) && flip(index, NavigatorModel::SwitchRole))
               || (FlatDelegate::iconArea(row, index).contains(click.pos())
                   && flip(index, NavigatorModel::UnfoldedRole)));
}

void BookListView::mousePressEvent(QMouseEvent *event)
{
    const bool isFolder = indexAt(event->pos()).flags().testFlag(Qt::ItemIsDragEnabled);
    const bool flipped = flipAt(*event);
    m_pressedFolder = isFolder && !flipped;
    if (!flipped)
        QListView::mousePressEvent(event);
}

void BookListView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!flipAt(*event))
        QListView::mouseDoubleClickEvent(event);
}

void BookListView::mouseMoveEvent(QMouseEvent *event)
{
    // Opening a book moves the rows under the pointer, and the view would go on to select another.
    if (event->buttons() == Qt::NoButton || m_pressedFolder)
        QListView::mouseMoveEvent(event);
}

void BookListView::keyPressEvent(QKeyEvent *event)
{
    const bool unfolded = currentIndex().data(NavigatorModel::UnfoldedRole).toBool();
    if (!(event->key() == Qt::Key_Space && flip(currentIndex(), NavigatorModel::SwitchRole))
        && !(event->key() == (unfolded ? Qt::Key_Left : Qt::Key_Right)
             && flip(currentIndex(), NavigatorModel::UnfoldedRole)))
        QListView::keyPressEvent(event);
}

void BookListView::resizeEvent(QResizeEvent *event)
{
    // A banner that appears must not push the open book out of sight.
    const bool wasShown = QRect(QPoint(), event->oldSize()).intersects(visualRect(currentIndex()));
    QListView::resizeEvent(event);
    if (wasShown)
        scrollTo(currentIndex());
}

void BookListView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (!m_target.isValid())
        return;
    QPainter painter(viewport());
    paintRounded(painter, visualRect(m_target).adjusted(0, headingHeight(m_target, fontMetrics()), 0, 0), 6,
                 Qt::transparent, color(Color::AccentText));
}

} // namespace lorewright
