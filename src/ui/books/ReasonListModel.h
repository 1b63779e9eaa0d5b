#pragma once

#include "lore/scan/ScanResult.h"

#include <QAbstractTableModel>

namespace lorewright {

/// A scan's trace: a row for each entry that was considered, then one for each key that did not work.
class ReasonListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { EntryColumn, ReasonColumn, TokensColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setResult(const ScanResult &result);
    const EntryLabel &entryAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString text(int row, int column) const;

    QList<TraceItem> m_trace;
    QList<KeyProblem> m_problems;
};

} // namespace lorewright
