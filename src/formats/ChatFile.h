#pragma once

#include "analysis/Replay.h"
#include "formats/ChatLog.h"

namespace lorewright {

/// Reads a SillyTavern log, a JSON list of messages as scenarios have them, or plain text with one message on
/// each line. The error names the file.
Result<ChatLog> readChatLog(const QString &path);
Result<QList<Message>> readChatFile(const QString &path);

/// Replays the chat in a file, between those who had it.
Result<Replay> replayChatFile(ScanSetup setup, const QString &path, const Progress &progress = {});

Result<> writeChatFile(const ChatLog &log, const QString &path);

} // namespace lorewright
