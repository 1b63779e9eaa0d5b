#include "ui/books/BookCommands.h"

#include "services/BookEditing.h"
#include "services/SampleWorld.h"
#include "ui/books/BookSettingsDialog.h"

namespace lorewright {

BookCommands::BookCommands(Workspace &workspace, BookNavigator &navigator, const BookListModel &books)
    : m_workspace(workspace)
    , m_navigator(navigator)
    , m_books(books)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("book.new", this, &BookCommands::create);
    actions.handle("book.duplicate", this, &BookCommands::duplicate);
    actions.handle("book.toggle", this, &BookCommands::toggle);
    actions.handle("book.delete", this, &BookCommands::remove);
    actions.handle("book.settings", this, &BookCommands::editSettings);
    actions.handle("help.sample", this, &BookCommands::addSample);
    connect(&navigator, &BookNavigator::choiceChanged, this, &BookCommands::updateActions);
    connect(&books, &BookListModel::dataChanged, this, &BookCommands::updateActions);
    connect(&books, &BookListModel::modelReset, this, &BookCommands::updateActions);
    updateActions();
}

void BookCommands::updateActions()
{
    const BookSummary book = m_navigator.openSummary();
    const ActionRegistry &actions = m_workspace.actions;
    actions.setEnabled({"book.rename", "book.duplicate", "book.toggle", "book.settings", "book.delete",
                        "book.makeTemplate", "file.export"},
                       book.id.isValid());
    actions.setEnabled({"book.next", "book.previous"}, m_books.rowCount() > 0);
    const bool isCharacter = book.character.isValid();
    actions.action("book.rename")->setText(isCharacter ? tr("&Rename Character") : tr("&Rename Book"));
    actions.action("book.duplicate")
        ->setText(isCharacter ? tr("D&uplicate Character") : tr("D&uplicate Book"));
    actions.action("book.delete")->setText(isCharacter ? tr("&Delete Character") : tr("&Delete Book"));
    actions.action("book.toggle")->setText(book.enabled ? tr("Switch Book O&ff") : tr("Switch Book &On"));
}

void BookCommands::create()
{
    m_workspace.write(
        1, this, [](Library &library) { return BookEditing(library).create(); },
        [this](BookId book) {
            m_navigator.open(book);
            m_navigator.startRenaming();
        });
}

void BookCommands::duplicate()
{
    m_workspace.runTask(
        tr("Copying the book…"), this,
        [id = m_navigator.openBook()](Library &library, const Progress &progress) {
            return BookEditing(library).duplicate(id, progress);
        },
        [this, typedSince = m_workspace.watchTyping()](BookId copy) {
            if (!typedSince())
                m_navigator.open(copy);
        });
}

void BookCommands::toggle()
{
    m_workspace.write(
        1, this,
        [book = m_navigator.openSummary()](Library &library) {
            return BookEditing(library).update(book.id, {.enabled = !book.enabled});
        },
        [] {});
}

void BookCommands::remove()
{
    const BookSummary book = m_navigator.openSummary();
    m_workspace.write(
        1, this, [id = book.id](Library &library) { return BookEditing(library).remove(id); },
        [this, name = book.shownName()] {
            m_workspace.offerUndo(tr("Moved “%1” to Deleted books.").arg(name));
        });
}

void BookCommands::editSettings()
{
    if (const StoredBook book = m_workspace.shown(m_workspace.library().books().get(m_navigator.openBook()));
        book.info.id.isValid())
        (new BookSettingsDialog(m_workspace, book.info, &m_navigator))->open();
}

void BookCommands::addSample()
{
    m_workspace.bench.flush();
    m_workspace.runTask(
        tr("Adding the sample…"), this,
        [](Library &library, const Progress &) { return addSampleWorld(library); },
        [this, typedSince = m_workspace.watchTyping()](BookId book) {
            m_workspace.bench.reload();
            if (typedSince())
                return;
            m_navigator.open(book);
            m_workspace.actions.action("entry.list")->trigger();
        });
}

} // namespace lorewright
