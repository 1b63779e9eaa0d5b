#pragma once

#include <QString>

namespace lorewright {

/// What the assistant does with a prompt or a tool, in the user’s language.
QString phaseLabel(const QString &phase);

} // namespace lorewright
