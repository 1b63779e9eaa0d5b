#pragma once

#include "cli/Verb.h"
#include "services/chat/ModelSettings.h"

namespace lorewright {

// What the verbs that call a model share.

QList<QCommandLineOption> modelOptions();
/// The window's settings, with those options laid over them.
Result<ModelSettings> modelFromOptions(const QCommandLineParser &options, bool isNeeded = true);

/// Takes the option's value if it is set, which must be a whole number above 0.
Result<> readCount(const QCommandLineParser &options, const QString &name, int &into);

} // namespace lorewright
