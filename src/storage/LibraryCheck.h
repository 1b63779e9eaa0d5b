#pragma once

#include "core/Progress.h"

#include <QStringList>

namespace lorewright {

/// Reads all of a library, changing nothing, and says what is wrong with it; nothing if it is sound. Others
/// can go on writing. It fails only if the file is missing, is no library, or is of a newer format.
Result<QStringList> checkLibrary(const QString &path, const Progress &progress = {});

} // namespace lorewright
