#include "ui/books/EntryListModel.h"

#include "lore/keys/KeyList.h"
#include "lore/scan/Explanation.h"
#include "services/Discarding.h"
#include "services/EntryEditing.h"
#include "ui/books/EntryDrag.h"
#include "ui/books/VerdictIcon.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

namespace {

/// Reading and sorting this many takes some 20 ms.
constexpr qint64 mostLoadedAtOnce = 5000;

} // namespace

EntryListModel::EntryListModel(Workspace &workspace, QObject *parent)
    : QAbstractTableModel(parent)
    , m_workspace(workspace)
{
    connect(workspace.session.get(), &LibrarySession::changed, this, &EntryListModel::applyChanges);
    connect(&workspace.bench, &BenchRunner::resultChanged, this, &EntryListModel::takeScanResult);
    connect(&workspace.bench, &BenchRunner::profileChanged, this, [this] {
        load();
        emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    });
}

EntryListModel::~EntryListModel()
{
    discardInBackground(std::move(m_entries));
}

void EntryListModel::setBook(BookId book)
{
    const bool isAnother = std::exchange(m_book, book) != book;
    m_filter.reset();
    m_folder.clear();
    readFolders();
    load();
    if (m_isLoading && isAnother)
        replaceEntries({});
    else if (m_isLoading)
        rearrange();
}

void EntryListModel::load()
{
    struct Loaded {
        SortedEntries entries;
        qint64 logPosition = 0;
    };
    const EntryStore &store = m_workspace.library().entries();
    m_loading.request_stop();
    m_isLoading = store.hasMoreThan(m_book, mostLoadedAtOnce).value_or(false);
    if (!m_isLoading) {
        replaceEntries({m_workspace.shown(store.summaries(m_book)), m_sort, profile()});
        emit loaded();
        return;
    }
    m_workspace.lookUp(
        m_loading, this,
        [book = m_book, sort = m_sort, rules = profile()](const Library &library,
                                                          const Progress &) -> Result<Loaded> {
            LW_TRY(const qint64 position, library.log().position());
            LW_TRY(QList<EntrySummary> entries, library.entries().summaries(book));
            return Loaded{{std::move(entries), sort, rules}, position};
        },
        [this](Result<Loaded> read) {
            Loaded fresh = m_workspace.shown(std::move(read));
            takeLoaded(std::move(fresh.entries), fresh.logPosition);
        });
}

void EntryListModel::takeLoaded(SortedEntries entries, qint64 logPosition)
{
    const Library &library = m_workspace.library();
    const ChangeSet missed =
        entries.all().isEmpty() ? ChangeSet() : m_workspace.shown(library.log().changesSince(logPosition));
    entries.update(missed.entries,
                   m_workspace.shown(library.entries().summaries(m_book, missed.entries.values())));
    const bool isSortedAnew = entries.sort() != m_entries.sort();
    m_isLoading = false;
    replaceEntries(std::move(entries));
    if (isSortedAnew)
        emit rearranged();
    emit loaded();
    if (missed.everything)
        load();
}

void EntryListModel::readFolders()
{
    m_folders = m_workspace.library().books().get(m_book).value_or(StoredBook()).info.extras.folders;
}

void EntryListModel::setFolder(const FolderPath &folder)
{
    if (std::exchange(m_folder, folder) != folder)
        rearrange();
}

void EntryListModel::setSorting(EntrySort sort)
{
    m_sort = sort;
    load();
    emit rearranged();
}

void EntryListModel::setFilter(std::optional<QSet<EntryId>> visible)
{
    if (visible == m_filter)
        return;
    m_filter = std::move(visible);
    rearrange();
}

void EntryListModel::applyChanges(const ChangeSet &changes)
{
    const EntryStore &store = m_workspace.library().entries();
    const bool bookChanged = changes.everything || changes.books.contains(m_book);
    if (bookChanged)
        readFolders();
    if (changes.everything) {
        load();
        return;
    }
    if (changes.entries.isEmpty() && !bookChanged)
        return;

    const QList<EntrySummary> fresh = m_workspace.shown(store.summaries(m_book, changes.entries.values()));
    const auto isKnown = [this](EntryId id) { return find(id) != nullptr; };
    const qsizetype known = std::ranges::count_if(changes.entries, isKnown);
    if (!bookChanged && known == 0 && fresh.isEmpty())
        return;
    if (!bookChanged && known == 1 && fresh.size() == 1 && updateInPlace(fresh.first()))
        return;
    // While a book first loads, the changed entries alone would pass for all of it.
    if (m_isLoading && entries().isEmpty())
        return;
    if (std::ranges::count_if(fresh, isKnown, &EntrySummary::id) == known) {
        m_entries.update(changes.entries, fresh);
        rearrange();
    } else {
        // The rows would name the wrong entries as soon as one has gone.
        reset([&] {
            m_entries.update(changes.entries, fresh);
            return arrange(m_entries);
        });
    }
}

/// Typing saves three times a second, and should not arrange the whole book each time.
bool EntryListModel::updateInPlace(const EntrySummary &fresh)
{
    const int row = indexOf(fresh.id).row();
    if (row < 0 || !m_entries.sort().keepsPlace(*entryAt(row), fresh) || entryAt(row)->folder != fresh.folder)
        return false;
    m_entries.update({fresh.id}, {fresh});
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    emit entriesChanged();
    return true;
}

EntryListModel::Layout EntryListModel::arrange(const SortedEntries &entries) const
{
    const std::vector<int> &sorted = entries.order();
    const auto sectionOf = [&](int entry) { return entries.all()[entry].placement.under(entries.profile()); };
    const bool headings = entries.sort().followsPrompt() && !sorted.empty()
                          && (sectionOf(sorted.front()) != sectionOf(sorted.back())
                              || sectionOf(sorted.back()).position == Position::Nowhere);

    Layout layout;
    layout.rows.reserve(sorted.size());
    for (const int entry : sorted) {
        if (const EntrySummary &summary = entries.all()[entry];
            (m_filter && !m_filter->contains(summary.id)) || !isWithin(summary.folder, m_folder))
            continue;
        if (Placement section = sectionOf(entry); !layout.sections.endsWith(section)) {
            if (headings)
                layout.rows.push_back({-1, int(layout.sections.size())});
            layout.sections.append(std::move(section));
        }
        layout.rows.push_back({entry, int(layout.sections.size()) - 1});
    }
    return layout;
}

void EntryListModel::rearrange()
{
    // An edit that moves no row needs no reset.
    if (Layout layout = arrange(m_entries); layout != m_layout)
        return reset([&] { return std::move(layout); });
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    emit entriesChanged();
    emit foldersChanged();
}

void EntryListModel::replaceEntries(SortedEntries entries)
{
    const auto take = [&] { discardInBackground(std::exchange(m_entries, std::move(entries))); };
    if (std::ranges::equal(entries.all(), m_entries.all(), {}, &EntrySummary::id, &EntrySummary::id)) {
        take();
        rearrange();
    } else {
        reset([&] {
            take();
            return arrange(m_entries);
        });
    }
}

void EntryListModel::reset(const std::function<Layout()> &change)
{
    beginResetModel();
    m_layout = change();
    m_rowOfEntry.assign(size_t(entries().size()), -1);
    m_visibleCount = 0;
    for (int row = 0; row < rowCount(); ++row) {
        if (const int entry = m_layout.rows[size_t(row)].entry; entry >= 0) {
            m_rowOfEntry[size_t(entry)] = row;
            ++m_visibleCount;
        }
    }
    endResetModel();
    emit entriesChanged();
    emit foldersChanged();
}

void EntryListModel::takeScanResult()
{
    m_trace.clear();
    for (const TraceItem &item : m_workspace.bench.result().trace)
        m_trace.insert(item.entry.id, item);
    if (rowCount() > 0)
        emit dataChanged(index(0, StatusColumn), index(rowCount() - 1, StatusColumn));
}

QList<EntrySummary> EntryListModel::sortedEntries() const
{
    QList<EntrySummary> sorted;
    for (const int entry : m_isLoading ? m_sort.apply(entries(), profile()) : m_entries.order())
        sorted.append(entries()[entry]);
    return sorted;
}

const EntrySummary *EntryListModel::find(EntryId id) const
{
    const int entry = m_entries.indexOf(id);
    return entry < 0 ? nullptr : &entries()[entry];
}

const EntrySummary *EntryListModel::entryAt(int row) const
{
    const int entry = row >= 0 && row < rowCount() ? m_layout.rows[size_t(row)].entry : -1;
    return entry < 0 ? nullptr : &entries()[entry];
}

QModelIndex EntryListModel::indexOf(EntryId id) const
{
    const int entry = m_entries.indexOf(id);
    return entry < 0 || entry >= std::ssize(m_rowOfEntry) ? QModelIndex()
                                                          : index(m_rowOfEntry[size_t(entry)], TitleColumn);
}

int EntryListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_layout.rows.size());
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
    return drag && drag->book == m_book && m_sort.followsPrompt() && !m_isLoading && !parent.isValid()
           && rowCount() > 0;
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
    // The rows may still be in another sort.
    if (m_isLoading)
        return;
    const int above = std::min(row, rowCount()) - 1;
    const EntrySummary *after = entryAt(above);
    const DropTarget target = {sectionAt(std::max(above, 0)), after ? after->id : EntryId()};
    const bool changesSection = std::ranges::any_of(entries, [&](EntryId id) {
        return indexOf(id).isValid() && sectionAt(indexOf(id).row()) != target.section;
    });
    // At worst the whole book is renumbered.
    m_workspace.write(
        m_entries.all().size(), this,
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
