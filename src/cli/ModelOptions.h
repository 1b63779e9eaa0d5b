#pragma once

#include "cli/Verb.h"
#include "services/chat/ModelSettings.h"

namespace lorewright {

// What the verbs that call a model share.

QList<QCommandLineOption> modelOptions();
/// The window's settings, with those options laid over them.
Result<ModelSettings> modelFromOptions(const QCommandLineParser &options, bool isNeeded = true);

} // namespace lorewright
