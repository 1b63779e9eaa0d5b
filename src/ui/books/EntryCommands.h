#pragma once

#include "ui/books/BookListModel.h"
#include "ui/books/EntryListPane.h"

#include <QMenu>

namespace lorewright {

/// Carries out the commands on the selected entries.
class EntryCommands : public QObject
{
    Q_OBJECT

public:
    EntryCommands(Workspace &workspace, EntryListModel &model, EntryListPane &pane,
                  const BookListModel &books);

signals:
    /// A new, empty entry is selected and waits to be typed.
    void entryStarted();

private:
    QList<EntryId> selected() const { return m_pane.view().selectedEntries(); }
    void updateActions();
    void add();
    void duplicate();
    void toggle();
    void remove(const QList<EntryId> &ids, const QString &done);
    void move(int direction);
    void copy(const std::function<void(const QList<EntryId> &)> &then);
    void paste();
    void sendToBook(const QList<EntryId> &entries, BookId book, Qt::DropAction action);
    void listOtherBooks();
    void showContextMenu(const QPoint &position);

    Workspace &m_workspace;
    EntryListModel &m_model;
    EntryListPane &m_pane;
    const BookListModel &m_books;
    QMenu m_bookMenu;
};

} // namespace lorewright
