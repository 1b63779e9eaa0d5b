#include "ui/books/EntryCommands.h"

#include "core/Unicode.h"
#include "services/EntryEditing.h"
#include "ui/widgets/Painting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace lorewright {

namespace {

/// Private notes move with their entries, but are not in the text that other programs paste.
constexpr auto withNotesType = "application/x-lorewright-entries"_L1;

} // namespace

EntryCommands::EntryCommands(Workspace &workspace, EntryListModel &model, EntryListPane &pane,
                             const BookListModel &books)
    : m_workspace(workspace)
    , m_model(model)
    , m_pane(pane)
    , m_books(books)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("entry.new", this, &EntryCommands::add);
    actions.handle("entry.duplicate", this, &EntryCommands::duplicate);
    actions.handle("entry.toggle", this, &EntryCommands::toggle);
    actions.handle("entry.delete", this, [this] {
        remove(selected(), tr("Deleted %Ln entries.", nullptr, int(selected().size())));
    });
    actions.handle("entry.up", this, [this] { move(-1); });
    actions.handle("entry.down", this, [this] { move(+1); });
    actions.handle("entry.paste", this, &EntryCommands::paste);
    actions.handle("entry.copy", this, [this] {
        copy([this](const QList<EntryId> &ids) {
            m_workspace.notices.showToast({tr("Copied %Ln entries.", nullptr, int(ids.size()))});
        });
    });
    actions.handle("entry.cut", this, [this] {
        copy([this](const QList<EntryId> &ids) {
            remove(ids, tr("Cut %Ln entries.", nullptr, int(ids.size())));
        });
    });
    actions.action("entry.moveTo")->setMenu(&m_bookMenu);
    connect(&m_bookMenu, &QMenu::aboutToShow, this, &EntryCommands::listOtherBooks);
    connect(&books, &BookListModel::modelReset, this, &EntryCommands::updateActions);

    EntryListView &view = pane.view();
    for (const char *id : {"entry.toggle", "entry.delete", "entry.cut", "entry.copy"})
        view.addAction(actions.action(id));
    connect(&view, &QWidget::customContextMenuRequested, this, &EntryCommands::showContextMenu);
    connect(&view, &EntryListView::selectedEntriesChanged, this, &EntryCommands::updateActions);
    connect(&model, &EntryListModel::entriesChanged, this, &EntryCommands::updateActions);
    connect(&books, &BookListModel::entriesDropped, this, &EntryCommands::sendToBook);
    updateActions();
}

void EntryCommands::updateActions()
{
    const ActionRegistry &actions = m_workspace.actions;
    const bool any = m_pane.view().hasSelectedEntry();
    actions.setEnabled({"entry.filter", "entry.list", "bench.focus"}, m_model.book().isValid());
    actions.setEnabled({"entry.new", "entry.paste"}, m_model.hasBook());
    actions.setEnabled({"entry.duplicate", "entry.toggle", "entry.delete", "entry.cut", "entry.copy"}, any);
    actions.setEnabled({"entry.moveTo"}, any && m_books.rowCount() > 1);
    actions.setEnabled({"entry.up", "entry.down"}, any && m_model.sorting().followsPrompt());
}

void EntryCommands::add()
{
    // It goes where the selected entry is, if the model gets that one.
    const EntrySummary *beside = m_model.entryAt(m_pane.view().selectedRows().value(0, -1));
    const bool placed = beside && beside->placement.under(Profile::SillyTavern).position != Position::Nowhere;
    Entry entry = newEntryFor(m_model.entries(), placed ? beside->placement : Placement());
    if (!m_model.folder().isEmpty())
        entry.folder = m_model.folder();
    m_workspace.write(
        1, this,
        [book = m_model.book(), entry](Library &library) { return EntryEditing(library).add(book, entry); },
        [this](const QList<EntryId> &added) {
            m_pane.reveal(added);
            if (selected() == added)
                emit entryStarted();
        });
}

void EntryCommands::duplicate()
{
    const QList<EntryId> ids = selected();
    m_workspace.write(
        ids.size(), this,
        [book = m_model.book(), ids](Library &library) { return EntryEditing(library).duplicate(book, ids); },
        [this, typedSince = m_workspace.watchTyping()](const QList<EntryId> &copies) {
            if (!typedSince())
                m_pane.reveal(copies);
        });
}

void EntryCommands::toggle()
{
    const QList<int> rows = m_pane.view().selectedRows();
    const bool allOn = std::ranges::all_of(rows, [this](int row) { return m_model.entryAt(row)->enabled; });
    m_workspace.write(
        rows.size(), this,
        [ids = selected(), allOn](Library &library) { return EntryEditing(library).setEnabled(ids, !allOn); },
        [] {});
}

void EntryCommands::remove(const QList<EntryId> &ids, const QString &done)
{
    m_workspace.write(
        ids.size(), this, [ids](Library &library) { return EntryEditing(library).remove(ids); },
        [this, done] { m_workspace.offerUndo(done); });
}

void EntryCommands::move(int direction)
{
    const QList<int> rows = m_pane.view().selectedRows();
    const QList<EntryId> ids = selected();
    if (rows.isEmpty())
        return;
    m_model.moveAbove(ids, direction < 0 ? rows.first() - 1 : rows.last() + 2);
}

void EntryCommands::copy(const std::function<void(const QList<EntryId> &)> &then)
{
    m_workspace.draft.commit();
    if (m_workspace.draft.hasFailed()) {
        m_workspace.notices.showProblem({tr("Nothing was copied, because an edit is not saved yet.")});
        return;
    }
    // It only reads, but queues up with the writes, so that the copy has every edit made so far.
    const QList<EntryId> ids = selected();
    m_workspace.write(
        ids.size(), this,
        [ids](const Library &library) -> Result<std::pair<QString, QByteArray>> {
            LW_TRY(const QByteArray forOthers, EntryEditing::copy(library, ids));
            LW_TRY(const QByteArray whole, EntryEditing::copy(library, ids, EntryEditing::Notes::With));
            return std::pair(unicode::fromUtf8(forOthers), whole);
        },
        [ids, then](const std::pair<QString, QByteArray> &worldFiles) {
            auto *data = new QMimeData;
            data->setText(worldFiles.first);
            data->setData(withNotesType, worldFiles.second);
            QGuiApplication::clipboard()->setMimeData(data);
            then(ids);
        });
}

void EntryCommands::paste()
{
    constexpr qsizetype usualEntryBytes = 1500;
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const QByteArray worldFile = data && data->hasFormat(withNotesType)
                                     ? data->data(withNotesType)
                                     : unicode::toUtf8(QGuiApplication::clipboard()->text());
    m_workspace.write(
        worldFile.size() / usualEntryBytes, this,
        [book = m_model.book(), worldFile, folder = m_model.folder()](Library &library) {
            return EntryEditing(library).paste(book, worldFile, folder);
        },
        [this, typedSince = m_workspace.watchTyping()](const QList<EntryId> &pasted) {
            if (typedSince())
                return;
            m_pane.reveal(pasted);
            m_workspace.offerUndo(tr("Pasted %Ln entries.", nullptr, int(pasted.size())));
        });
}

void EntryCommands::sendToBook(const QList<EntryId> &entries, BookId book, Qt::DropAction action)
{
    const bool copying = action == Qt::CopyAction;
    const auto count = int(entries.size());
    const QString done = (copying ? tr("Copied %Ln entries to “%1”.", nullptr, count)
                                  : tr("Moved %Ln entries to “%1”.", nullptr, count))
                             .arg(m_books.bookAt(m_books.indexOf(book)).shownName());
    m_workspace.write(
        count, this,
        [entries, book, copying](Library &library) {
            EntryEditing editing(library);
            return copying ? editing.copyToBook(entries, book) : editing.moveToBook(entries, book);
        },
        [this, done] { m_workspace.offerUndo(done); });
}

void EntryCommands::listOtherBooks()
{
    m_bookMenu.clear();
    for (const BookSummary &book : m_books.books()) {
        if (book.id != m_model.book())
            m_bookMenu.addAction(plainMenuText(book.shownName()), this,
                                 [this, id = book.id] { sendToBook(selected(), id, Qt::MoveAction); });
    }
}

void EntryCommands::showContextMenu(const QPoint &position)
{
    auto *menu = new QMenu(&m_pane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_workspace.actions.fill(menu, {"entry.new",
                                    "entry.duplicate",
                                    "entry.toggle",
                                    nullptr,
                                    "entry.cut",
                                    "entry.copy",
                                    "entry.paste",
                                    nullptr,
                                    "entry.up",
                                    "entry.down",
                                    "entry.toFolder",
                                    "entry.moveTo",
                                    "entry.split",
                                    "entry.toResource",
                                    nullptr,
                                    "entry.lock",
                                    "entry.history",
                                    "entry.similar",
                                    "assist.plainKeys",
                                    nullptr,
                                    "entry.delete"});
    menu->popup(m_pane.view().viewport()->mapToGlobal(position));
}

} // namespace lorewright
