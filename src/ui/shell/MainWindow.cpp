#include "ui/shell/MainWindow.h"

#include "ui_MainWindow.h"

#include "core/Files.h"
#include "services/Installation.h"
#include "storage/RuleStore.h"
#include "ui/assistant/AssistantPage.h"
#include "ui/bible/BiblePage.h"
#include "ui/books/BooksPage.h"
#include "ui/chat/ChatPage.h"
#include "ui/rules/RulesPage.h"
#include "ui/search/MeaningStatus.h"
#include "ui/shell/BackupCommands.h"
#include "ui/shell/Commands.h"
#include "ui/shell/Help.h"
#include "ui/shell/HistoryCommands.h"
#include "ui/shell/QuickFind.h"
#include "ui/shell/SaveStatus.h"
#include "ui/shell/SettingsDialog.h"
#include "ui/shell/TextZoom.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Icons.h"

#include <QCloseEvent>
#include <QDir>
#include <QScreen>
#include <QStatusBar>

namespace lorewright {

namespace {

constexpr auto recentKey = "recentLibraries";
constexpr auto pageKey = "window/page";
constexpr auto themeKey = "theme";
constexpr auto geometryKey = "window/geometry";
constexpr qsizetype recentKept = 10;

struct PageActions {
    Page page;
    const char *show;
    const char *focus;
};

/// In the order of Page.
constexpr auto pageActions =
    std::to_array<PageActions>({{Page::Books, "page.books", "entry.list"},
                                {Page::Bible, "page.bible", "bible.tree"},
                                {Page::Rules, "page.rules", "rules.search"},
                                {Page::Chat, "page.chat", "chat.focus"},
                                {Page::Assistant, "page.assistant", "assistant.focus"}});

bool needsLibrary(const QAction &action)
{
    const QString group = action.objectName().section(u'.', 0, 0);
    return action.objectName() == u"help.sample"
           || !QStringList{u"library"_s, u"window"_s, u"theme"_s, u"help"_s, u"zoom"_s}.contains(group);
}

} // namespace

MainWindow::MainWindow(QSettings &preferences, UserPrompts &prompts, const Theme &theme)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_preferences(preferences)
    , m_prompts(prompts)
    , m_theme(theme)
{
    declareCommands(m_actions);
    connectThemes();
    m_ui->setupUi(this);
    setWindowIcon(QIcon(u":/icons/lorewright.svg"_s));
    m_ui->booksButton->setIcon(themedIcon("book"_L1, Color::AccentText));
    m_ui->bibleButton->setIcon(themedIcon("bible"_L1, Color::AccentText));
    m_ui->rulesButton->setIcon(themedIcon("rules"_L1, Color::AccentText));
    m_ui->chatButton->setIcon(themedIcon("chat"_L1, Color::AccentText));
    m_ui->assistantButton->setIcon(themedIcon("assistant"_L1, Color::AccentText));
    m_notices = new Notices(m_ui->banners, m_ui->stage, statusBar(), this);

    m_backups = std::make_unique<BackupCommands>(
        *this, *m_notices, m_prompts,
        BackupCommands::Holder{std::bind_front(&MainWindow::releaseLibrary, this),
                               std::bind_front(&MainWindow::openLibrary, this)});

    statusBar()->setSizeGripEnabled(false);
    for (const auto &[label, name] : {std::pair{&m_pageStatus, "pageStatus"},
                                      {&m_bibleStatus, "bibleStatus"},
                                      {&m_rulesStatus, "rulesStatus"},
                                      {&m_chatStatus, "chatStatus"}}) {
        *label = new QLabel(this);
        (*label)->setObjectName(name);
        (*label)->setTextFormat(Qt::PlainText);
        statusBar()->addPermanentWidget(*label);
    }

    m_recentMenu = buildMenus(menuBar(), m_actions);
    m_recentMenu->setObjectName("recentLibraries");
    connectLibraryCommands();
    connectHelpCommands();
    new TextZoom(*this, m_actions, m_preferences);
    showCommandsOf(Page::Books, menuBar(), m_actions);
    closeLibrary();
    listRecentLibraries();

    connect(&m_input, &WindowInput::filesDropped, this, &MainWindow::takeFiles);
    // The title bar needs room too.
    if (!restoreGeometry(m_preferences.value(geometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - QSize(16, 48)));
}

MainWindow::~MainWindow()
{
    closeLibrary();
}

void MainWindow::connectThemes()
{
    const QString chosen = m_preferences.value(themeKey).toString();
    ThemeChoice current = ThemeChoice::System;
    for (const auto &[id, choice] : {std::pair{"theme.system", ThemeChoice::System},
                                     {"theme.light", ThemeChoice::Light},
                                     {"theme.dark", ThemeChoice::Dark}}) {
        QAction *action = m_actions.action(id);
        if (choice == ThemeChoice::System || action->objectName() == chosen) {
            action->setChecked(true);
            current = choice;
        }
        connect(action, &QAction::triggered, this, [this, action, theme = choice] {
            m_preferences.setValue(themeKey, action->objectName());
            m_theme.apply(theme);
        });
    }
    m_theme.apply(current);
}

void MainWindow::connectLibraryCommands()
{
    m_actions.handle("library.new", this, &MainWindow::createLibrary);
    m_actions.handle("library.open", this, [this] {
        if (const QString path = m_prompts.libraryToOpen(this); !path.isEmpty())
            openExistingLibrary(path);
    });
    m_actions.handle("library.default", this, &MainWindow::openDefaultLibrary);
    m_actions.handle("library.save", this, &MainWindow::saveNow);
    m_actions.handle("window.quit", this, &MainWindow::close);
    m_actions.handle("find.anything", this, [this] {
        auto *find = new QuickFind(*m_workspace, m_ui->pages->currentWidget());
        connect(find, &QuickFind::chosen, &m_workspace->navigation, &Navigation::entryWanted);
        find->show();
    });
    bindButton(m_ui->openLibraryButton, m_actions.action("library.open"));
    bindButton(m_ui->newLibraryButton, m_actions.action("library.new"));
    bindButton(m_ui->booksButton, m_actions.action("page.books"));
    bindButton(m_ui->bibleButton, m_actions.action("page.bible"));
    bindButton(m_ui->rulesButton, m_actions.action("page.rules"));
    bindButton(m_ui->chatButton, m_actions.action("page.chat"));
    bindButton(m_ui->assistantButton, m_actions.action("page.assistant"));
    for (const PageActions &each : pageActions) {
        m_actions.handle(each.show, this, [this, each] {
            showPage(each.page);
            m_actions.action(each.focus)->trigger();
        });
    }
}

void MainWindow::connectHelpCommands()
{
    m_actions.handle("help.shortcuts", this, [this] { showShortcuts(this, m_actions); });
    m_actions.handle("help.about", this, [this] {
        showAbout(this, m_workspace ? m_workspace->shown(m_workspace->library().rules().catalogue())
                                    : RuleCatalogue());
    });
    m_actions.handle("window.settings", this, [this] {
        auto *dialog = new SettingsDialog(m_preferences, m_actions, this);
        connect(dialog, &SettingsDialog::restartWanted, this, [this] { m_wantsRestart = close(); });
        dialog->open();
    });
}

void MainWindow::openUsualLibrary()
{
    const QString last = m_preferences.value(recentKey).toStringList().value(0);
    if (QFileInfo::exists(last)) {
        openLibrary(last);
        return;
    }
    openDefaultLibrary();
    if (!last.isEmpty() && last != installation::defaultLibraryPath())
        m_notices->showProblem({tr("%1 is no longer there, so the default library is open.")
                                    .arg(QDir::toNativeSeparators(last))},
                               u"missing library"_s);
}

void MainWindow::openDefaultLibrary()
{
    const bool firstStart = !QFileInfo::exists(installation::defaultLibraryPath());
    if (openLibrary(installation::defaultLibraryPath()) && firstStart)
        m_actions.action("help.sample")->trigger();
}

void MainWindow::openExistingLibrary(const QString &path)
{
    if (QFileInfo::exists(path))
        openLibrary(path);
    else
        m_notices->showError(aboutFile(path, {ErrorKind::Input, tr("The library is no longer there.")}));
}

void MainWindow::createLibrary()
{
    if (const QString path = m_prompts.libraryToCreate(this); QFileInfo::exists(path))
        m_notices->showError(aboutFile(
            path, {ErrorKind::Conflict,
                   tr("The file exists, and was left as it is. Choose another name, or use Open Library.")}));
    else if (!path.isEmpty())
        openLibrary(path);
}

bool MainWindow::openLibrary(const QString &path)
{
    if (!mayLeaveLibrary())
        return false;
    auto session = LibrarySession::open(path, installation::clientId());
    if (!session) {
        Notice notice = {session.error().message, m_backups->choicesFor(path)};
        if (m_workspace)
            notice.text = tr("%1 It was not opened.").arg(notice.text);
        // With no library open, nothing else leads to them.
        notice.dismissible = m_workspace || notice.choices.isEmpty();
        if (m_workspace && path.endsWith(u".json", Qt::CaseInsensitive))
            notice.choices = {{tr("Import it as a book"), [this, path] { takeFiles({path}); }}};
        m_notices->showProblem(notice);
        return false;
    }
    closeLibrary();
    showLibrary(std::move(*session));

    QStringList recent = m_preferences.value(recentKey).toStringList();
    recent.prepend(m_workspace->library().path());
    recent.removeDuplicates();
    m_preferences.setValue(recentKey, recent.mid(0, recentKept));
    listRecentLibraries();
    return true;
}

void MainWindow::showLibrary(std::unique_ptr<LibrarySession> session)
{
    for (QAction *action : m_actions.all())
        action->setEnabled(true);
    m_workspace =
        std::make_unique<Workspace>(std::move(session), m_actions, *m_notices, m_prompts, m_preferences);
    m_history = std::make_unique<HistoryCommands>(*m_workspace);
    m_saveStatus = std::make_unique<SaveStatus>(*m_workspace);
    statusBar()->addWidget(m_saveStatus.get());
    m_meaningStatus = std::make_unique<MeaningStatus>(*m_workspace);
    statusBar()->insertPermanentWidget(1, m_meaningStatus.get());
    m_booksPage = std::make_unique<BooksPage>(*m_workspace, m_ui->pages);
    m_biblePage = std::make_unique<BiblePage>(*m_workspace, m_ui->pages);
    m_rulesPage = std::make_unique<RulesPage>(*m_workspace, m_ui->pages);
    m_chatPage = std::make_unique<ChatPage>(*m_workspace, m_ui->pages);
    m_assistantPage = std::make_unique<AssistantPage>(*m_workspace, *m_booksPage, m_ui->pages);
    statusBar()->insertPermanentWidget(1, m_assistantPage->waitingButton());
    m_ui->pages->addWidget(m_booksPage.get());
    m_ui->pages->addWidget(m_biblePage.get());
    m_ui->pages->addWidget(m_rulesPage.get());
    m_ui->pages->addWidget(m_chatPage.get());
    m_ui->pages->addWidget(m_assistantPage.get());
    connectPages();
    const size_t lastPage = m_preferences.value(pageKey).toUInt();
    showPage(Page::Books);
    connect(&m_workspace->bench, &BenchRunner::failed, m_notices, &Notices::showError);
    m_backups->serve(*m_workspace);
    m_booksPage->start();
    if (lastPage > 0 && lastPage < pageActions.size())
        m_actions.action(pageActions[lastPage].show)->trigger();
    setWindowTitle(plainWindowTitle(QFileInfo(m_workspace->library().path()).completeBaseName()));
}

void MainWindow::connectPages()
{
    connect(m_history.get(), &HistoryCommands::replayed, this, &MainWindow::showStep);
    connect(m_booksPage.get(), &BooksPage::statusChanged, m_pageStatus, &QLabel::setText);
    connect(m_biblePage.get(), &BiblePage::statusChanged, m_bibleStatus, &QLabel::setText);
    connect(m_rulesPage.get(), &RulesPage::statusChanged, m_rulesStatus, &QLabel::setText);
    connect(m_chatPage.get(), &ChatPage::statusChanged, m_chatStatus, &QLabel::setText);
    m_actions.handle("book.chat", m_chatPage.get(), [this] {
        showPage(Page::Chat);
        m_chatPage->startWith(m_workspace->bench.openBook());
    });
    m_actions.handle("find.proposals", m_assistantPage.get(), [this] {
        showPage(Page::Assistant);
        m_assistantPage->showReview();
    });
    const Navigation *navigation = &m_workspace->navigation;
    connect(navigation, &Navigation::ruleWanted, this, [this](RuleId row) {
        showPage(Page::Rules);
        m_rulesPage->showRule(row);
    });
    connect(navigation, &Navigation::entryWanted, this, [this](BookId book, EntryId entry) {
        showPage(Page::Books);
        m_booksPage->showEntry(book, entry);
    });
    connect(navigation, &Navigation::resourceWanted, this, [this](ResourceId row) {
        showPage(Page::Bible);
        m_biblePage->showResource(row);
    });
}

void MainWindow::showPage(Page page)
{
    const auto place = size_t(page);
    const std::array<QWidget *, pageActions.size()> pages = {
        m_booksPage.get(), m_biblePage.get(), m_rulesPage.get(), m_chatPage.get(), m_assistantPage.get()};
    const std::array statuses = {m_pageStatus, m_bibleStatus, m_rulesStatus, m_chatStatus};
    const bool isTurned = std::exchange(m_page, page) != page;
    m_preferences.setValue(pageKey, int(page));
    showCommandsOf(page, menuBar(), m_actions);
    std::array{m_ui->booksButton, m_ui->bibleButton, m_ui->rulesButton, m_ui->chatButton,
               m_ui->assistantButton}[place]
        ->setChecked(true);
    for (QLabel *status : statuses)
        status->setVisible(place < statuses.size() && status == statuses[place]);
    m_ui->pages->setCurrentWidget(pages[place]);
    // Otherwise the focus falls into some text, and the next keys would edit that.
    if (isTurned)
        m_actions.action(pageActions[place].focus)->trigger();
}

void MainWindow::showStep(const ReplayedStep &step)
{
    if (!step.rules.isEmpty()) {
        emit m_workspace->navigation.ruleWanted(step.rules.first());
        return;
    }
    // The review shows what has come back to it.
    if (step.settlesProposals
        && (m_page == Page::Assistant || (!step.book.isValid() && step.resources.isEmpty())))
        return;
    if (m_page == Page::Assistant && step.resources == QList{ResourceStore::root})
        return;
    if (step.conversation.isValid() && !step.book.isValid()) {
        showPage(Page::Chat);
        m_chatPage->showConversation(step.conversation);
        return;
    }
    // Undoing “Add to book” is no reason to leave the rules.
    if (m_page == Page::Rules)
        return;
    // A step that changed both is shown where the author is.
    const bool isInBible = !step.resources.isEmpty();
    if (isInBible != step.book.isValid() && (isInBible || !step.publishes))
        showPage(isInBible ? Page::Bible : Page::Books);
    if (m_page == Page::Bible)
        m_biblePage->showStep(step);
    else
        m_booksPage->showStep(step);
}

void MainWindow::closeLibrary()
{
    if (m_workspace) {
        saveNow();
        m_booksPage->rememberLayout();
        m_biblePage->rememberLayout();
        m_rulesPage->rememberLayout();
        m_chatPage->rememberLayout();
    }
    m_assistantPage.reset();
    m_chatPage.reset();
    m_rulesPage.reset();
    m_biblePage.reset();
    m_booksPage.reset();
    m_meaningStatus.reset();
    m_saveStatus.reset();
    m_history.reset();
    m_workspace.reset();
    m_notices->dismissAll();
    for (QAction *action : m_actions.all())
        action->setEnabled(!needsLibrary(*action));
}

bool MainWindow::releaseLibrary(const QString &path)
{
    if (!m_workspace || QFileInfo(path) != QFileInfo(m_workspace->library().path()))
        return true;
    if (!mayLeaveLibrary())
        return false;
    closeLibrary();
    return true;
}

void MainWindow::saveNow()
{
    if (!m_workspace)
        return;
    m_biblePage->finishEditing();
    m_chatPage->finishEditing();
    m_assistantPage->finishEditing();
    m_workspace->commitDrafts();
    m_workspace->bench.flush();
}

bool MainWindow::mayLeaveLibrary()
{
    if (!m_workspace)
        return true;
    saveNow();
    m_workspace->session->finishWrites();
    if (m_workspace->hasUnsaved())
        return m_prompts.confirm(this, tr("Your last edit is not saved yet, and will be lost."),
                                 tr("Lose the Edit"));
    if (m_workspace->session->isBusy() || m_workspace->links.isBusy())
        return m_prompts.confirm(
            this,
            tr("Leave this library now? An import or other work that has not finished by then is stopped."),
            tr("Leave Now"));
    return true;
}

void MainWindow::takeFiles(const QStringList &paths)
{
    QStringList books;
    for (const QString &path : paths) {
        if (path.endsWith(u".lorewright", Qt::CaseInsensitive))
            openExistingLibrary(path);
        else if (m_rulesPage && m_rulesPage->takeFile(path))
            showPage(Page::Rules);
        else if (!m_workspace || (!m_chatPage->takeFile(path) && !m_biblePage->takeFile(path)))
            books.append(path);
    }
    if (m_booksPage && !books.isEmpty()) {
        showPage(Page::Books);
        m_booksPage->importFiles(books);
    }
}

void MainWindow::listRecentLibraries()
{
    m_recentMenu->clear();
    for (const QString &path : m_preferences.value(recentKey).toStringList()) {
        const QString text = QDir::toNativeSeparators(path).replace(u'&', u"&&"_s);
        // Queued, because opening a library rebuilds this menu.
        connect(
            m_recentMenu->addAction(text), &QAction::triggered, this,
            [this, path] { openExistingLibrary(path); }, Qt::QueuedConnection);
    }
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // It gets here only if no field or list had a use for it.
    if (event->matches(QKeySequence::Cancel))
        m_notices->escape();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayLeaveLibrary());
    m_preferences.setValue(geometryKey, saveGeometry());
}

} // namespace lorewright
