#pragma once

#include "ui/chat/ConversationList.h"
#include "ui/chat/ConversationPane.h"
#include "ui/chat/ConversationView.h"

#include <QSplitter>

namespace lorewright {

/// Conversations with a model: their list, the open one, and how it is set up.
class ChatPage : public QSplitter
{
    Q_OBJECT

public:
    explicit ChatPage(Workspace &workspace, QWidget *parent = nullptr);

    void showConversation(ConversationId id);
    /// With a book, or with the character that it is embedded in.
    void startWith(BookId book);
    /// Imports a chat log while the page is open.
    bool takeFile(const QString &path);
    void finishEditing();
    void rememberLayout() const;

signals:
    void statusChanged(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void connectCommands();
    /// With the persona of the open conversation, and the test bench's settings.
    Conversation usualStart() const;
    void start(const Conversation &conversation);
    void startLikeCurrent();
    void showCurrent();
    void updateActions();
    void importLog(const QString &path);
    void exportLog();
    void tell(const QString &text, const Report &report);
    void remove();
    void erase();

    Workspace &m_workspace;
    ConversationList m_list;
    ConversationView m_view;
    ConversationPane m_pane;
    bool m_isStarted = false;
};

} // namespace lorewright
