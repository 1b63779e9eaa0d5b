#pragma once

#include "ui/books/BookNavigator.h"

namespace lorewright {

/// Carries out the commands that concern whole books.
class BookCommands : public QObject
{
    Q_OBJECT

public:
    BookCommands(Workspace &workspace, BookNavigator &navigator, const BookListModel &books);

private:
    void updateActions();
    void create();
    void duplicate();
    void toggle();
    void remove();
    void editSettings();
    void addSample();

    Workspace &m_workspace;
    BookNavigator &m_navigator;
    const BookListModel &m_books;
};

} // namespace lorewright
