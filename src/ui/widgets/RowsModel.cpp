#include "ui/widgets/RowsModel.h"

#include "ui/widgets/Painting.h"

#include <variant>

namespace lorewright {

namespace {

using SortKey = std::variant<double, QString, std::monostate>;

SortKey sortKeyOf(const QVariant &value)
{
    if (value.typeId() == QMetaType::QString)
        return value.toString().toCaseFolded();
    return value.isValid() ? SortKey(value.toDouble()) : std::monostate();
}

} // namespace

RowsView::Model::Model(RowsView *view)
    : QAbstractTableModel(view)
    , m_view(view)
{}

void RowsView::Model::setUp(const QList<Column> &columns, Reader reader)
{
    beginResetModel();
    m_columns = columns;
    m_reader = std::move(reader);
    endResetModel();
}

void RowsView::Model::setRowCount(int rows)
{
    beginResetModel();
    m_rows = rows;
    m_shown = arrange();
    endResetModel();
}

void RowsView::Model::setFilter(const QString &text)
{
    m_filter = text;
    rearrange();
}

void RowsView::Model::sort(int column, Qt::SortOrder order)
{
    // The view asks twice.
    if (column == m_sortColumn && order == m_sortOrder)
        return;
    m_sortColumn = column;
    m_sortOrder = order;
    rearrange();
}

void RowsView::Model::refresh()
{
    rearrange();
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::vector<int> RowsView::Model::arrange() const
{
    std::vector<int> shown;
    for (int row = 0; row < m_rows; ++row) {
        if (m_filter.isEmpty()
            || m_reader(row, 0, Qt::DisplayRole).toString().contains(m_filter, Qt::CaseInsensitive))
            shown.push_back(row);
    }
    if (m_sortColumn < 0)
        return shown;
    std::vector<SortKey> keys(static_cast<size_t>(m_rows));
    for (const int row : shown)
        keys[size_t(row)] = sortKeyOf(m_reader(row, m_sortColumn, SortRole));
    const auto keyOf = [&keys](int row) -> const SortKey & { return keys[size_t(row)]; };
    if (m_sortOrder == Qt::AscendingOrder)
        std::ranges::stable_sort(shown, std::less(), keyOf);
    else
        std::ranges::stable_sort(shown, std::greater(), keyOf);
    return shown;
}

void RowsView::Model::rearrange()
{
    std::vector<int> shown = arrange();
    if (shown == m_shown)
        return;
    emit layoutAboutToBeChanged();
    const std::vector<int> before = std::exchange(m_shown, std::move(shown));
    std::vector<int> places(size_t(m_rows), -1);
    for (int place = 0; const int row : m_shown)
        places[size_t(row)] = place++;
    const QModelIndexList kept = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex &old : kept)
        moved.append(index(places[size_t(before[size_t(old.row())])], old.column()));
    changePersistentIndexList(kept, moved);
    emit layoutChanged();
}

QModelIndex RowsView::Model::indexOf(int ownRow) const
{
    return index(int(std::ranges::find(m_shown, ownRow) - m_shown.begin()), 0);
}

int RowsView::Model::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int RowsView::Model::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant RowsView::Model::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const QVariant value = m_reader(ownRow(index), index.column(), role);
    return role == Qt::ToolTipRole
               ? plainToolTip((value.isValid() ? value : data(index, Qt::DisplayRole)).toString())
               : value;
}

QVariant RowsView::Model::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_columns.value(section).title
                                                                    : QVariant();
}

Qt::ItemFlags RowsView::Model::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     data(index, Qt::CheckStateRole).isValid());
}

bool RowsView::Model::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !data(index, role).isValid())
        return false;
    // The owner may answer by replacing its list.
    const QPersistentModelIndex cell = index;
    emit m_view->ticked(ownRow(index), index.column(), value.toInt() == Qt::Checked);
    if (cell.isValid())
        emit dataChanged(this->index(cell.row(), 0), this->index(cell.row(), columnCount() - 1));
    return true;
}

} // namespace lorewright
