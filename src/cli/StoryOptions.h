#pragma once

#include "cli/Verb.h"
#include "lore/Story.h"

namespace lorewright {

class Tokenizer;

// What the verbs that scan and chat share.

QList<QCommandLineOption> storyOptions();
Result<> applyStoryOptions(const Invocation &call, StoryState &story);
/// Sets "var" (as NAME=VALUE), "stage" or "time".
Result<> setInStory(StoryState &story, const QString &what, const QString &value);

QCommandLineOption tokenizerOption();
/// Null if the path is empty.
Result<std::shared_ptr<const Tokenizer>> tokenizerAt(const QString &path);

} // namespace lorewright
