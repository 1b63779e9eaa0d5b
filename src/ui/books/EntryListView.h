#pragma once

#include "core/Id.h"
#include "ui/widgets/LongListView.h"

#include <QTimer>

namespace lorewright {

class EntryListModel;

/// The list of entries. It keeps its selection and its place whenever the rows are rearranged, and
/// shows a line where dragged rows would land.
class EntryListView : public LongListView
{
    Q_OBJECT

public:
    explicit EntryListView(QWidget *parent = nullptr);

    void setEntries(EntryListModel &model);

    /// From top to bottom.
    QList<EntryId> selectedEntries() const;
    QList<int> selectedRows() const;
    bool hasSelectedEntry() const;
    void selectAll() override;
    void reset() override;
    /// Selects those that are visible and scrolls to the first. Does nothing if none is.
    void select(const QList<EntryId> &entries);

    /// The row above which dragged rows would land, while they are over the list.
    std::optional<int> dropRow() const { return m_dropRow; }

signals:
    /// Unlike the selection model's signals, it is not sent for the steps of a rearrangement.
    void selectedEntriesChanged();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void startDrag(Qt::DropActions supported) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Place {
        BookId book;
        QList<EntryId> selected;
        EntryId current;
        int row = 0;
        int scroll = 0;
        bool currentWasInView = false;
    };

    void rememberPlace();
    void restorePlace();
    bool applySelection(const QList<EntryId> &entries, EntryId current);
    bool flipSwitchAt(const QMouseEvent &click);
    int rowBelow(const QPoint &position) const;
    void scrollForDrag();
    void setDropRow(std::optional<int> row);

    EntryListModel *m_model = nullptr;
    BookId m_shownBook;
    std::optional<Place> m_place; ///< Set during a rearrangement.
    /// Many ask for it after each change, and it may be long.
    mutable std::optional<QList<EntryId>> m_selected;
    std::optional<int> m_dropRow;
    QPoint m_dragPosition;
    QTimer m_dragScroll;
    bool m_pressedSwitch = false;
};

} // namespace lorewright
