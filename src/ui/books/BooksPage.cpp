#include "ui/books/BooksPage.h"

#include "ui_BooksPage.h"

#include "ui/editing/SelectionEditor.h"
#include "ui/editing/TemplatesPane.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/TabOrder.h"

#include <QShowEvent>

namespace lorewright {

namespace {

constexpr auto columnsKey = "books/columns";
constexpr auto rowsKey = "books/rows";
constexpr auto lastLibraryKey = "books/lastLibrary";
constexpr auto lastBookKey = "books/lastBook";
constexpr auto lastEntryKey = "books/lastEntry";

} // namespace

BooksPage::BooksPage(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(formOn<Ui::BooksPage>(this))
    , m_workspace(workspace)
    , m_books(workspace, BookListModel::Shelf::Live)
    , m_deletedBooks(workspace, BookListModel::Shelf::Deleted)
    , m_entries(workspace)
    , m_navigator(workspace, m_books, m_deletedBooks, m_ui->navigatorSlot)
    , m_characterStrip(workspace, m_navigator, m_ui->listSlot)
    , m_linkStrip(workspace, m_navigator, m_ui->listSlot)
    , m_list(workspace, m_entries, m_ui->listSlot)
    , m_editor(workspace, m_entries, m_ui->editorSlot)
    , m_bench(workspace, m_books, m_ui->benchSlot)
    , m_deleted(workspace, m_deletedBooks, m_ui->middle)
    , m_bookCommands(workspace, m_navigator, m_books)
    , m_transfers(workspace, m_navigator)
    , m_characterCommands(workspace, m_navigator, m_books)
    , m_linkCommands(workspace, m_navigator)
    , m_benchFiles(workspace, m_navigator)
    , m_entryCommands(workspace, m_entries, m_list, m_books)
    , m_bulkCommands(workspace, m_entries, m_list)
    , m_folderCommands(workspace, m_navigator, m_entries, m_list)
    , m_resourceFromEntry(workspace, m_list.view())
{
    m_ui->navigatorSlot->layout()->addWidget(&m_navigator);
    m_ui->listSlot->layout()->setSpacing(0);
    for (QWidget *strip : std::initializer_list<QWidget *>{&m_characterStrip, &m_linkStrip}) {
        strip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        m_ui->listSlot->layout()->addWidget(strip);
    }
    m_ui->listSlot->layout()->addWidget(&m_list);
    m_ui->editorSlot->layout()->addWidget(&m_editor);
    m_ui->benchSlot->layout()->addWidget(&m_bench);
    m_ui->middle->addWidget(&m_deleted);
    m_templates = new TemplatesPane(workspace, m_ui->middle);
    m_ui->middle->addWidget(m_templates);
    m_ui->firstBookButton->setIcon(themedIcon("plus"_L1, Color::OnAccent));
    bindButton(m_ui->firstBookButton, workspace.actions.action("book.new"));
    bindButton(m_ui->firstImportButton, workspace.actions.action("file.import"));
    bindButton(m_ui->sampleButton, workspace.actions.action("help.sample"));
    m_editor.setPlaceholderText(tr("Select an entry to edit it, or add one with New entry."));
    restoreLayout();

    connect(&m_navigator, &BookNavigator::choiceChanged, this, &BooksPage::showChoice);
    connect(&m_list.view(), &EntryListView::selectedEntriesChanged, this, &BooksPage::showSelection);
    connect(&m_list.view(), &EntryListView::activated, &m_editor, &EntryEditor::focusContent);
    connect(&m_entries, &EntryListModel::entriesChanged, this, &BooksPage::updateStatus);
    connect(&m_entryCommands, &EntryCommands::entryStarted, &m_editor, &EntryEditor::focusTitle);
    connect(&m_bench, &TestBench::entryChosen, this, &BooksPage::showEntry);
    connect(&m_editor, &EntryEditor::entryChosen, this, &BooksPage::showEntry);
    connect(&m_bench, &TestBench::fieldChosen, this, &BooksPage::showField);
    connect(&m_bulkCommands, &BulkCommands::fieldChosen, this, &BooksPage::showField);
    connect(m_templates, &TemplatesPane::bookMade, this, [this](BookId book) {
        m_navigator.open(book);
        m_navigator.startRenaming();
    });
    QAction *expand = workspace.actions.action("bench.expand");
    expand->setChecked(false);
    connect(expand, &QAction::toggled, m_ui->listSlot, &QWidget::setHidden);
    for (const char *needsList : {"entry.list", "entry.filter"})
        workspace.actions.handle(needsList, this, [expand] { expand->setChecked(false); });
    for (const char *shelf : {"book.templates", "book.deleted"})
        workspace.actions.handle(shelf, this, [this] { focusFirstView(*m_ui->middle->currentWidget()); });
    connect(&m_deleted, &DeletedBooksPane::restored, this, [this](BookId book) {
        m_navigator.open(book);
        m_list.view().setFocus();
    });
}

BooksPage::~BooksPage() = default;

void BooksPage::restoreLayout()
{
    const QSettings &preferences = m_workspace.preferences;
    m_ui->columns->setStretchFactor(1, 1);
    if (!m_ui->columns->restoreState(preferences.value(columnsKey).toByteArray()))
        m_ui->columns->setSizes({216, 600, 400});
    if (!m_ui->rows->restoreState(preferences.value(rowsKey).toByteArray()))
        m_ui->rows->setSizes({5400, 4600});
}

void BooksPage::rememberLayout() const
{
    QSettings &preferences = m_workspace.preferences;
    preferences.setValue(columnsKey, m_ui->columns->saveState());
    if (!m_ui->listSlot->isHidden())
        preferences.setValue(rowsKey, m_ui->rows->saveState());
    preferences.setValue(lastLibraryKey, m_workspace.library().path());
    preferences.setValue(lastBookKey, m_navigator.openBook().value());
    preferences.setValue(lastEntryKey, m_workspace.draft.openId().value());
}

void BooksPage::start()
{
    const QSettings &preferences = m_workspace.preferences;
    const bool sameLibrary = preferences.value(lastLibraryKey) == m_workspace.library().path();
    showChoice();
    m_navigator.open(BookId(sameLibrary ? preferences.value(lastBookKey).toLongLong() : 0));
    if (const EntryId entry(preferences.value(lastEntryKey).toLongLong()); sameLibrary && entry.isValid())
        m_list.reveal({entry});
    if (m_navigator.openBook().isValid())
        m_list.view().setFocus();
    else
        m_ui->firstBookButton->setFocus();
}

void BooksPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_ui->middle->currentWidget() == m_ui->noBooks && !event->spontaneous())
        m_ui->firstBookButton->setFocus();
}

void BooksPage::importFiles(const QStringList &paths)
{
    QStringList books;
    for (const QString &path : paths) {
        if (BenchFile::recognises(path))
            m_benchFiles.load(path);
        else
            books.append(path);
    }
    m_transfers.importFiles(books);
}

void BooksPage::showChoice()
{
    const BookId book = m_navigator.openBook();
    m_workspace.bench.setOpenBook(book);
    m_list.setBook(book);
    m_ui->editorSlot->setVisible(book.isValid());
    if (m_navigator.showsDeleted())
        m_ui->middle->setCurrentWidget(&m_deleted);
    else if (m_navigator.showsTemplates())
        m_ui->middle->setCurrentWidget(m_templates);
    else
        m_ui->middle->setCurrentWidget(book.isValid() ? static_cast<QWidget *>(m_ui->rows) : m_ui->noBooks);
    if (m_ui->noBooks->isVisible())
        m_ui->firstBookButton->setFocus();
}

void BooksPage::showSelection()
{
    const QList<EntryId> selected = m_list.view().selectedEntries();
    m_workspace.draft.open(selected.size() == 1 ? selected.first() : EntryId());
    const bool several = selected.size() > 1;
    // Its fifty controls are not worth making before they are needed.
    if (several && !m_selectionEditor) {
        m_selectionEditor = new SelectionEditor(m_workspace, m_ui->editorSlot);
        m_ui->editorSlot->layout()->addWidget(m_selectionEditor);
    }
    m_editor.setVisible(!several);
    if (m_selectionEditor) {
        m_selectionEditor->setEntries(several ? selected : QList<EntryId>());
        m_selectionEditor->setVisible(several);
    }
    updateStatus();
}

void BooksPage::showEntry(BookId book, EntryId entry)
{
    m_navigator.open(book);
    m_list.reveal({entry});
    // Or Delete would now mean the book.
    if (entry.isValid() && m_navigator.isAncestorOf(window()->focusWidget()))
        m_list.view().setFocus();
}

void BooksPage::showField(BookId book, EntryId entry, const EntryField *field)
{
    showEntry(book, entry);
    const auto show = [this, entry, field] {
        if (field && m_workspace.draft.openId() == entry)
            m_editor.showField(*field);
    };
    if (m_entries.hasBook())
        show();
    else
        connect(&m_entries, &EntryListModel::loaded, this, show, Qt::SingleShotConnection);
}

void BooksPage::showStep(const ReplayedStep &step)
{
    if (!m_books.indexOf(step.book).isValid())
        return;
    m_navigator.open(step.book);
    // After a drag is undone, the dragged entries stay selected, and not all that made room for them.
    const QList<EntryId> selected = m_list.view().selectedEntries();
    m_list.reveal(step.entries.size() > 1 && step.entries.contains(selected.value(0)) ? selected
                                                                                      : step.entries);
}

void BooksPage::updateStatus()
{
    const Profile profile = m_entries.profile();
    qint64 all = 0;
    qint64 alwaysOn = 0;
    for (const EntrySummary &entry : m_entries.entries()) {
        const qint64 tokens = estimateTokens(profile, entry.size);
        all += tokens;
        alwaysOn += entry.activation == Activation::Always && m_entries.isOn(entry) ? tokens : 0;
    }
    QStringList parts;
    if (const QList<int> rows = m_list.view().selectedRows(); rows.size() > 1) {
        qint64 selected = 0;
        for (const int row : rows)
            selected += estimateTokens(profile, m_entries.entryAt(row)->size);
        parts += tr("%Ln selected, with %L1 tokens", nullptr, int(rows.size())).arg(selected);
    }
    const auto count = int(m_entries.entries().size());
    parts += m_entries.visibleCount() < count
                 ? tr("%L1 of %Ln entries", nullptr, count).arg(m_entries.visibleCount())
                 : tr("%Ln entries", nullptr, count);
    parts += profile == Profile::Classic ? tr("%L1 tokens").arg(all)
                                         : tr("%L1 tokens, %L2 of them always on").arg(all).arg(alwaysOn);
    if (m_entries.isLoading() && count == 0)
        parts = {tr("Opening the book…")};
    emit statusChanged(m_entries.book().isValid() ? parts.join(u"      ") : QString());
}

} // namespace lorewright
