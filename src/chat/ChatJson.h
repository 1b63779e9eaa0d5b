#pragma once

#include "chat/ChatLine.h"
#include "chat/Conversation.h"
#include "chat/TurnRecord.h"
#include "core/JsonFwd.h"
#include "lore/scan/Scanner.h"

namespace lorewright::chat_json {

// How a library stores these values. The names never change, and what cannot be read keeps its default.

/// Without the kept header.
Json write(const Conversation &conversation);
void read(const Json &values, Conversation &into);
/// The model, the reasoning, the tool calls and the problem.
Json writeDetails(const ChatLine &line);
void readDetails(const Json &values, ChatLine &into);
Json write(const TurnRecord &record);
void read(const Json &values, TurnRecord &into);
Json write(const TimerState &timers);
void read(const Json &values, TimerState &into);

} // namespace lorewright::chat_json
