#pragma once

#include "core/JsonFwd.h"
#include "lore/scan/ScanResult.h"

namespace lorewright {

enum class TraceDetail { Without, With };

/// One turn of the output of `scan --json`; docs/command-line.md has its members.
Json scanResultToJson(const ScanResult &result, TraceDetail detail);

} // namespace lorewright
