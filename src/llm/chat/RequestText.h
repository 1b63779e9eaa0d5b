#pragma once

#include "llm/chat/ChatRequest.h"

namespace lorewright {

/// The messages in the body of a request of either API, for people to read. Tool calls are part of their
/// texts.
QList<ChatMessage> messagesInRequest(const QByteArray &body);
/// The same JSON, indented.
QString indentedRequest(const QByteArray &body);

} // namespace lorewright
