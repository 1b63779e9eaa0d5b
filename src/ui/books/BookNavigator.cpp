#include "ui/books/BookNavigator.h"

#include "ui_BookNavigator.h"

#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"

#include <QMenu>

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

BookNavigator::BookNavigator(Workspace &workspace, BookListModel &books, const BookListModel &deleted)
    : m_ui(std::make_unique<Ui::BookNavigator>())
    , m_workspace(workspace)
    , m_books(books)
{
    m_ui->setupUi(this);
    const ActionRegistry &actions = workspace.actions;
    m_ui->findButton->setIcon(themedIcon("search"_L1, Color::Secondary));
    m_ui->deletedButton->setIcon(themedIcon("trash"_L1));
    bindButton(m_ui->findButton, actions.action("find.anything"));
    bindButton(m_ui->newBookButton, actions.action("book.new"));
    bindButton(m_ui->deletedButton, actions.action("book.deleted"));
    addNoteAtRight(m_ui->findButton)
        ->setText(actions.action("find.anything")->shortcut().toString(QKeySequence::NativeText));
    const auto countDeleted = [&deleted, note = addNoteAtRight(m_ui->deletedButton)] {
        note->setText(deleted.rowCount() > 0 ? QLocale().toString(deleted.rowCount()) : QString());
    };
    connect(&deleted, &BookListModel::modelReset, this, countDeleted);
    countDeleted();

    QListView *list = m_ui->bookList;
    list->setModel(&books);
    list->addActions({actions.action("book.rename"), actions.action("book.delete")});
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, list] {
        if (const QModelIndexList selected = list->selectionModel()->selectedIndexes(); !selected.isEmpty())
            choose(m_books.bookAt(selected.first()).id, false);
    });
    connect(list, &QWidget::customContextMenuRequested, this, &BookNavigator::showContextMenu);
    connect(&books, &BookListModel::modelReset, this, [this] {
        // If the open book has gone, the one that took its place is opened.
        const QModelIndex neighbour = m_books.index(std::min(m_openRow, m_books.rowCount() - 1));
        if (!m_showsDeleted)
            open(m_books.indexOf(m_openBook).isValid() ? m_openBook : m_books.bookAt(neighbour).id);
    });

    actions.handle("book.deleted", this, &BookNavigator::showDeleted);
    actions.handle("book.rename", this, &BookNavigator::startRenaming);
    actions.handle("book.next", this, [this] { step(+1); });
    actions.handle("book.previous", this, [this] { step(-1); });
}

BookNavigator::~BookNavigator() = default;

void BookNavigator::open(BookId book)
{
    const QModelIndex index = m_books.indexOf(book).isValid() ? m_books.indexOf(book) : m_books.index(0);
    m_ui->bookList->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    choose(m_books.bookAt(index).id, false);
}

void BookNavigator::showDeleted()
{
    m_ui->bookList->clearSelection();
    choose({}, true);
}

void BookNavigator::choose(BookId book, bool deleted)
{
    m_ui->deletedButton->setChecked(deleted);
    m_openRow = std::max(0, m_books.indexOf(book).row());
    if (book == m_openBook && deleted == m_showsDeleted)
        return;
    m_openBook = book;
    m_showsDeleted = deleted;
    emit choiceChanged();
}

void BookNavigator::startRenaming()
{
    m_ui->bookList->setFocus();
    m_ui->bookList->edit(m_books.indexOf(m_openBook));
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
    const BookSummary book = m_books.bookAt(m_ui->bookList->indexAt(position));
    if (book.character.isValid())
        actions.fill(menu, {"character.edit", "character.bench", "character.standalone", nullptr});
    if (book.id.isValid()) {
        actions.fill(menu, {"book.rename", "book.duplicate", "book.toggle", "book.settings", nullptr,
                            "file.export", "link.file"});
        if (!book.character.isValid())
            actions.fill(menu, {"character.embed"});
        actions.fill(menu, {nullptr, "book.delete"});
    } else {
        actions.fill(menu, {"book.new", "character.new", "file.import", "link.open"});
    }
    menu->popup(m_ui->bookList->viewport()->mapToGlobal(position));
}

} // namespace lorewright
