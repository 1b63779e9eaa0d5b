#pragma once

#include "cli/Verb.h"
#include "services/chat/ChatEngine.h"

#include <QCoreApplication>

namespace lorewright {

/// One conversation in a terminal. With --json, each reply and each preview is one line of JSON.
class TerminalChat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::TerminalChat)

public:
    TerminalChat(Invocation &call, Library &library, const ChatSetup &setup, ConversationId conversation)
        : m_call(call)
        , m_library(library)
        , m_engine(library, setup)
        , m_conversation(conversation)
    {}

    /// Says which conversation it is, and shows its last message.
    Result<> open();
    /// A message, or a command that starts with a slash.
    Result<> take(const QString &line);
    /// Stores the message and gets a reply.
    Result<> say(const QString &text);
    Result<> preview(const QString &unsent);

private:
    Result<> reply(bool regenerates);
    Result<> changeLast(const std::optional<QString> &text);
    Result<> changeStory(const QString &what, const QString &value);
    void show(const ChatLine &line);
    void explain(const TurnRecord &record);

    Invocation &m_call;
    Library &m_library;
    ChatEngine m_engine;
    ConversationId m_conversation;
    ChatLine m_shown; ///< Of the reply that is being written.
};

} // namespace lorewright
