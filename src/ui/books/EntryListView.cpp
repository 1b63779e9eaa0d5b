#include "ui/books/EntryListView.h"

#include "ui/books/EntryDelegate.h"
#include "ui/books/EntryDrag.h"
#include "ui/books/EntryListHeader.h"
#include "ui/books/EntryListModel.h"
#include "ui/widgets/ChipDrag.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPointer>
#include <QScrollBar>

namespace lorewright {

EntryListView::EntryListView(QWidget *parent)
    : LongListView(parent)
{
    setItemsExpandable(false);
    setSelectionMode(ExtendedSelection);
    setAllColumnsShowFocus(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    m_dragScroll.setInterval(std::chrono::milliseconds(25));
    connect(&m_dragScroll, &QTimer::timeout, this, &EntryListView::scrollForDrag);
}

void EntryListView::setEntries(EntryListModel &model)
{
    m_model = &model;
    connect(&model, &EntryListModel::modelAboutToBeReset, this, &EntryListView::rememberPlace);
    auto *columns = new EntryListHeader(model, this);
    setHeader(columns);
    setModel(&model);
    columns->layOutColumns();
    setItemDelegate(new EntryDelegate(model, this));
    connect(&model, &EntryListModel::modelReset, this, &EntryListView::restorePlace);
    connect(&model, &EntryListModel::rearranged, this, [this] { scrollTo(currentIndex()); });
}

QList<int> EntryListView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (m_model->entryAt(row))
                rows.append(row);
        }
    }
    if (selectionModel()->selection().size() > 1) {
        std::sort(rows.begin(), rows.end());
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    }
    return rows;
}

bool EntryListView::hasSelectedEntry() const
{
    return std::ranges::any_of(selectionModel()->selection(), [this](const QItemSelectionRange &range) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (m_model->entryAt(row))
                return true;
        }
        return false;
    });
}

QList<EntryId> EntryListView::selectedEntries() const
{
    if (!m_selected) {
        m_selected.emplace();
        for (const int row : selectedRows())
            m_selected->append(m_model->entryAt(row)->id);
    }
    return *m_selected;
}

/// The inherited one makes a range of each row before it joins them.
void EntryListView::selectAll()
{
    selectionModel()->select(
        {m_model->index(0, 0), m_model->index(m_model->rowCount() - 1, EntryListModel::ColumnCount - 1)},
        QItemSelectionModel::ClearAndSelect);
}

void EntryListView::reset()
{
    QTreeView::reset();
    m_selected.reset();
}

void EntryListView::select(const QList<EntryId> &entries)
{
    if (applySelection(entries, entries.value(0)))
        scrollTo(currentIndex());
}

bool EntryListView::applySelection(const QList<EntryId> &entries, EntryId current)
{
    std::vector<bool> isWanted(size_t(m_model->rowCount()));
    for (const EntryId id : entries) {
        if (const QModelIndex index = m_model->indexOf(id); index.isValid())
            isWanted[size_t(index.row())] = true;
    }
    // Runs of rows, because a selection of thousands of single ones is slow.
    QItemSelection selection;
    const auto top = isWanted.begin();
    for (auto first = std::ranges::find(isWanted, true); first != isWanted.end();) {
        const auto end = std::find(first, isWanted.end(), false);
        selection.select(m_model->index(int(first - top), 0),
                         m_model->index(int(end - top) - 1, EntryListModel::ColumnCount - 1));
        first = std::find(end, isWanted.end(), true);
    }
    if (selection.isEmpty())
        return false;
    const QModelIndex focus = m_model->indexOf(current);
    selectionModel()->setCurrentIndex(
        focus.isValid() ? focus : m_model->index(selection.first().top(), EntryListModel::TitleColumn),
        QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    return true;
}

void EntryListView::rememberPlace()
{
    const EntrySummary *current = m_model->entryAt(currentIndex().row());
    m_place = {m_shownBook,
               selectedEntries(),
               current ? current->id : EntryId(),
               selectedRows().value(0),
               verticalScrollBar()->value(),
               viewport()->rect().intersects(visualRect(currentIndex()))};
}

void EntryListView::restorePlace()
{
    m_shownBook = m_model->book();
    const Place place = m_place && m_place->book == m_shownBook ? *m_place : Place();
    if (!applySelection(place.selected, place.current)) {
        // What was selected has gone, so its neighbour takes over.
        const int row = std::min(place.row, m_model->rowCount() - 1);
        if (const EntrySummary *neighbour = m_model->entryAt(m_model->entryAt(row) ? row : row + 1))
            applySelection({neighbour->id}, neighbour->id);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(place.scroll);
    if (place.currentWasInView)
        scrollTo(currentIndex());
    m_place.reset();
    emit selectedEntriesChanged();
}

void EntryListView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    m_selected.reset();
    QTreeView::selectionChanged(selected, deselected);
    if (!m_place)
        emit selectedEntriesChanged();
}

void EntryListView::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const QRect row(0, option.rect.y(), viewport()->width(), option.rect.height());
    const bool isHeading = !m_model->entryAt(index.row());
    const bool selected = !isHeading && selectionModel()->isSelected(index);
    painter->save();
    painter->fillRect(row, color(isHeading ? Color::Panel : (selected ? Color::Selection : Color::Base)));
    painter->fillRect(row.x(), row.bottom(), row.width(), 1, color(Color::Border));
    if (hasFocus() && currentIndex().row() == index.row())
        painter->fillRect(row.x(), row.y(), 2, row.height() - 1, color(Color::Accent));

    if (isHeading) {
        const Placement &section = m_model->sectionAt(index.row());
        const bool nowhere = section.position == Position::Nowhere;
        QString heading = section.label();
        if (nowhere)
            heading = tr("%1: the model never gets these. Give them a position under Placement").arg(heading);
        else if (section.runsBackwards())
            heading = tr("%1: highest order first, so cut from the bottom").arg(heading);
        painter->setFont(scaled(font(), 0.88, QFont::DemiBold));
        paintText(*painter, row.adjusted(12, 0, -12, 0), heading,
                  nowhere ? Color::Warning : Color::Secondary);
    }
    for (int column = 0; !isHeading && column < EntryListModel::ColumnCount; ++column) {
        QStyleOptionViewItem cell = option;
        cell.rect = {columnViewportPosition(column), row.y(), columnWidth(column), row.height() - 1};
        cell.state.setFlag(QStyle::State_Selected, selected);
        itemDelegate()->paint(painter, cell, index.siblingAtColumn(column));
    }
    painter->restore();
}

void EntryListView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!m_dropRow)
        return;
    const int y = *m_dropRow == 0 ? 1 : visualRect(m_model->index(*m_dropRow - 1, 0)).bottom();
    QPainter painter(viewport());
    paintRounded(painter, QRectF(8, y - 1, viewport()->width() - 12, 3), 1.5, color(Color::Accent));
    paintRounded(painter, QRectF(3, y - 4, 9, 9), 4.5, color(Color::Accent));
}

bool EntryListView::flipSwitchAt(const QMouseEvent &click)
{
    const QModelIndex cell = indexAt(click.pos());
    const EntrySummary *entry = m_model->entryAt(cell.row());
    m_pressedSwitch = entry && click.button() == Qt::LeftButton && cell.column() == EntryListModel::OnColumn
                      && EntryDelegate::switchArea(visualRect(cell)).contains(click.pos());
    return m_pressedSwitch
           && m_model->setData(cell, entry->enabled ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void EntryListView::mousePressEvent(QMouseEvent *event)
{
    if (!flipSwitchAt(*event))
        QTreeView::mousePressEvent(event);
}

void EntryListView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!flipSwitchAt(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void EntryListView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedSwitch)
        QTreeView::mouseMoveEvent(event);
}

void EntryListView::startDrag(Qt::DropActions supported)
{
    const QList<EntryId> entries = selectedEntries();
    if (entries.isEmpty())
        return;
    const QPointer self = this;
    dragAsChip(this, new EntryDrag(m_model->book(), entries),
               entries.size() == 1 ? m_model->find(entries.first())->name
                                   : tr("%Ln entries", nullptr, int(entries.size())),
               supported);
    if (self)
        m_dragScroll.stop();
}

int EntryListView::rowBelow(const QPoint &position) const
{
    const QModelIndex under = indexAt({1, position.y()});
    return under.isValid() ? under.row() + int(position.y() > visualRect(under).center().y())
                           : m_model->rowCount();
}

void EntryListView::setDropRow(std::optional<int> row)
{
    m_dropRow = row;
    viewport()->update();
}

void EntryListView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(m_model->canDropMimeData(event->mimeData(), Qt::MoveAction, -1, -1, {}));
}

void EntryListView::dragMoveEvent(QDragMoveEvent *event)
{
    if (!m_dragScroll.isActive())
        m_dragScroll.start();
    m_dragPosition = event->position().toPoint();
    setDropRow(rowBelow(m_dragPosition));
    event->setDropAction(Qt::MoveAction);
    event->accept();
}

/// Qt's own scrolling starts again from a crawl whenever the pointer moves, and stops at the view's edge.
void EntryListView::scrollForDrag()
{
    constexpr int margin = 32;
    constexpr int fastest = 120;
    const QPoint pointer = m_dropRow ? m_dragPosition : viewport()->mapFromGlobal(QCursor::pos());
    if (pointer.x() < 0 || pointer.x() > width())
        return;
    const int beyond =
        pointer.y() - std::clamp(pointer.y(), margin, std::max(margin, viewport()->height() - margin));
    verticalScrollBar()->setValue(verticalScrollBar()->value()
                                  + std::clamp(beyond * 2 / 3, -fastest, fastest));
    if (m_dropRow)
        setDropRow(rowBelow(pointer));
}

void EntryListView::dragLeaveEvent(QDragLeaveEvent *)
{
    setDropRow(std::nullopt);
}

void EntryListView::dropEvent(QDropEvent *event)
{
    setDropRow(std::nullopt);
    m_dragScroll.stop();
    event->setDropAction(Qt::MoveAction);
    event->setAccepted(m_model->dropMimeData(event->mimeData(), Qt::MoveAction,
                                             rowBelow(event->position().toPoint()), 0, {}));
}

} // namespace lorewright
