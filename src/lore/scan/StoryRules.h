#pragma once

#include "lore/Conversation.h"
#include "lore/Entry.h"
#include "lore/regex/Pattern.h"
#include "lore/scan/ScanResult.h"

namespace lorewright {

// What both profiles do alike for lore that changes with the story. Each writes what it decides into the
// trace.

/// Refuses an entry whose conditions or ranges do not hold. False if it did.
bool passesStoryGates(const Entry &entry, const Turn &turn, TraceItem &item);
/// Whether it is close enough in meaning to the chat.
bool isCalledByMeaning(const Entry &entry, const Turn &turn);
/// Makes that its cause.
void admitByMeaning(const Entry &entry, const Turn &turn, TraceItem &item);
/// Null if it has none for the story's stage.
const StageContent *stageContentOf(const Entry &entry, const StoryState &story);
/// Replaces $1 to $9, $<name> and $$. A group that the pattern lacks stays as written, and without any groups
/// all are left out.
QString withGroups(const QString &content, const std::optional<RegexGroups> &groups, TraceItem &item);

} // namespace lorewright
