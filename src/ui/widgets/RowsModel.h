#pragma once

#include "ui/widgets/RowsView.h"

#include <QAbstractTableModel>

namespace lorewright {

/// Sorts and filters by itself, since QSortFilterProxyModel takes over 100 ms to sort 100,000 rows.
class RowsView::Model final : public QAbstractTableModel
{
public:
    explicit Model(RowsView *view);

    void setUp(const QList<Column> &columns, Reader reader);
    void setRowCount(int rows);
    void setFilter(const QString &text);
    void refresh();

    /// The row of the owner's list; negative for an invalid index.
    int ownRow(const QModelIndex &index) const { return index.isValid() ? m_shown[size_t(index.row())] : -1; }
    /// Invalid if that row is not shown.
    QModelIndex indexOf(int ownRow) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    std::vector<int> arrange() const;
    void rearrange();

    RowsView *m_view;
    QList<Column> m_columns;
    Reader m_reader;
    int m_rows = 0;
    std::vector<int> m_shown; ///< Rows of the owner's list, from top to bottom.
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace lorewright
