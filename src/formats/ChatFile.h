#pragma once

#include "core/Result.h"
#include "lore/Conversation.h"

namespace lorewright {

/// Reads a JSON list of messages as scenarios have them, or plain text with one message on each line.
Result<QList<Message>> readChatFile(const QString &path);

} // namespace lorewright
