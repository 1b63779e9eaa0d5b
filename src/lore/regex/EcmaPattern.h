#pragma once

#include "core/Result.h"
#include "lore/regex/EcmaRegex.h"
#include "lore/regex/Pattern.h"

namespace lorewright {

/// Compiles for RE2, or for PCRE2 with a budget if the expression needs something that RE2 lacks.
Result<std::shared_ptr<const Pattern>> compileEcma(const EcmaRegex &regex);

} // namespace lorewright
