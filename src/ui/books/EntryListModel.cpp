#include "ui/books/EntryListModel.h"

#include "lore/keys/KeyList.h"
#include "lore/scan/Explanation.h"
#include "services/EntryEditing.h"
#include "ui/books/EntryDrag.h"
#include "ui/books/VerdictIcon.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

EntryListModel::EntryListModel(Workspace &workspace, QObject *parent)
    : QAbstractTableModel(parent)
    , m_workspace(workspace)
{
    connect(workspace.session.get(), &LibrarySession::changed, this, &EntryListModel::applyChanges);
    connect(&workspace.bench, &BenchRunner::resultChanged, this, &EntryListModel::takeScanResult);
    connect(&workspace.bench, &BenchRunner::profileChanged, this, [this] {
        replaceEntries(m_entries);
        emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    });
}

void EntryListModel::setBook(BookId book)
{
    m_book = book;
    m_filter.reset();
    m_folder.clear();
    readFolders();
    replaceEntries(m_workspace.shown(m_workspace.library().entries().summaries(book)));
}

void EntryListModel::readFolders()
{
    m_folders = m_workspace.library().books().get(m_book).value_or(StoredBook()).info.extras.folders;
}

void EntryListModel::setFolder(const FolderPath &folder)
{
    if (std::exchange(m_folder, folder) != folder)
        replaceEntries(m_entries);
}

void EntryListModel::setSorting(EntrySort sort)
{
    m_sort = sort;
    replaceEntries(m_entries);
    emit rearranged();
}

void EntryListModel::setFilter(std::optional<QSet<EntryId>> visible)
{
    if (visible == m_filter)
        return;
    m_filter = std::move(visible);
    replaceEntries(m_entries);
}

void EntryListModel::applyChanges(const ChangeSet &changes)
{
    const EntryStore &store = m_workspace.library().entries();
    const bool bookChanged = changes.everything || changes.books.contains(m_book);
    if (bookChanged)
        readFolders();
    if (changes.everything) {
        replaceEntries(m_workspace.shown(store.summaries(m_book)));
        return;
    }
    if (changes.entries.isEmpty() && !bookChanged)
        return;

    // Those that are still there keep their index, so that an edit which moves no row needs no reset.
    QHash<EntryId, EntrySummary> fresh;
    for (const EntrySummary &entry : m_workspace.shown(store.summaries(m_book, changes.entries.values())))
        fresh.insert(entry.id, entry);
    if (!bookChanged && changes.entries.size() == 1 && fresh.size() == 1 && updateInPlace(*fresh.cbegin()))
        return;
    QList<EntrySummary> entries;
    entries.reserve(m_entries.size());
    for (const EntrySummary &entry : std::as_const(m_entries)) {
        if (!changes.entries.contains(entry.id))
            entries.append(entry);
        else if (fresh.contains(entry.id))
            entries.append(fresh.take(entry.id));
    }
    replaceEntries(entries + fresh.values());
}

/// Typing saves three times a second, and should not sort the whole book each time.
bool EntryListModel::updateInPlace(const EntrySummary &fresh)
{
    const int row = indexOf(fresh.id).row();
    if (row < 0 || !m_sort.keepsPlace(*entryAt(row), fresh) || entryAt(row)->folder != fresh.folder)
        return false;
    m_entries[m_rows[size_t(row)].entry] = fresh;
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    emit entriesChanged();
    return true;
}

std::vector<EntryListModel::Row> EntryListModel::arrange(const QList<EntrySummary> &entries) const
{
    const std::vector<int> sorted = m_sort.apply(entries, profile());
    const auto sectionOf = [&](int entry) { return entries[entry].placement.under(profile()); };
    const bool headings = m_sort.followsPrompt() && !sorted.empty()
                          && (sectionOf(sorted.front()) != sectionOf(sorted.back())
                              || sectionOf(sorted.back()).position == Position::Nowhere);

    std::vector<Row> rows;
    rows.reserve(sorted.size());
    for (const int entry : sorted) {
        if ((m_filter && !m_filter->contains(entries[entry].id))
            || !isWithin(entries[entry].folder, m_folder))
            continue;
        const Placement section = sectionOf(entry);
        if (headings && (rows.empty() || rows.back().section != section))
            rows.push_back({-1, section});
        rows.push_back({entry, section});
    }
    return rows;
}

void EntryListModel::replaceEntries(QList<EntrySummary> entries)
{
    std::vector<Row> rows = arrange(entries);
    if (rows == m_rows && std::ranges::equal(entries, m_entries, {}, &EntrySummary::id, &EntrySummary::id)) {
        m_entries = std::move(entries);
        if (!m_rows.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    } else {
        beginResetModel();
        m_entries = std::move(entries);
        m_rows = std::move(rows);
        m_rowOfEntry.clear();
        for (int row = 0; row < rowCount(); ++row) {
            if (const EntrySummary *entry = entryAt(row))
                m_rowOfEntry.insert(entry->id, row);
        }
        endResetModel();
    }
    emit entriesChanged();
    emit foldersChanged();
}

void EntryListModel::takeScanResult()
{
    m_trace.clear();
    for (const TraceItem &item : m_workspace.bench.result().trace)
        m_trace.insert(item.entry.id, item);
    if (!m_rows.empty())
        emit dataChanged(index(0, StatusColumn), index(rowCount() - 1, StatusColumn));
}

QList<EntrySummary> EntryListModel::sortedEntries() const
{
    QList<EntrySummary> sorted;
    for (const int entry : m_sort.apply(m_entries, profile()))
        sorted.append(m_entries[entry]);
    return sorted;
}

const EntrySummary *EntryListModel::entryAt(int row) const
{
    return row >= 0 && row < rowCount() && m_rows[size_t(row)].entry >= 0
               ? &m_entries[m_rows[size_t(row)].entry]
               : nullptr;
}

QModelIndex EntryListModel::indexOf(EntryId id) const
{
    return index(m_rowOfEntry.value(id, -1), TitleColumn);
}

int EntryListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int EntryListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EntryListModel::text(const EntrySummary &entry, int column) const
{
    switch (column) {
    case TitleColumn:
        return entry.name;
    case KeysColumn:
        return joinKeys(entry.keys);
    case OrderColumn:
        return QString::number(entry.order, 'g', 12);
    case TokensColumn:
        return QLocale().toString(estimateTokens(profile(), entry.size));
    default:
        return {};
    }
}

QVariant EntryListModel::status(const EntrySummary &entry, int role) const
{
    const auto traced = m_trace.constFind(entry.id);
    const bool considered = traced != m_trace.cend();
    const QString obstacle = !considered && isOn(entry) ? entry.obstacle(profile()) : QString();
    if (!considered && obstacle.isEmpty())
        return {};
    if (role == Qt::DecorationRole)
        return considered ? verdictIcon(*traced) : themedIcon("warning"_L1, Color::Warning);
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    const QString reason = considered ? explain(*traced) : obstacle;
    return role == Qt::ToolTipRole ? plainToolTip(reason) : reason;
}

QVariant EntryListModel::data(const QModelIndex &index, int role) const
{
    const EntrySummary *entry = entryAt(index.row());
    const int column = index.column();
    if (!entry)
        return column == TitleColumn && role == Qt::DisplayRole ? sectionAt(index.row()).label() : QVariant();
    if (column == StatusColumn)
        return status(*entry, role);
    if (column == OnColumn && role == Qt::CheckStateRole)
        return entry->enabled ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ToolTipRole && (column == TitleColumn || column == KeysColumn))
        return plainToolTip(text(*entry, column).toString());
    return role == Qt::DisplayRole ? text(*entry, column) : QVariant();
}

QVariant EntryListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("On"), tr("Title"), tr("Keys"), tr("Order"), tr("Tokens")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (section >= OrderColumn ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::ToolTipRole && section == OrderColumn)
        return tr("A higher order comes later in the prompt. Drag rows to change it.");
    if (role == Qt::ToolTipRole && section == TokensColumn)
        return describeTokenEstimate(profile());
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && section == StatusColumn)
        return tr("What happened to the entry in the test bench");
    return {};
}

bool EntryListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const EntrySummary *entry = entryAt(index.row());
    if (!entry || index.column() != OnColumn || role != Qt::CheckStateRole)
        return false;
    // The row repaints when the library announces the change, as it does on undo.
    m_workspace.write(
        1, this,
        [id = entry->id, on = value.toInt() == Qt::Checked](Library &library) {
            return EntryEditing(library).setEnabled({id}, on);
        },
        [] {});
    return true;
}

Qt::ItemFlags EntryListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    if (!entryAt(index.row()))
        return Qt::ItemNeverHasChildren;
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled;
    return index.column() == OnColumn ? usual | Qt::ItemIsUserCheckable : usual;
}

QStringList EntryListModel::mimeTypes() const
{
    return {EntryDrag::mimeType()};
}

QMimeData *EntryListModel::mimeData(const QModelIndexList &indexes) const
{
    QMap<int, EntryId> byRow;
    for (const QModelIndex &index : indexes) {
        if (const EntrySummary *entry = entryAt(index.row()))
            byRow.insert(index.row(), entry->id);
    }
    return new EntryDrag(m_book, byRow.values());
}

bool EntryListModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int,
                                     const QModelIndex &parent) const
{
    const EntryDrag *drag = EntryDrag::in(data);
    return drag && drag->book == m_book && m_sort.followsPrompt() && !parent.isValid() && !m_rows.empty();
}

bool EntryListModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                  const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    moveAbove(EntryDrag::in(data)->entries, row < 0 ? rowCount() : row);
    return true;
}

void EntryListModel::moveAbove(const QList<EntryId> &entries, int row)
{
    const int above = std::min(row, rowCount()) - 1;
    const EntrySummary *after = entryAt(above);
    const DropTarget target = {sectionAt(std::max(above, 0)), after ? after->id : EntryId()};
    const bool changesSection = std::ranges::any_of(entries, [&](EntryId id) {
        return indexOf(id).isValid() && sectionAt(indexOf(id).row()) != target.section;
    });
    // At worst the whole book is renumbered.
    m_workspace.write(
        m_entries.size(), this,
        [book = m_book, entries, target, rules = profile()](Library &library) {
            return EntryEditing(library).reorder(book, entries, target, rules);
        },
        [this, changesSection, section = target.section](const ReorderPlan &plan) {
            QStringList news;
            if (changesSection)
                news += tr("The position is now: %1.").arg(section.label());
            if (plan.othersRenumbered > 0)
                news += tr("There was no free order at that place, so %Ln other entries were renumbered.",
                           nullptr, plan.othersRenumbered);
            if (!news.isEmpty())
                m_workspace.offerUndo(news.join(u' '));
            emit rearranged();
        });
}

} // namespace lorewright
