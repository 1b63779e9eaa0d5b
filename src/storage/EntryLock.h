#pragma once

#include "core/Result.h"

namespace lorewright {

struct Entry;

/// Fails with ErrorKind::Conflict if the author has locked it against models.
Result<> checkUnlocked(const Entry &entry);

} // namespace lorewright
