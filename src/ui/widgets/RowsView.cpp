#include "ui/widgets/RowsView.h"

#include "core/Literals.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Painting.h"

#include <QHeaderView>

#include <variant>

namespace lorewright {

namespace {

/// Reads each cell once for a sort, and not for each comparison.
class SortingProxy final : public QSortFilterProxyModel
{
public:
    SortingProxy(QAbstractItemModel *source, QObject *parent)
        : QSortFilterProxyModel(parent)
    {
        // Connected first, so that the keys have gone when the base class sorts again.
        connect(source, &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_column = -1; });
        connect(source, &QAbstractItemModel::dataChanged, this, [this] { m_column = -1; });
        setSourceModel(source);
    }

protected:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        if (std::exchange(m_column, left.column()) != left.column())
            readKeys();
        return m_keys[size_t(left.row())] < m_keys[size_t(right.row())];
    }

private:
    using Key = std::variant<double, QString, std::monostate>;

    void readKeys() const
    {
        m_keys.assign(size_t(sourceModel()->rowCount()), std::monostate());
        for (int row = 0; Key & key : m_keys) {
            const QVariant value = sourceModel()->index(row++, m_column).data(RowsView::SortRole);
            if (value.typeId() == QMetaType::QString)
                key = value.toString().toCaseFolded();
            else if (value.isValid())
                key = value.toDouble();
        }
    }

    mutable std::vector<Key> m_keys;
    mutable int m_column = -1;
};

} // namespace

class RowsView::Model final : public QAbstractTableModel
{
public:
    explicit Model(RowsView *view)
        : QAbstractTableModel(view)
        , m_view(view)
    {}

    void setUp(const QList<Column> &columns, Reader reader)
    {
        beginResetModel();
        m_columns = columns;
        m_reader = std::move(reader);
        endResetModel();
    }

    void setRowCount(int rows)
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const QVariant value = m_reader(index.row(), index.column(), role);
        return role == Qt::ToolTipRole
                   ? plainToolTip((value.isValid() ? value : data(index, Qt::DisplayRole)).toString())
                   : value;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_columns.value(section).title
                                                                        : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                         data(index, Qt::CheckStateRole).isValid());
    }

    bool setData(const QModelIndex &index, const QVariant &value, int role) override
    {
        if (role != Qt::CheckStateRole || !data(index, role).isValid())
            return false;
        emit m_view->ticked(index.row(), index.column(), value.toInt() == Qt::Checked);
        emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(columnCount() - 1));
        return true;
    }

private:
    RowsView *m_view;
    QList<Column> m_columns;
    Reader m_reader;
    int m_rows = 0;
};

RowsView::RowsView(QWidget *parent)
    : QTreeView(parent)
    , m_model(new Model(this))
    , m_proxy(new SortingProxy(m_model, this))
{
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new FlatDelegate(9, Color::Selection, this));
    viewport()->setAttribute(Qt::WA_Hover);
    m_proxy->setSortRole(SortRole);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_proxy);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowsView::currentRowChanged);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { emit rowClicked(m_proxy->mapToSource(index).row()); });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit rowActivated(m_proxy->mapToSource(index).row()); });
}

void RowsView::setUp(const QList<Column> &columns, Reader reader)
{
    m_model->setUp(columns, std::move(reader));
    setHeaderHidden(std::ranges::all_of(columns, &QString::isEmpty, &Column::title));
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    for (int column = 0; column < columns.size(); ++column) {
        if (columns[column].digits == 0)
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            header()->resizeSection(column, columns[column].digits * fontMetrics().horizontalAdvance(u'0'));
    }
}

void RowsView::setRowCount(int rows)
{
    m_model->setRowCount(rows);
}

void RowsView::refresh()
{
    if (m_model->rowCount() > 0)
        emit m_model->dataChanged(m_model->index(0, 0),
                                  m_model->index(m_model->rowCount() - 1, m_model->columnCount() - 1));
}

void RowsView::setFilter(const QString &text)
{
    m_proxy->setFilterFixedString(text);
}

void RowsView::allowSorting(int column, Qt::SortOrder order)
{
    header()->setSortIndicator(column, order);
    setSortingEnabled(true);
}

int RowsView::currentRow() const
{
    return m_proxy->mapToSource(currentIndex()).row();
}

void RowsView::setCurrentRow(int row)
{
    setCurrentIndex(m_proxy->mapFromSource(m_model->index(row, 0)));
}

QList<int> RowsView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(m_proxy->mapToSource(m_proxy->index(row, 0)).row());
    }
    return rows;
}

} // namespace lorewright
