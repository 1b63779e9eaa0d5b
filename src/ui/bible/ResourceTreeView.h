#pragma once

#include <QTreeView>

namespace lorewright {

/// A quiet tree whose rows can be dragged.
class ResourceTreeView : public QTreeView
{
    Q_OBJECT

public:
    explicit ResourceTreeView(QWidget *parent = nullptr);

    /// Sets the scroll bar, whose range may not have followed the rows yet.
    void scrollBackTo(int position);

protected:
    void drawBranches(QPainter *painter, const QRect &area, const QModelIndex &index) const override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void startDrag(Qt::DropActions supported) override;
};

} // namespace lorewright
