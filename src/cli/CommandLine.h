#pragma once

#include <QStringList>

class QTextStream;

namespace lorewright {

/// Runs lorewright-cli and returns its exit code. `arguments` start with the program's name.
int runCommandLine(const QStringList &arguments, QTextStream &out, QTextStream &err);

} // namespace lorewright
