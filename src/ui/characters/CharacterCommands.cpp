#include "ui/characters/CharacterCommands.h"

#include "core/Unicode.h"
#include "services/CharacterEditing.h"
#include "ui/characters/CharacterDialog.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

CharacterCommands::CharacterCommands(Workspace &workspace, BookNavigator &navigator,
                                     const BookListModel &books)
    : m_workspace(workspace)
    , m_navigator(navigator)
    , m_books(books)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("character.new", this, [this] { openDialog({}); });
    actions.handle("character.edit", this, [this] { openDialog(m_navigator.openSummary()); });
    actions.handle("character.standalone", this, &CharacterCommands::makeStandalone);
    actions.handle("character.copyOut", this, &CharacterCommands::copyAsStandalone);
    actions.handle("character.bench", this, &CharacterCommands::useInBench);
    m_characterMenu.setObjectName("embedMenu");
    actions.action("character.embed")->setMenu(&m_characterMenu);
    actions.handle("character.embed", this,
                   [this] { m_characterMenu.popup(m_navigator.mapToGlobal(m_navigator.rect().center())); });
    connect(&m_characterMenu, &QMenu::aboutToShow, this, &CharacterCommands::listCharacters);

    connect(&navigator, &BookNavigator::choiceChanged, this, &CharacterCommands::updateActions);
    connect(&books, &BookListModel::dataChanged, this, &CharacterCommands::updateActions);
    connect(&books, &BookListModel::modelReset, this, &CharacterCommands::updateActions);
    updateActions();
}

void CharacterCommands::updateActions()
{
    const BookSummary book = m_navigator.openSummary();
    m_workspace.actions.setEnabled(
        {"character.edit", "character.standalone", "character.copyOut", "character.bench"},
        book.character.isValid());
    m_workspace.actions.setEnabled({"character.embed"}, book.id.isValid() && !book.character.isValid());
}

void CharacterCommands::openDialog(const BookSummary &book)
{
    auto *dialog = new CharacterDialog(m_workspace, book, &m_navigator);
    connect(dialog, &CharacterDialog::created, &m_navigator, &BookNavigator::open);
    dialog->open();
}

void CharacterCommands::listCharacters()
{
    m_characterMenu.clear();
    m_characterMenu.addAction(tr("A New Character…"), this,
                              [this] { openDialog(m_navigator.openSummary()); });
    m_characterMenu.addSeparator();
    for (const BookSummary &book : m_books.books()) {
        if (book.character.isValid())
            m_characterMenu.addAction(plainMenuText(tr("%1 (%Ln entries)", nullptr, int(book.entryCount))
                                                        .arg(unicode::excerpt(book.characterName))),
                                      this, [this, book] { embed(book); });
    }
}

void CharacterCommands::embed(const BookSummary &character)
{
    const BookSummary book = m_navigator.openSummary();
    m_workspace.write(
        1, this,
        [id = book.id, owner = character.character](Library &library) {
            return CharacterEditing(library).embed(id, owner);
        },
        [this, book, character](const QString &freed) {
            QString text = tr("“%1” is now the book of “%2”.").arg(book.name, character.characterName);
            if (!freed.isEmpty())
                text += u' ' + tr("The book that the card had is now the standalone book “%1”.").arg(freed);
            m_workspace.offerUndo(text);
        });
}

void CharacterCommands::makeStandalone()
{
    const BookSummary book = m_navigator.openSummary();
    m_workspace.write(
        1, this, [id = book.id](Library &library) { return CharacterEditing(library).makeStandalone(id); },
        [this, book](const QString &name) {
            m_workspace.offerUndo(tr("“%1” is now a standalone book, and no longer in the card of “%2”.")
                                      .arg(name, book.characterName));
        });
}

void CharacterCommands::copyAsStandalone()
{
    m_workspace.runTask(
        tr("Copying the book…"), this,
        [id = m_navigator.openBook()](Library &library, const Progress &progress) {
            return CharacterEditing(library).copyAsStandalone(id, progress);
        },
        [this, typedSince = m_workspace.watchTyping()](BookId copy) {
            if (!typedSince())
                m_navigator.open(copy);
            m_workspace.offerUndo(tr("Made a standalone copy. The card still has its book, so a chat that "
                                     "uses both gets every entry twice."));
        });
}

void CharacterCommands::useInBench()
{
    const BookSummary book = m_navigator.openSummary();
    const Bench before = m_workspace.bench.bench();
    Bench bench = before;
    bench.participants.character =
        m_workspace.shown(m_workspace.library().characters().get(book.character)).texts.forScan();
    bench.attachments[book.id].scope = BookScope::Character;
    m_workspace.bench.setBench(bench);
    m_workspace.offerBenchBack(
        tr("The test bench now has the name and texts of “%1”.").arg(book.characterName), before);
}

} // namespace lorewright
