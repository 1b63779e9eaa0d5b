#pragma once

#include "ui/shell/Commands.h"
#include "ui/shell/Theme.h"
#include "ui/shell/WindowInput.h"
#include "ui/shell/Workspace.h"

#include <QMainWindow>

class QLabel;

namespace lorewright {

namespace Ui {
class MainWindow;
}

class AssistantPage;
class BackupCommands;
class BiblePage;
class BooksPage;
class ChatPage;
class HistoryCommands;
class MeaningStatus;
class RulesPage;
class SaveStatus;

/// The frame around the pages: menus, rail, banners, status bar, and the library that is open.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(QSettings &preferences, UserPrompts &prompts, const Theme &theme);
    ~MainWindow() override;

    /// Opens the library that was open last, or else the default one, which starts with the sample world.
    void openUsualLibrary();
    /// Creates it if it is missing. On failure a banner says why, and the open library stays open.
    bool openLibrary(const QString &path);
    /// Imports books, packs of rules and NovelRAG projects, and on their pages manuscripts and chat logs. A
    /// library among the files is opened instead.
    void takeFiles(const QStringList &paths);
    /// Whether it was closed in order to start again, as for another language.
    bool wantsRestart() const { return m_wantsRestart; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectLibraryCommands();
    void connectHelpCommands();
    void connectThemes();
    void openDefaultLibrary();
    void openExistingLibrary(const QString &path);
    void createLibrary();
    void closeLibrary();
    bool releaseLibrary(const QString &path);
    void saveNow();
    bool mayLeaveLibrary();
    void showLibrary(std::unique_ptr<LibrarySession> session);
    void listRecentLibraries();
    void connectPages();
    void showPage(Page page);
    void showStep(const ReplayedStep &step);

    std::unique_ptr<Ui::MainWindow> m_ui;
    QSettings &m_preferences;
    UserPrompts &m_prompts;
    const Theme &m_theme;
    ActionRegistry m_actions{this};
    WindowInput m_input{*this, m_actions};
    Notices *m_notices = nullptr;
    QMenu *m_recentMenu = nullptr;
    QLabel *m_pageStatus = nullptr;
    QLabel *m_bibleStatus = nullptr;
    QLabel *m_rulesStatus = nullptr;
    QLabel *m_chatStatus = nullptr;
    std::unique_ptr<BackupCommands> m_backups;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<HistoryCommands> m_history;
    std::unique_ptr<SaveStatus> m_saveStatus;
    std::unique_ptr<MeaningStatus> m_meaningStatus;
    std::unique_ptr<BooksPage> m_booksPage;
    std::unique_ptr<BiblePage> m_biblePage;
    std::unique_ptr<RulesPage> m_rulesPage;
    std::unique_ptr<ChatPage> m_chatPage;
    std::unique_ptr<AssistantPage> m_assistantPage;
    Page m_page = Page::Books;
    bool m_wantsRestart = false;
};

} // namespace lorewright
