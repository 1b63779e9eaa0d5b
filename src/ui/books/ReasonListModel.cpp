#include "ui/books/ReasonListModel.h"

#include "lore/scan/Explanation.h"
#include "ui/books/VerdictIcon.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Painting.h"

#include <QLocale>

namespace lorewright {

void ReasonListModel::setResult(const ScanResult &result)
{
    // Rows are added or removed at the end, so that the view keeps its place from scan to scan.
    const int before = rowCount();
    const auto after = int(result.trace.size() + result.problems.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_trace = result.trace;
    m_problems = result.problems;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, ColumnCount - 1));
}

const EntryLabel &ReasonListModel::entryAt(int row) const
{
    return row < m_trace.size() ? m_trace[row].entry : m_problems[row - m_trace.size()].entry;
}

int ReasonListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_trace.size() + m_problems.size());
}

int ReasonListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ReasonListModel::text(int row, int column) const
{
    const bool traced = row < m_trace.size();
    if (column == EntryColumn)
        return entryAt(row).name;
    if (column == ReasonColumn)
        return traced ? explain(m_trace[row]) : explain(m_problems[row - m_trace.size()]);
    return traced ? QLocale().toString(m_trace[row].tokens) : QString();
}

QVariant ReasonListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        return plainToolTip(
            tr("%1, in %2\n%3").arg(entryAt(row).name, entryAt(row).bookName, text(row, ReasonColumn)));
    case Qt::DecorationRole:
        if (column != EntryColumn)
            return {};
        return row < m_trace.size() ? verdictIcon(m_trace[row]) : themedIcon("warning"_L1, Color::Danger);
    case Qt::TextAlignmentRole:
        return int(column == TokensColumn ? Qt::AlignRight : Qt::AlignLeft);
    case FlatDelegate::InkRole:
        return int(column == EntryColumn ? Color::Text : Color::Secondary);
    default:
        return {};
    }
}

} // namespace lorewright
