#pragma once

#include "llm/chat/ServerPreset.h"

#include <QCoreApplication>

namespace lorewright {

/// Asks one model for replies. Its calls block, and it belongs to one thread. It remembers what the server
/// has refused.
class ChatClient
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChatClient)

public:
    /// Both are called on the caller's thread.
    struct Listener {
        std::function<void(const ChatReply &soFar)> onText = {}; ///< Some twenty-five times a second at most.
        std::function<void(const QString &reason)> onWait = {};
    };

    /// Local servers can be silent for minutes before their first word.
    static constexpr ModelServer::Patience usualPatience = {2, std::chrono::minutes(10),
                                                            std::chrono::minutes(10)};

    explicit ChatClient(const ServerConnection &connection,
                        const ServerPreset &preset = ServerPreset::custom(),
                        const ModelServer::Patience &patience = usualPatience);

    using Observer = std::function<void(const ChatRequest &, const ChatReply &, std::chrono::milliseconds)>;
    /// It is told of each reply, those that completeJson() does not take included.
    void setObserver(Observer observer) { m_observer = std::move(observer); }

    /// What complete() would send.
    QByteArray bodyOf(const ChatRequest &request) const;
    ChatReply complete(const ChatRequest &request, const Progress &progress = {},
                       const Listener &listener = {{}, {}});
    /// Without a problem, the reply's text is one JSON value that follows the schema. A wrong one is asked
    /// for once more.
    ChatReply completeJson(ChatRequest request, const JsonFormat &format, const Progress &progress = {});

private:
    /// The reply, or the server's refusal.
    std::variant<ChatReply, HttpReply> exchange(const QByteArray &body, const Progress &progress,
                                                const Listener &listener);
    /// Whether it has changed the quirks so that another try may pass.
    bool learnFrom(const HttpReply &refusal, const QByteArray &body, bool asksForJson);
    ChatProblem problemOf(const HttpReply &refusal) const;
    void askToStop();

    ModelServer m_server;
    Quirks m_quirks;
    QString m_abortPath;
    Observer m_observer;
    bool m_hasRenamedLimit = false;
};

} // namespace lorewright
