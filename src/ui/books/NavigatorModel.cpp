#include "ui/books/NavigatorModel.h"

#include "ui/books/EntryDrag.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

NavigatorModel::NavigatorModel(BookListModel &books)
    : m_books(books)
{
    connect(&books, &BookListModel::modelAboutToBeReset, this, &NavigatorModel::beginResetModel);
    connect(&books, &BookListModel::modelReset, this, [this] {
        if (!m_books.indexOf(m_book).isValid())
            m_folders = m_shown = {};
        endResetModel();
    });
    connect(&books, &BookListModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last, const QList<int> &roles) {
                emit dataChanged(indexOf(m_books.bookAt(first).id), indexOf(m_books.bookAt(last).id), roles);
            });
}

void NavigatorModel::setFolders(BookId book, const QList<FolderNode> &folders)
{
    m_folders = m_books.indexOf(book).isValid() ? folders : QList<FolderNode>();
    arrange(book);
}

void NavigatorModel::uncover(const FolderPath &path)
{
    if (m_folded[m_book].removeIf(
            [&](const FolderPath &folded) { return folded != path && isWithin(path, folded); })
        > 0)
        arrange(m_book);
}

void NavigatorModel::arrange(BookId book)
{
    QList<FolderNode> shown = m_folders;
    shown.removeIf([folded = m_folded.value(book)](const FolderNode &folder) {
        return std::ranges::any_of(folded, [&](const FolderPath &path) {
            return path != folder.path && isWithin(folder.path, path);
        });
    });
    if (book == m_book && std::ranges::equal(shown, m_shown, {}, &FolderNode::path, &FolderNode::path)) {
        if (std::exchange(m_shown, shown) != shown)
            emit dataChanged(index(firstFolderRow()), index(firstFolderRow() + int(shown.size()) - 1));
        return;
    }
    // Not a reset, so that a book that is being clicked or renamed keeps its row.
    emit aboutToRearrange();
    if (!m_shown.isEmpty()) {
        beginRemoveRows({}, firstFolderRow(), firstFolderRow() + int(m_shown.size()) - 1);
        m_shown.clear();
        endRemoveRows();
    }
    m_book = book;
    if (!shown.isEmpty()) {
        beginInsertRows({}, firstFolderRow(), firstFolderRow() + int(shown.size()) - 1);
        m_shown = shown;
        endInsertRows();
    }
    emit rearranged();
}

QModelIndex NavigatorModel::sourceOf(const QModelIndex &index) const
{
    const int row = index.row();
    return m_books.index(row < firstFolderRow() ? row
                                                : std::max(firstFolderRow() - 1, row - int(m_shown.size())));
}

BookSummary NavigatorModel::bookAt(const QModelIndex &index) const
{
    return m_books.bookAt(sourceOf(index));
}

QModelIndex NavigatorModel::indexOf(BookId book) const
{
    const int row = m_books.indexOf(book).row();
    return index(row < firstFolderRow() ? row : row + int(m_shown.size()));
}

QModelIndex NavigatorModel::indexOf(const FolderPath &path) const
{
    const auto found = std::ranges::find(m_shown, path, &FolderNode::path);
    if (found == m_shown.end())
        return path.isEmpty() ? indexOf(m_book) : QModelIndex();
    return index(firstFolderRow() + int(found - m_shown.begin()));
}

int NavigatorModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_books.rowCount() + int(m_shown.size());
}

QVariant NavigatorModel::folderData(const FolderNode &folder, int role) const
{
    const bool unfolded = !m_folded.value(m_book).contains(folder.path);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return folder.path.last();
    case Qt::DecorationRole:
        return themedIcon(!folder.hasChildren ? "folder"_L1
                                              : (unfolded ? "chevron-down"_L1 : "chevron-right"_L1),
                          folder.silenced ? Color::Faint : Color::Text);
    case Qt::ToolTipRole:
        return plainToolTip(folderLabel(folder.path));
    case Qt::AccessibleDescriptionRole:
        return folder.silenced ? tr("A folder with %Ln entries, switched off", nullptr, folder.entries)
                               : tr("A folder with %Ln entries", nullptr, folder.entries);
    case FlatDelegate::NoteRole:
        return QLocale().toString(folder.entries);
    case FlatDelegate::InkRole:
        return int(folder.silenced ? Color::Secondary : Color::Text);
    case FlatDelegate::IndentRole:
        return int(folder.path.size());
    case SwitchRole:
        return folder.enabled;
    case UnfoldedRole:
        return folder.hasChildren ? QVariant(unfolded) : QVariant();
    default:
        return {};
    }
}

QVariant NavigatorModel::data(const QModelIndex &index, int role) const
{
    return isFolder(index) ? folderData(folderAt(index), role) : m_books.data(sourceOf(index), role);
}

bool NavigatorModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!isFolder(index))
        return m_books.setData(sourceOf(index), value, role);
    const FolderPath path = folderAt(index).path;
    if (role == Qt::EditRole) {
        emit folderMoved(path, path.first(path.size() - 1) << value.toString().trimmed());
    } else if (role == SwitchRole) {
        emit folderSwitched(path, value.toBool());
    } else if (role == UnfoldedRole) {
        if (value.toBool())
            m_folded[m_book].remove(path);
        else
            m_folded[m_book].insert(path);
        arrange(m_book);
    }
    return role == Qt::EditRole || role == SwitchRole || role == UnfoldedRole;
}

Qt::ItemFlags NavigatorModel::flags(const QModelIndex &index) const
{
    return m_books.flags(sourceOf(index)).setFlag(Qt::ItemIsDragEnabled, isFolder(index));
}

QStringList NavigatorModel::mimeTypes() const
{
    return {EntryDrag::mimeType(), FolderDrag::mimeType()};
}

QMimeData *NavigatorModel::mimeData(const QModelIndexList &indexes) const
{
    return isFolder(indexes.value(0)) ? new FolderDrag(folderAt(indexes.first()).path) : nullptr;
}

bool NavigatorModel::canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                     const QModelIndex &parent) const
{
    const bool isOpenBook = parent.isValid() && bookAt(parent).id == m_book && !m_folders.isEmpty();
    if (const FolderDrag *drag = FolderDrag::in(data)) {
        const FolderPath target = folderAt(parent).path;
        return isOpenBook && !isWithin(target, drag->path) && target + drag->path.last(1) != drag->path;
    }
    if (const EntryDrag *drag = EntryDrag::in(data); drag && isOpenBook)
        return drag->book == m_book;
    return m_books.canDropMimeData(data, action, row, column, sourceOf(parent));
}

bool NavigatorModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                  const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    if (const FolderDrag *drag = FolderDrag::in(data))
        emit folderMoved(drag->path, folderAt(parent).path + drag->path.last(1));
    else if (EntryDrag::in(data)->book == bookAt(parent).id)
        emit entriesFiled(EntryDrag::in(data)->entries, folderAt(parent).path);
    else
        return m_books.dropMimeData(data, action, row, column, sourceOf(parent));
    return true;
}

} // namespace lorewright
