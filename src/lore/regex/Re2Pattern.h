#pragma once

#include "core/Result.h"
#include "lore/regex/Pattern.h"

namespace lorewright {

/// Compiles a pattern in RE2's syntax, which always runs in linear time.
Result<std::shared_ptr<const Pattern>> compileRe2(const std::string &source, CharacterUnit unit);

} // namespace lorewright
