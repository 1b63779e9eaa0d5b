#pragma once

#include "core/Result.h"
#include "lore/regex/EcmaRegex.h"
#include "lore/regex/Pattern.h"

namespace lorewright {

/// Compiles for PCRE2. A search gives up when it has used its steps or its time.
/// `screen`, if there is one, matches wherever the expression does; texts that it misses are not searched.
Result<std::shared_ptr<const Pattern>> compileBacktracking(const EcmaRegex &regex,
                                                           std::shared_ptr<const Pattern> screen);

} // namespace lorewright
