#pragma once

#include "ui/widgets/Colors.h"
#include "ui/widgets/LongListView.h"

#include <functional>

namespace lorewright {

/// A quiet table whose rows are read from its owner's own list when they are painted, so that ten thousand
/// cost no more than ten. Rows are always addressed by their place in that list, however they are sorted or
/// filtered.
class RowsView : public LongListView
{
    Q_OBJECT

public:
    /// Gives a cell's data for a role, those of FlatDelegate included.
    using Reader = std::function<QVariant(int row, int column, int role)>;
    static constexpr int SortRole = Qt::UserRole;

    struct Column {
        QString title;
        int digits = 0; ///< Its width. Those with none share the rest.
    };

    explicit RowsView(QWidget *parent = nullptr);

    /// A cell that has a Qt::CheckStateRole can be ticked. Without titles there is no header.
    void setUp(const QList<Column> &columns, Reader reader);
    /// After the list has been replaced.
    void setRowCount(int rows);
    /// After values in it have changed.
    void refresh();
    /// Shows only the rows whose first cell has this text.
    void setFilter(const QString &text);
    /// By the cells' SortRole.
    void allowSorting(int column, Qt::SortOrder order);

    /// Negative if there is none.
    int currentRow() const;
    void setCurrentRow(int row);
    QList<int> selectedRows() const;

signals:
    void currentRowChanged();
    void rowClicked(int row);
    /// By Enter or a double click.
    void rowActivated(int row);
    void ticked(int row, int column, bool on);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;

    Model *m_model;
};

inline QVariant checkState(bool on)
{
    return on ? Qt::Checked : Qt::Unchecked;
}

} // namespace lorewright
