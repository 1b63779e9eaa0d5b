#include "ui/widgets/RowsView.h"

#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/RowsModel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMetaMethod>

namespace lorewright {

RowsView::RowsView(QWidget *parent)
    : LongListView(parent)
    , m_model(new Model(this))
{
    setSelectionBehavior(SelectRows);
    setItemDelegate(new FlatDelegate(9, Color::Selection, this));
    viewport()->setAttribute(Qt::WA_Hover);
    setModel(m_model);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowsView::currentRowChanged);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { emit rowClicked(m_model->ownRow(index)); });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit rowActivated(m_model->ownRow(index)); });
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

void RowsView::keyPressEvent(QKeyEvent *event)
{
    const bool activates = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
                           && currentRow() >= 0
                           && isSignalConnected(QMetaMethod::fromSignal(&RowsView::rowActivated));
    QTreeView::keyPressEvent(event);
    // A dialog would go on to press a default button, even that of a dialog which the row has just opened.
    if (activates)
        event->accept();
}

void RowsView::setRowCount(int rows)
{
    m_model->setRowCount(rows);
}

void RowsView::refresh()
{
    m_model->refresh();
}

void RowsView::setFilter(const QString &text)
{
    m_model->setFilter(text);
}

void RowsView::allowSorting(int column, Qt::SortOrder order)
{
    header()->setSortIndicator(column, order);
    setSortingEnabled(true);
    // The header takes no keys.
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (int each = 0; each < header()->count(); ++each) {
            const bool turnsRound = each == header()->sortIndicatorSection()
                                    && header()->sortIndicatorOrder() == Qt::AscendingOrder;
            if (!isColumnHidden(each))
                menu->addAction(tr("Sort by %1").arg(model()->headerData(each, Qt::Horizontal).toString()),
                                this, [this, each, turnsRound] {
                                    sortByColumn(each, turnsRound ? Qt::DescendingOrder : Qt::AscendingOrder);
                                });
        }
        menu->popup(viewport()->mapToGlobal(at));
    });
}

int RowsView::currentRow() const
{
    return m_model->ownRow(currentIndex());
}

void RowsView::setCurrentRow(int row)
{
    setCurrentIndex(m_model->indexOf(row));
}

QList<int> RowsView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(m_model->ownRow(m_model->index(row, 0)));
    }
    return rows;
}

} // namespace lorewright
