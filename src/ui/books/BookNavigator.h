#pragma once

#include "ui/books/NavigatorModel.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class BookNavigator;
}

/// The left column: chooses the open book and folder, the templates or the deleted books.
class BookNavigator : public QWidget
{
    Q_OBJECT

public:
    BookNavigator(Workspace &workspace, BookListModel &books, const BookListModel &deleted,
                  QWidget *parent = nullptr);
    ~BookNavigator() override;

    /// None while the templates or the deleted books are shown, or if there are no books.
    BookId openBook() const { return m_openBook; }
    BookSummary openSummary() const { return m_books.bookAt(m_books.indexOf(m_openBook)); }
    bool showsDeleted() const { return m_shelf == Shelf::Deleted; }
    bool showsTemplates() const { return m_shelf == Shelf::Templates; }
    /// Empty for the whole book.
    const FolderPath &openFolder() const { return m_openFolder; }
    NavigatorModel &model() { return m_model; }

    /// Opens the first book instead if this one is not there. The book that is open keeps its open folder.
    void open(BookId book);
    void showDeleted();
    void startRenaming();

    void setFolders(BookId book, const QList<FolderNode> &folders);
    void showFolder(const FolderPath &path);
    void startRenamingFolder();

signals:
    void choiceChanged();
    void folderChanged();

private:
    enum class Shelf { Books, Templates, Deleted };

    void choose(BookId book, Shelf shelf);
    void takeSelection();
    void selectOpenRow();
    void step(int rows);
    void showContextMenu(const QPoint &position);

    std::unique_ptr<Ui::BookNavigator> m_ui;
    Workspace &m_workspace;
    BookListModel &m_books;
    NavigatorModel m_model;
    BookId m_openBook;
    FolderPath m_openFolder;
    int m_openRow = 0;
    Shelf m_shelf = Shelf::Books;
    bool m_selecting = false; ///< The selection is being changed, and not by the author.
};

} // namespace lorewright
