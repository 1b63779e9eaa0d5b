#pragma once

#include "llm/chat/ChatRequest.h"

#include <QStringList>

namespace lorewright {

/// Why a reply is missing or not whole.
struct ChatProblem {
    enum class Kind {
        NoConnection,
        WrongKey,
        TooLong,
        CutOff,
        Interrupted,
        BadJson,
        Withheld,
        Stopped,
        Server
    };

    Kind kind = Kind::Server;
    QString message;
    qint64 promptTokens = 0; ///< These two with Kind::TooLong, if the server names them.
    qint64 contextSize = 0;

    /// The name for scripts, such as "too-long".
    QString kindId() const;
};

/// All that arrived, also when there is a problem.
struct ChatReply {
    QString text;
    QString reasoning;
    QList<ToolCall> toolCalls; ///< Empty if there is a problem.
    QByteArray echo;
    std::optional<qint64> promptTokens;
    std::optional<qint64> outputTokens;
    std::optional<ChatProblem> problem;
    QByteArray request;        ///< The body that was sent last. It never has the key in it.
    QStringList refusedFields; ///< Left out of that, because the server does not take them.

    ChatMessage asMessage() const { return {ChatMessage::Role::Assistant, text, toolCalls, echo}; }
};

} // namespace lorewright
