#include "ui/books/DeletedBooksPane.h"

#include "ui_DeletedBooksPane.h"

#include "services/BookEditing.h"
#include "ui/widgets/FlatDelegate.h"

namespace lorewright {

DeletedBooksPane::DeletedBooksPane(Workspace &workspace, BookListModel &deleted, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::DeletedBooksPane>())
    , m_workspace(workspace)
    , m_deleted(deleted)
{
    m_ui->setupUi(this);
    m_ui->deletedList->setModel(&deleted);
    m_ui->deletedList->setItemDelegate(new FlatDelegate(16, Color::Selection, this));
    connect(&deleted, &BookListModel::modelReset, this, &DeletedBooksPane::refresh);
    connect(m_ui->restoreButton, &QPushButton::clicked, this, &DeletedBooksPane::restore);
    connect(m_ui->purgeButton, &QPushButton::clicked, this, &DeletedBooksPane::purge);
    refresh();
}

DeletedBooksPane::~DeletedBooksPane() = default;

BookSummary DeletedBooksPane::current() const
{
    return m_deleted.bookAt(m_ui->deletedList->currentIndex());
}

void DeletedBooksPane::refresh()
{
    const bool any = m_deleted.rowCount() > 0;
    m_ui->explanation->setText(
        any ? tr("A deleted book keeps its entries until you purge it.")
            : tr("There are none. A book that you delete waits here until you restore or purge it."));
    m_ui->restoreButton->setEnabled(any);
    m_ui->purgeButton->setEnabled(any);
    m_ui->deletedList->setCurrentIndex(m_deleted.index(0));
}

void DeletedBooksPane::restore()
{
    const BookSummary book = current();
    m_workspace.write(
        1, this, [id = book.id](Library &library) { return BookEditing(library).restore(id); },
        [this, book](const QString &name) {
            emit restored(book.id);
            m_workspace.offerUndo(
                name == book.name
                    ? tr("Restored “%1”.").arg(book.shownName())
                    : tr("Restored the book as “%1”, because “%2” is in use.").arg(name, book.name));
        });
}

void DeletedBooksPane::purge()
{
    const BookSummary book = current();
    const QString question = tr("Erase “%1”, its %Ln entries and their history for good? This cannot be "
                                "undone. The library’s backups keep it until they are deleted.",
                                nullptr, int(book.entryCount));
    if (!m_workspace.prompts.confirm(this, question.arg(book.shownName()), tr("Purge")))
        return;
    m_ui->deletedList->setFocus();
    m_workspace.runTask(
        tr("Purging…"), this,
        [id = book.id](Library &library, const Progress &) { return library.purgeBook(id); },
        [this, name = book.shownName()] { m_workspace.notices.showToast({tr("Purged “%1”.").arg(name)}); });
}

} // namespace lorewright
