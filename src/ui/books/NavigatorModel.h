#pragma once

#include "analysis/FolderTree.h"
#include "ui/books/BookListModel.h"

#include <QMimeData>

namespace lorewright {

/// The books, with the open one's folders in rows of their own below it.
class NavigatorModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// Only a folder has these two.
    enum Role {
        SwitchRole = BookListModel::HeadingRole + 1, ///< Whether it is on.
        UnfoldedRole,                                ///< Not set if it has no folders inside.
    };

    explicit NavigatorModel(BookListModel &books);

    const QList<FolderNode> &folders() const { return m_folders; }
    void setFolders(BookId book, const QList<FolderNode> &folders);
    /// Unfolds the folders around it.
    void uncover(const FolderPath &path);

    /// For a folder, its book.
    BookSummary bookAt(const QModelIndex &index) const;
    /// With an empty path for a book.
    FolderNode folderAt(const QModelIndex &index) const
    {
        return m_shown.value(index.row() - firstFolderRow());
    }
    QModelIndex indexOf(BookId book) const;
    /// An empty path stands for the book that the folders are in.
    QModelIndex indexOf(const FolderPath &path) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    void entriesFiled(const QList<lorewright::EntryId> &entries, const lorewright::FolderPath &folder);
    void folderMoved(const lorewright::FolderPath &from, const lorewright::FolderPath &to);
    void folderSwitched(const lorewright::FolderPath &folder, bool on);
    void aboutToRearrange();
    void rearranged();

private:
    int firstFolderRow() const { return m_books.indexOf(m_book).row() + 1; }
    bool isFolder(const QModelIndex &index) const { return !folderAt(index).path.isEmpty(); }
    QModelIndex sourceOf(const QModelIndex &index) const;
    QVariant folderData(const FolderNode &folder, int role) const;
    void arrange(BookId book);

    BookListModel &m_books;
    BookId m_book;
    QList<FolderNode> m_folders;
    QList<FolderNode> m_shown;
    QHash<BookId, QSet<FolderPath>> m_folded;
};

/// A folder that is being dragged within its book.
class FolderDrag : public QMimeData
{
    Q_OBJECT

public:
    explicit FolderDrag(FolderPath dragged)
        : path(std::move(dragged))
    {
        setData(mimeType(), {});
    }

    static QString mimeType() { return QStringLiteral("application/x-lorewright-folder-drag"); }
    static const FolderDrag *in(const QMimeData *data) { return qobject_cast<const FolderDrag *>(data); }

    const FolderPath path;
};

} // namespace lorewright
