#pragma once

#include "core/Result.h"
#include "lore/regex/EcmaRegex.h"
#include "lore/regex/Pattern.h"

namespace lorewright {

/// Patterns that each match somewhere in every text that an expression matches.
using Screens = std::vector<std::shared_ptr<const Pattern>>;

/// Compiles for PCRE2. A search gives up when it has used its steps or its time, and does not start on a
/// text that one of the screens misses.
Result<std::shared_ptr<const Pattern>> compileBacktracking(const EcmaRegex &regex, Screens screens);

} // namespace lorewright
