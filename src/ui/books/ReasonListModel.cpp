#include "ui/books/ReasonListModel.h"

#include "core/Unicode.h"
#include "lore/scan/Explanation.h"
#include "ui/books/VerdictIcon.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Painting.h"

#include <QLocale>

namespace lorewright {

void ReasonListModel::setResult(const ScanResult &result, bool nameBooks, const QList<Reason> &nearMisses)
{
    QList<Row> rows;
    std::ranges::copy(result.trace, std::back_inserter(rows));
    // They are found after the scan, so some may be from the one before.
    std::ranges::copy_if(nearMisses, std::back_inserter(rows), [&](const Reason &miss) {
        return std::ranges::none_of(result.trace,
                                    [&](const TraceItem &item) { return item.entry.id == miss.entry.id; });
    });
    std::ranges::copy(result.problems, std::back_inserter(rows));

    // Rows come and go at the end, and the rest change in place, so the view holds still from scan to scan.
    const int before = rowCount();
    if (const auto after = int(rows.size()); after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows += rows.sliced(before);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    m_rows = rows;
    m_nameBooks = nameBooks;
    if (!rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

const EntryLabel &ReasonListModel::entryAt(int row) const
{
    return std::visit([](const auto &item) -> const EntryLabel & { return item.entry; }, m_rows[row]);
}

int ReasonListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int ReasonListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ReasonListModel::text(int row, int column) const
{
    if (column == EntryColumn)
        return entryAt(row).name;
    const auto *traced = std::get_if<TraceItem>(&m_rows[row]);
    if (const auto *miss = std::get_if<Reason>(&m_rows[row]))
        return column == ReasonColumn ? miss->sentence : QString();
    if (column == ReasonColumn)
        return traced ? explain(*traced) : explain(std::get<KeyProblem>(m_rows[row]));
    return traced ? QLocale().toString(traced->tokens) : QString();
}

QString ReasonListModel::bookNameAt(int row) const
{
    return m_bookNames.value(entryAt(row).book, entryAt(row).bookName);
}

QVariant ReasonListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    const int column = index.column();
    const auto *traced = std::get_if<TraceItem>(&m_rows[row]);
    switch (role) {
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        return plainToolTip(
            tr("%1, in %2\n%3").arg(entryAt(row).name, bookNameAt(row), text(row, ReasonColumn)));
    case Qt::DecorationRole:
        if (column != EntryColumn)
            return {};
        if (std::holds_alternative<Reason>(m_rows[row]))
            return themedIcon("question"_L1, Color::Warning);
        return traced ? verdictIcon(*traced) : themedIcon("warning"_L1, Color::Danger);
    case FlatDelegate::NoteRole:
        return m_nameBooks && column == ReasonColumn ? unicode::excerpt(bookNameAt(row), 16) : QString();
    case FlatDelegate::ShortTextRole:
        return traced && column == ReasonColumn ? explainBriefly(*traced) : QVariant();
    case Qt::TextAlignmentRole:
        return int(column == TokensColumn ? Qt::AlignRight : Qt::AlignLeft);
    case FlatDelegate::InkRole:
        return int(column == EntryColumn ? Color::Text : Color::Secondary);
    default:
        return {};
    }
}

} // namespace lorewright
