#pragma once

#include "services/chat/ConversationEditing.h"
#include "ui/chat/MessageView.h"

#include <QTimer>

#include <memory>

namespace lorewright {

namespace Ui {
class ConversationView;
}

class Workspace;
struct TurnRecord;

/// The middle column of the chat page: the messages, and the box to write the next in.
class ConversationView : public QFrame
{
    Q_OBJECT

public:
    explicit ConversationView(Workspace &workspace);
    ~ConversationView() override;

    /// It may be none.
    void open(ConversationId id);
    /// After the library has changed.
    void reload();
    /// Saves what is being typed.
    void finishEditing();

signals:
    /// The last chance to save what the next request depends on.
    void aboutToAsk();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectCommands();
    bool isWritingHere() const;
    bool endsWithReply() const;
    void showMessages();
    void showState();

    void send();
    /// Once all that a request depends on is in the library.
    void afterSaving(const std::function<void()> &next);
    void ask(bool regenerates);
    void preview();
    void takeFinished(ConversationId conversation, const QString &problem, const QString &unsaved);
    ChatLine lastWithRecord() const;
    void obey(const ChatLine &line, MessageView::Command command);
    void remove(const QList<MessageId> &ids);
    void inspect(const QString &title, const TurnRecord &record, MessageId before, const QString &unsent);
    void saveDraft();

    std::unique_ptr<Ui::ConversationView> m_ui;
    Workspace &m_workspace;
    Scene m_scene;
    QList<MessageView::Shown> m_stored;
    qint64 m_mostShown = 0;
    bool m_hasEarlier = false;
    bool m_isSending = false;
    bool m_lastRegenerated = false;
    QHash<ConversationId, QString> m_problems;
    QTimer m_draftTimer;
};

} // namespace lorewright
