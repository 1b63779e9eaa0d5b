#pragma once

#include <QString>

namespace lorewright {

/// What the assistant is doing when it calls this tool, in the author's words. An unknown name stays as it
/// is.
QString toolLabel(const QString &tool);

} // namespace lorewright
