#pragma once

#include "ui/books/BookListModel.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class BookNavigator;
}

/// The left column: chooses the open book, or the deleted books.
class BookNavigator : public QWidget
{
    Q_OBJECT

public:
    BookNavigator(Workspace &workspace, BookListModel &books, const BookListModel &deleted);
    ~BookNavigator() override;

    /// None while the deleted books are shown, or if there are no books.
    BookId openBook() const { return m_openBook; }
    BookSummary openSummary() const { return m_books.bookAt(m_books.indexOf(m_openBook)); }
    bool showsDeleted() const { return m_showsDeleted; }

    /// Opens the first book instead if this one is not there.
    void open(BookId book);
    void showDeleted();
    void startRenaming();

signals:
    void choiceChanged();

private:
    void choose(BookId book, bool deleted);
    void step(int rows);
    void showContextMenu(const QPoint &position);

    std::unique_ptr<Ui::BookNavigator> m_ui;
    Workspace &m_workspace;
    BookListModel &m_books;
    BookId m_openBook;
    int m_openRow = 0;
    bool m_showsDeleted = false;
};

} // namespace lorewright
