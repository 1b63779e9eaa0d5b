#pragma once

#include "ui/books/BookNavigator.h"

#include <QMenu>

namespace lorewright {

/// Carries out the commands that concern characters, and the books in them.
class CharacterCommands : public QObject
{
    Q_OBJECT

public:
    CharacterCommands(Workspace &workspace, BookNavigator &navigator, const BookListModel &books);

private:
    void updateActions();
    void openDialog(const BookSummary &book);
    void listCharacters();
    void embed(const BookSummary &character);
    void makeStandalone();
    void copyAsStandalone();
    void useInBench();

    Workspace &m_workspace;
    BookNavigator &m_navigator;
    const BookListModel &m_books;
    QMenu m_characterMenu;
};

} // namespace lorewright
