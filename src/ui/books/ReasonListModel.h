#pragma once

#include "analysis/Reason.h"

#include <QAbstractTableModel>

#include <variant>

namespace lorewright {

/// A scan's trace: a row for each entry that was considered, then one for each near miss, and for each key
/// that did not work.
class ReasonListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { EntryColumn, ReasonColumn, TokensColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setResult(const ScanResult &result, bool nameBooks, const QList<Reason> &nearMisses = {});
    /// For books that go by another name than a scan gives them. Call it before setResult().
    void setBookNames(const QHash<BookId, QString> &names) { m_bookNames = names; }
    const EntryLabel &entryAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString text(int row, int column) const;
    QString bookNameAt(int row) const;

    using Row = std::variant<TraceItem, Reason, KeyProblem>;

    QList<Row> m_rows;
    QHash<BookId, QString> m_bookNames;
    bool m_nameBooks = false;
};

} // namespace lorewright
