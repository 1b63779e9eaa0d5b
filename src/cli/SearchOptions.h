#pragma once

#include "cli/Verb.h"
#include "services/search/EmbedderSettings.h"

namespace lorewright {

// What the verbs that search share.

QCommandLineOption limitOption(int usual);
Result<qsizetype> limitOf(const Invocation &call);
QCommandLineOption wordsOnlyOption();

EmbedderSettings storedEmbedder();
/// With this installation's embedder.
std::unique_ptr<LibrarySearch> searchIn(const Library &library);
void noteMeaningProblem(Invocation &call, const std::optional<Error> &problem);

/// Notes each tenth of the work on standard error, once it has taken a second.
Progress notingProgress(Invocation &call, const QString &label);

} // namespace lorewright
