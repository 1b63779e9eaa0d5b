#include "ui/books/BookListModel.h"

#include "core/Unicode.h"
#include "services/BookEditing.h"
#include "services/CharacterEditing.h"
#include "ui/books/EntryDrag.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QDir>

namespace lorewright {

BookListModel::BookListModel(Workspace &workspace, Shelf shelf, QObject *parent)
    : QAbstractListModel(parent)
    , m_workspace(workspace)
    , m_shelf(shelf)
{
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (changes.everything || changes.entriesCameOrWent || !changes.books.isEmpty()
            || !changes.characters.isEmpty())
            reload();
    });
    connect(&workspace.links, &LinkKeeper::changed, this, [this] {
        if (!m_books.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole, Qt::ToolTipRole});
    });
    reload();
}

void BookListModel::reload()
{
    const BookStore &store = m_workspace.library().books();
    auto fresh = m_workspace.shown(m_shelf == Shelf::Live ? store.list(BookStore::Disabled::Include)
                                                          : store.listDeleted());
    if (m_shelf == Shelf::Live) {
        const QCollator collator = unicode::naturalCollator();
        const auto characters = std::stable_partition(
            fresh.begin(), fresh.end(), [](const auto &book) { return !book.character.isValid(); });
        std::stable_sort(characters, fresh.end(), [&](const auto &a, const auto &b) {
            return collator(a.characterName, b.characterName);
        });
    }
    const auto identity = [](const BookSummary &book) { return std::pair(book.id, book.character); };
    if (!std::ranges::equal(fresh, m_books, {}, identity, identity)) {
        beginResetModel();
        m_books = fresh;
        endResetModel();
        return;
    }
    for (int row = 0; row < fresh.size(); ++row) {
        if (std::exchange(m_books[row], fresh[row]) != fresh[row])
            emit dataChanged(index(row), index(row));
    }
}

QModelIndex BookListModel::indexOf(BookId id) const
{
    return index(int(std::ranges::find(m_books, id, &BookSummary::id) - m_books.begin()));
}

int BookListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_books.size());
}

QVariant BookListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const BookSummary &book = m_books[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return book.shownName();
    case Qt::DecorationRole:
        return iconOf(book);
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(book));
    case HeadingRole:
        return book.character.isValid() && !m_books.value(index.row() - 1).character.isValid()
                   ? tr("IN CHARACTER CARDS")
                   : QString();
    case FlatDelegate::InkRole:
        return int(book.enabled ? Color::Text : Color::Secondary);
    case Qt::AccessibleDescriptionRole:
    case FlatDelegate::NoteRole:
        if (m_shelf == Shelf::Deleted) {
            return tr("%Ln entries, deleted %1", nullptr, int(book.entryCount))
                .arg(QLocale().toString(QDateTime::fromMSecsSinceEpoch(book.lastModified),
                                        QLocale::ShortFormat));
        }
        return book.enabled ? QLocale().toString(book.entryCount) : tr("off");
    default:
        return {};
    }
}

QIcon BookListModel::iconOf(const BookSummary &book) const
{
    const LinkStatus *link = m_workspace.links.statusOf(book.id);
    if (link && link->state != LinkStatus::State::InStep)
        return themedIcon("warning"_L1, Color::Warning);
    return themedIcon(book.character.isValid() ? "character"_L1
                      : link                   ? "link"_L1
                                               : "book"_L1,
                      book.enabled ? Color::Text : Color::Faint);
}

QString BookListModel::toolTipOf(const BookSummary &book) const
{
    QStringList lines = {book.characterName, book.name, book.description.trimmed()};
    if (const LinkStatus *link = m_workspace.links.statusOf(book.id))
        lines << tr("Linked to %1").arg(QDir::toNativeSeparators(link->link.path)) << link->trouble();
    lines.removeAll(QString());
    return lines.join(u'\n');
}

bool BookListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    // Queued, because a new name can move the row, and the view is still closing its editor.
    QMetaObject::invokeMethod(
        this,
        [this, book = bookAt(index), name = value.toString()] {
            m_workspace.write(
                1, this,
                [book, name](Library &library) {
                    return book.character.isValid()
                               ? CharacterEditing(library).update(
                                     book.character, {.name = book.characterName}, {.name = name.trimmed()})
                               : BookEditing(library).update(book.id, {.name = name});
                },
                [] {});
        },
        Qt::QueuedConnection);
    return true;
}

Qt::ItemFlags BookListModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags usual = QAbstractListModel::flags(index);
    return index.isValid() && m_shelf == Shelf::Live ? usual | Qt::ItemIsEditable | Qt::ItemIsDropEnabled
                                                     : usual;
}

QStringList BookListModel::mimeTypes() const
{
    return {EntryDrag::mimeType()};
}

bool BookListModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int,
                                    const QModelIndex &parent) const
{
    const EntryDrag *drag = EntryDrag::in(data);
    return drag && flags(parent).testFlag(Qt::ItemIsDropEnabled) && bookAt(parent).id != drag->book;
}

bool BookListModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                 const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    emit entriesDropped(EntryDrag::in(data)->entries, bookAt(parent).id, action);
    return true;
}

} // namespace lorewright
