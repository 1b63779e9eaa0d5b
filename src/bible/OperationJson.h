#pragma once

#include "bible/Operation.h"

namespace lorewright {

/// Reads one operation, a list of them, or {"operations": [...]}, in today's spellings and NovelRAG's older
/// ones.
Result<Batch> readOperations(const Json &value);
Json writeOperation(const Operation &operation);

} // namespace lorewright
