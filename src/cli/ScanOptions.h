#pragma once

#include "cli/Verb.h"
#include "formats/Scenario.h"

namespace lorewright {

// The options with which several verbs are told what to scan, and how.

QList<QCommandLineOption> chatOptions();
QList<QCommandLineOption> settingOptions();

/// A scenario with one turn, from those options and these books, each a file or a name in the library. The
/// chat is the file `chatPath` if that is not empty.
Result<Scenario> scenarioFromOptions(Invocation &call, QStringList books, const QString &chatPath);

Result<Book> bookFromArgument(Invocation &call, const QString &fileOrName, Profile profile, Report &report);

} // namespace lorewright
