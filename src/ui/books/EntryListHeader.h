#pragma once

#include <QHeaderView>

namespace lorewright {

class EntryListModel;

/// The column titles of the entry list. A click sorts by a column, and a second reverses that.
class EntryListHeader : public QHeaderView
{
    Q_OBJECT

public:
    EntryListHeader(EntryListModel &model, QWidget *parent);

    /// Call it once the view has its model.
    void layOutColumns();

protected:
    void paintSection(QPainter *painter, const QRect &area, int column) const override;

private:
    void sortBy(int column);

    EntryListModel &m_model;
};

} // namespace lorewright
