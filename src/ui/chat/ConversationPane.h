#pragma once

#include "services/Worker.h"
#include "services/chat/ConversationEditing.h"
#include "storage/Records.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

#include <memory>

namespace lorewright {

namespace Ui {
class ConversationPane;
}

class Workspace;

/// The right column of the chat page: who talks, with which books, and where the story stands. It saves as
/// the author types.
class ConversationPane : public QFrame
{
    Q_OBJECT

public:
    explicit ConversationPane(Workspace &workspace);
    ~ConversationPane() override;

    /// It may be none. Also after the library has changed.
    void open(ConversationId id);
    /// Saves at once what would be saved in a moment.
    void flush();
    void focusTitle();

private:
    void connectFields();
    void edit(const std::function<void(Conversation &)> &change);
    void showConversation();
    void showCharacters();
    void listBooksToAttach();
    void openScanSettings();
    void suggestStory();

    std::unique_ptr<Ui::ConversationPane> m_ui;
    Workspace &m_workspace;
    Scene m_scene; ///< With the edits that are not saved yet.
    Conversation m_saved;
    QList<BookSummary> m_books;
    QTimer m_saveTimer;
    JobHandle m_suggesting;
    QPointer<QWidget> m_editedIn; ///< Typing in one field is one undo step.
    int m_steps = 0;
    int m_writes = 0;
    bool m_isShowing = false;
};

} // namespace lorewright
