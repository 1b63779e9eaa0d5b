#include "ui/books/TestBench.h"

#include "ui_TestBench.h"

#include "core/Unicode.h"
#include "ui/books/ScanSettingsDialog.h"
#include "ui/story/BenchStoryDialog.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TabOrder.h"
#include "ui/workbench/WhyNotStrip.h"
#include "ui/workbench/WorkbenchTabs.h"

#include <QClipboard>
#include <QMenu>
#include <QTabBar>

namespace lorewright {

TestBench::TestBench(Workspace &workspace, const BookListModel &books, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::TestBench>())
    , m_workspace(workspace)
    , m_books(books)
{
    m_ui->setupUi(this);
    m_ui->rollButton->setIcon(themedIcon("dice"_L1, Color::AccentText));
    setUpMenus();
    setUpReasons();
    setUpWorkbench();

    const ActionRegistry &actions = workspace.actions;
    bindButton(m_ui->copyPromptButton, actions.action("bench.copy"));
    actions.handle("bench.copy", this, [this] {
        QGuiApplication::clipboard()->setText(m_workspace.bench.result().promptText());
        m_workspace.notices.showToast({tr("Copied the prompt.")});
    });
    actions.handle("bench.focus", this, [this] {
        m_ui->tabs->setCurrentWidget(m_ui->benchTab);
        m_ui->chat->focusNewest();
    });
    bindButton(m_ui->storyButton, actions.action("bench.story"));
    actions.handle("bench.story", this, [this] {
        if (!m_storyDialog)
            m_storyDialog = new BenchStoryDialog(m_workspace.bench, this);
        m_storyDialog->show();
        m_storyDialog->activateWindow();
    });
    actions.handle("bench.settings", this, [this] { openSettings(false); });
    actions.handle("profile.sillytavern", this,
                   [this] { change([](Bench &bench) { bench.settings.profile = Profile::SillyTavern; }); });
    actions.handle("profile.classic", this,
                   [this] { change([](Bench &bench) { bench.settings.profile = Profile::Classic; }); });

    connect(m_ui->chat, &ChatEditor::edited, this,
            [this] { change([this](Bench &bench) { bench.turn.chat = m_ui->chat->chat(); }); });
    connect(m_ui->chat, &ChatEditor::shownMessagesChanged, this, &TestBench::showResult);
    connect(m_ui->rollButton, &QToolButton::clicked, this,
            [this] { change([](Bench &bench) { ++bench.seed; }); });
    connect(m_ui->chat, &ChatEditor::messageRemoved, this, [this](qsizetype index, const Message &message) {
        const auto putBack = [this, index, message] {
            change([&](Bench &bench) {
                bench.turn.chat.insert(std::min(index, bench.turn.chat.size()), message);
            });
        };
        m_workspace.notices.showToast({tr("Removed the message."), {{tr("Put it back"), putBack}}});
    });
    connect(&workspace.bench, &BenchRunner::benchChanged, this, &TestBench::showBench);
    connect(&workspace.bench, &BenchRunner::resultChanged, this, &TestBench::showResult);
    connect(&workspace.draft, &EntryDraft::changed, this, &TestBench::followOpenEntry);
    showBench();
    showResult();
}

TestBench::~TestBench() = default;

void TestBench::setUpMenus()
{
    auto *corner = new QWidget(m_ui->tabs);
    auto *layout = new QHBoxLayout(corner);
    layout->setContentsMargins(0, 3, 0, 3);
    layout->setSpacing(2);
    const auto addMenuButton = [&](const char *name, const QString &purpose) {
        auto *button = new QToolButton(corner);
        button->setObjectName(name);
        button->setToolTip(purpose);
        button->setAccessibleDescription(purpose);
        button->setProperty("look", u"menu"_s);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        layout->addWidget(button);
        return button;
    };
    m_profileButton = addMenuButton("profileButton", tr("The rules to scan by, and their settings"));
    m_booksButton = addMenuButton("scannedBooksButton", tr("The books to scan"));
    m_profileButton->setIcon(themedIcon("settings"_L1, Color::Secondary));
    m_booksButton->setIcon(themedIcon("book"_L1, Color::Secondary));
    m_workspace.actions.fill(m_profileButton->menu(),
                             {"profile.sillytavern", "profile.classic", nullptr, "bench.settings",
                              "bench.story", "bench.loadSettings", nullptr, "bench.loadChat",
                              "bench.saveChat", "bench.saveTest"});
    connect(m_booksButton->menu(), &QMenu::aboutToShow, this, [this] { listBooks(m_booksButton->menu()); });
    auto *expand = new QToolButton(corner);
    expand->setDefaultAction(m_workspace.actions.action("bench.expand"));
    layout->addWidget(expand);
    m_ui->tabs->setCornerWidget(corner);
}

void TestBench::setUpReasons()
{
    QTreeView *view = m_ui->reasons;
    view->setModel(&m_reasons);
    view->setItemDelegate(new FlatDelegate(9, Color::Selection, this));
    view->viewport()->setAttribute(Qt::WA_Hover);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    view->header()->setStretchLastSection(false);
    view->header()->setSectionResizeMode(ReasonListModel::ReasonColumn, QHeaderView::Stretch);
    view->header()->resizeSection(ReasonListModel::TokensColumn, 7 * digit);

    const auto choose = [this](const EntryLabel &entry) { emit entryChosen(entry.book, entry.id); };
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated})
        connect(view, signal, this,
                [this, choose](const QModelIndex &index) { choose(m_reasons.entryAt(index.row())); });
    connect(m_ui->budgetBar, &BudgetBar::entryClicked, this, choose);
}

void TestBench::setUpWorkbench()
{
    auto *whyNot = new WhyNotStrip(m_workspace, m_ui->benchTab);
    m_ui->whySlot->addWidget(whyNot);
    putInTabOrderAfter(m_ui->reasons, whyNot);
    m_ui->chat->offerForSelection(m_workspace.actions.action("entry.fromText"));
    connect(new WorkbenchTabs(m_workspace, m_ui->tabs), &WorkbenchTabs::fieldChosen, this,
            &TestBench::fieldChosen);
    connect(&m_workspace.workbench, &Workbench::checked, this, &TestBench::fitMenuButtons);
    connect(&m_workspace.workbench, &Workbench::nearMissesChanged, this, &TestBench::showReasons);
    connect(m_ui->prompt, &PromptView::entryClicked, this, [this](EntryId id) {
        for (const TraceItem &item : m_workspace.bench.result().activated()) {
            if (item.entry.id == id)
                emit entryChosen(item.entry.book, id);
        }
    });
}

void TestBench::change(const std::function<void(Bench &)> &edit)
{
    Bench bench = m_workspace.bench.bench();
    edit(bench);
    m_workspace.bench.setBench(bench);
}

QList<BookSummary> TestBench::scannedBooks() const
{
    QList<BookSummary> books = m_books.books();
    const QList<BookId> ids = m_workspace.bench.bench().scannedWith(m_workspace.bench.openBook());
    books.removeIf([&ids](const BookSummary &book) { return !ids.contains(book.id); });
    return books;
}

void TestBench::listBooks(QMenu *menu)
{
    menu->clear();
    const QList<BookId> scanned = m_workspace.bench.bench().scannedWith(m_workspace.bench.openBook());
    for (const BookSummary &book : m_books.books()) {
        const bool isOpen = book.id == m_workspace.bench.openBook();
        QAction *item = menu->addAction(isOpen ? tr("%1 (open)").arg(plainMenuText(book.shownName()))
                                               : plainMenuText(book.shownName()));
        item->setCheckable(true);
        item->setChecked(scanned.contains(book.id));
        item->setEnabled(!isOpen);
        connect(item, &QAction::triggered, this, [this, id = book.id](bool on) {
            change([&](Bench &bench) { bench.setScannedWith(m_workspace.bench.openBook(), id, on); });
        });
    }
    menu->addSeparator();
    menu->addAction(tr("Scopes and Priorities…"), this, [this] { openSettings(true); });
}

void TestBench::openSettings(bool atBooks)
{
    auto *dialog = new ScanSettingsDialog(m_workspace.bench.bench(), scannedBooks(), this);
    dialog->askBeforeDiscarding(m_workspace.prompts);
    if (atBooks)
        dialog->showBooks();
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_workspace.bench.setBench(dialog->bench()); });
    dialog->open();
}

void TestBench::showBench()
{
    const bool classic = m_workspace.bench.profile() == Profile::Classic;
    m_workspace.actions.action(classic ? "profile.classic" : "profile.sillytavern")->setChecked(true);
    m_profileButton->setText(classic ? tr("Classic rules") : tr("SillyTavern rules"));
    m_ui->chat->setChat(m_workspace.bench.bench().turn.chat);
    const QString story = m_workspace.bench.bench().turn.story.summary();
    m_ui->storyButton->setText(
        story.isEmpty() ? tr("Story") : tr("Story: %1").arg(plainMenuText(unicode::excerpt(story, 22))));
}

void TestBench::showResult()
{
    const ScanResult &result = m_workspace.bench.result();
    const QList<BookSummary> books = scannedBooks();
    m_booksButton->setText(tr("%n book(s)", nullptr, int(books.size())));
    m_ui->budgetBar->setResult(result);
    m_ui->budgetText->setText(
        result.budget
            ? tr("%L1 of %L2 tokens (%3)")
                  .arg(result.tokensUsed)
                  .arg(*result.budget)
                  .arg(result.counter.label())
            : tr("%Ln token(s) (%1), no limit", nullptr, int(result.tokensUsed)).arg(result.counter.label()));
    m_ui->budgetText->setToolTip(plainToolTip(result.counter.describe()));
    m_ui->budgetBar->setAccessibleDescription(m_ui->budgetText->text());
    m_ui->overBudget->setVisible(result.tokensUsed > result.budget.value_or(result.tokensUsed));
    m_ui->rollButton->setVisible(result.usedChance);
    m_workspace.actions.setEnabled({"bench.copy"}, !result.prompt.isEmpty());
    m_ui->prompt->setPrompt(result.prompt);
    showReasons();
}

void TestBench::showReasons()
{
    const ScanResult &result = m_workspace.bench.result();
    const QList<BookSummary> books = scannedBooks();
    m_ui->chat->markKeys(result, m_workspace.workbench.nearMisses());
    QHash<BookId, QString> names;
    for (const BookSummary &book : books)
        names.insert(book.id, book.shownName());
    m_reasons.setBookNames(names);
    m_reasons.setResult(result, books.size() > 1, m_workspace.workbench.nearMisses());
    fitEntryColumn();
    const ScanSettings &settings = m_workspace.bench.bench().settings;
    if (std::ranges::none_of(books, &BookSummary::enabled))
        m_ui->nothingActivated->setText(tr("No book that is scanned is switched on."));
    else if (settings.profile == Profile::Classic && !settings.classic.enabled)
        m_ui->nothingActivated->setText(tr("Lore is switched off in Scan Settings."));
    else
        m_ui->nothingActivated->setText(tr("Nothing is activated. Type one of an entry’s keys above."));
    m_ui->outcome->setCurrentWidget(m_reasons.rowCount() > 0 ? static_cast<QWidget *>(m_ui->reasons)
                                                             : m_ui->nothingActivated);
    followOpenEntry();
}

void TestBench::followOpenEntry()
{
    const EntryId open = m_workspace.draft.openId();
    m_ui->budgetBar->setHighlighted(open);
    QItemSelection rows;
    for (int row = 0; row < m_reasons.rowCount(); ++row) {
        if (m_reasons.entryAt(row).id == open)
            rows.select(m_reasons.index(row, 0), m_reasons.index(row, ReasonListModel::ColumnCount - 1));
    }
    m_ui->reasons->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (std::exchange(m_followed, open) != open && !rows.isEmpty()) {
        m_ui->reasons->selectionModel()->setCurrentIndex(rows.first().topLeft(),
                                                         QItemSelectionModel::NoUpdate);
        m_ui->reasons->scrollTo(rows.first().topLeft());
    }
}

void TestBench::fitEntryColumn()
{
    constexpr int iconAndPadding = 44;
    constexpr int rowsMeasured = 50;
    int widest = 0;
    for (int row = 0; row < std::min(m_reasons.rowCount(), rowsMeasured); ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_reasons.entryAt(row).name));
    m_ui->reasons->setColumnWidth(ReasonListModel::EntryColumn,
                                  std::clamp(widest + iconAndPadding, width() / 5, width() * 2 / 5));
}

void TestBench::fitMenuButtons()
{
    // Where the tabs need the room, these two are only icons.
    const auto showAs = [this](Qt::ToolButtonStyle style) {
        int needed = m_ui->tabs->tabBar()->sizeHint().width() + 3 * fontMetrics().height();
        for (QToolButton *button : {m_profileButton, m_booksButton}) {
            button->setToolButtonStyle(style);
            needed += button->sizeHint().width();
        }
        return needed;
    };
    if (showAs(Qt::ToolButtonTextOnly) > m_ui->tabs->width())
        showAs(Qt::ToolButtonIconOnly);
}

void TestBench::changeEvent(QEvent *event)
{
    // The marks and headings have their colours worked in.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &TestBench::showResult, Qt::QueuedConnection);
    QFrame::changeEvent(event);
}

void TestBench::resizeEvent(QResizeEvent *event)
{
    QFrame::resizeEvent(event);
    m_ui->chat->updateGeometry();
    fitMenuButtons();
    fitEntryColumn();
}

} // namespace lorewright
