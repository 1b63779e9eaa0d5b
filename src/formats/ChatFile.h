#pragma once

#include "formats/ChatLog.h"

namespace lorewright {

/// Reads a SillyTavern log, a JSON list of messages as scenarios have them, or plain text with one message on
/// each line. The error names the file.
Result<ChatLog> readChatLog(const QString &path);
Result<QList<Message>> readChatFile(const QString &path);

Result<> writeChatFile(const ChatLog &log, const QString &path);

} // namespace lorewright
