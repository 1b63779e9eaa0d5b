#pragma once

#include "chat/ChatLine.h"
#include "chat/Conversation.h"
#include "formats/ChatLog.h"

namespace lorewright {

/// A whole conversation, on its way from or to a SillyTavern log. What has no place here is kept.
struct ConversationLog {
    Conversation conversation;
    QList<Alternatives> messages;
    QString bookName = {}; ///< SillyTavern binds one book to a chat.

    Report report = {}; ///< Of from().

    static ConversationLog from(const ChatLog &log);
    ChatLog toLog() const;
};

} // namespace lorewright
