#pragma once

#include "ui/shell/Workspace.h"

#include <QAbstractListModel>

namespace lorewright {

/// The library's books, or its deleted books. Characters come last, each standing for its book. A row can be
/// renamed, and entries can be dropped on it.
class BookListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum class Shelf { Live, Deleted };
    /// The heading of the section that a row starts; empty for the others.
    static constexpr int HeadingRole = Qt::UserRole;

    BookListModel(Workspace &workspace, Shelf shelf, QObject *parent = nullptr);

    const QList<BookSummary> &books() const { return m_books; }
    /// An empty summary if the index is invalid.
    BookSummary bookAt(const QModelIndex &index) const { return m_books.value(index.row()); }
    QModelIndex indexOf(BookId id) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    QStringList mimeTypes() const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    void entriesDropped(const QList<lorewright::EntryId> &entries, lorewright::BookId book,
                        Qt::DropAction action);

private:
    void reload();
    QIcon iconOf(const BookSummary &book) const;
    QString toolTipOf(const BookSummary &book) const;

    Workspace &m_workspace;
    Shelf m_shelf;
    QList<BookSummary> m_books;
};

} // namespace lorewright
