#pragma once

#include "core/Result.h"
#include "lore/regex/EcmaRegex.h"

namespace lorewright {

/// Parses as a browser's `new RegExp(pattern, flags)` does, with the lax rules that hold without `u`.
/// The error is a phrase such as: a ")" is missing.
Result<EcmaRegex> parseEcmaRegex(const QString &pattern, const QString &flags);

} // namespace lorewright
