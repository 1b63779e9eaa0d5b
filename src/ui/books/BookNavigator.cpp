#include "ui/books/BookNavigator.h"

#include "ui_BookNavigator.h"

#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace lorewright {

namespace {

QLabel *addNoteAtRight(QPushButton *button)
{
    auto *note = new QLabel(button);
    note->setProperty("look", u"caption"_s);
    auto *layout = new QHBoxLayout(button);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(note, 0, Qt::AlignRight);
    return note;
}

} // namespace

BookNavigator::BookNavigator(Workspace &workspace, BookListModel &books, const BookListModel &deleted,
                             QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::BookNavigator>())
    , m_workspace(workspace)
    , m_books(books)
    , m_model(books)
{
    m_ui->setupUi(this);
    const ActionRegistry &actions = workspace.actions;
    m_ui->findButton->setIcon(themedIcon("search"_L1, Color::Secondary));
    m_ui->deletedButton->setIcon(themedIcon("trash"_L1));
    bindButton(m_ui->findButton, actions.action("find.anything"));
    bindButton(m_ui->newBookButton, actions.action("book.new"));
    m_ui->templatesButton->setIcon(themedIcon("copy"_L1));
    bindButton(m_ui->templatesButton, actions.action("book.templates"));
    bindButton(m_ui->deletedButton, actions.action("book.deleted"));
    addNoteAtRight(m_ui->findButton)
        ->setText(actions.action("find.anything")->shortcut().toString(QKeySequence::NativeText));
    const auto countDeleted = [&deleted, note = addNoteAtRight(m_ui->deletedButton)] {
        note->setText(deleted.rowCount() > 0 ? QLocale().toString(deleted.rowCount()) : QString());
    };
    connect(&deleted, &BookListModel::modelReset, this, countDeleted);
    countDeleted();

    QListView *list = m_ui->bookList;
    list->setModel(&m_model);
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BookNavigator::takeSelection);
    connect(list, &QWidget::customContextMenuRequested, this, &BookNavigator::showContextMenu);
    connect(&m_model, &NavigatorModel::aboutToRearrange, this, [this] { m_selecting = true; });
    connect(&m_model, &NavigatorModel::rearranged, this, [this] {
        m_selecting = false;
        // If the open folder has gone or been folded away, the one around it is opened.
        FolderPath path = m_openFolder;
        while (!path.isEmpty() && !m_model.indexOf(path).isValid())
            path.removeLast();
        showFolder(path);
    });
    connect(&books, &BookListModel::modelReset, this, [this] {
        // If the open book has gone, the one that took its place is opened.
        const QModelIndex neighbour = m_books.index(std::min(m_openRow, m_books.rowCount() - 1));
        if (m_shelf == Shelf::Books)
            open(m_books.indexOf(m_openBook).isValid() ? m_openBook : m_books.bookAt(neighbour).id);
    });

    actions.handle("book.deleted", this, &BookNavigator::showDeleted);
    actions.handle("book.templates", this, [this] { choose({}, Shelf::Templates); });
    actions.handle("book.rename", this, &BookNavigator::startRenaming);
    actions.handle("book.next", this, [this] { step(+1); });
    actions.handle("book.previous", this, [this] { step(-1); });
}

BookNavigator::~BookNavigator()
{
    // The view outlives the model, which is a member.
    m_ui->bookList->setModel(nullptr);
}

void BookNavigator::open(BookId book)
{
    choose(m_books.indexOf(book).isValid() ? book : m_books.bookAt(m_books.index(0)).id, Shelf::Books);
}

void BookNavigator::showDeleted()
{
    choose({}, Shelf::Deleted);
}

void BookNavigator::choose(BookId book, Shelf shelf)
{
    m_ui->deletedButton->setChecked(shelf == Shelf::Deleted);
    m_ui->templatesButton->setChecked(shelf == Shelf::Templates);
    m_openRow = std::max(0, m_books.indexOf(book).row());
    if (book != m_openBook || shelf != m_shelf) {
        m_openBook = book;
        m_shelf = shelf;
        m_openFolder.clear();
        emit choiceChanged();
    }
    selectOpenRow();
}

void BookNavigator::takeSelection()
{
    const QModelIndex selected = m_ui->bookList->selectionModel()->selectedIndexes().value(0);
    if (m_selecting || !selected.isValid())
        return;
    if (const BookId book = m_model.bookAt(selected).id; book == m_openBook)
        showFolder(m_model.folderAt(selected).path);
    else
        choose(book, Shelf::Books);
}

void BookNavigator::selectOpenRow()
{
    const QScopedValueRollback selecting(m_selecting, true);
    QListView *list = m_ui->bookList;
    const bool isFolder = !m_openFolder.isEmpty();
    if (const QModelIndex row = isFolder ? m_model.indexOf(m_openFolder) : m_model.indexOf(m_openBook);
        row.isValid())
        list->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
    else
        list->clearSelection();
    // F2 and Delete act on whichever is selected.
    const ActionRegistry &actions = m_workspace.actions;
    for (QAction *action : list->actions())
        list->removeAction(action);
    list->addActions({actions.action(isFolder ? "folder.rename" : "book.rename"),
                      actions.action(isFolder ? "folder.delete" : "book.delete")});
}

void BookNavigator::setFolders(BookId book, const QList<FolderNode> &folders)
{
    m_model.setFolders(book, folders);
}

void BookNavigator::showFolder(const FolderPath &path)
{
    m_model.uncover(path);
    const FolderPath shown = m_model.indexOf(path).isValid() ? path : FolderPath();
    const bool changed = std::exchange(m_openFolder, shown) != shown;
    selectOpenRow();
    if (changed)
        emit folderChanged();
}

void BookNavigator::startRenaming()
{
    showFolder({});
    startRenamingFolder();
}

void BookNavigator::startRenamingFolder()
{
    m_ui->bookList->setFocus();
    m_ui->bookList->edit(m_ui->bookList->currentIndex());
}

void BookNavigator::step(int rows)
{
    if (const int count = m_books.rowCount(); count > 0)
        open(m_books.bookAt(m_books.index((m_openRow + rows + count) % count)).id);
}

void BookNavigator::showContextMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const ActionRegistry &actions = m_workspace.actions;
    const BookSummary book = m_model.bookAt(m_ui->bookList->indexAt(position));
    const bool isFolder = book.id.isValid() && !m_openFolder.isEmpty();
    if (book.character.isValid() && !isFolder)
        actions.fill(menu, {"character.edit", "character.bench", "character.standalone", nullptr});
    if (isFolder) {
        actions.fill(menu, {"folder.new", "folder.rename", "folder.toggle", "folder.moveTo", nullptr,
                            "folder.delete"});
    } else if (book.id.isValid()) {
        actions.fill(menu, {"book.rename", "book.duplicate", "book.toggle", "book.settings", "folder.new",
                            nullptr, "book.chat", "book.statistics", "book.compare", "book.merge",
                            "book.makeTemplate", nullptr, "file.export", "link.file"});
        if (!book.character.isValid())
            actions.fill(menu, {"character.embed"});
        actions.fill(menu, {nullptr, "book.delete"});
    } else {
        actions.fill(menu, {"book.new", "character.new", "file.import", "link.open"});
    }
    menu->popup(m_ui->bookList->viewport()->mapToGlobal(position));
}

} // namespace lorewright
