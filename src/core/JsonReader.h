#pragma once

#include "core/JsonFwd.h"
#include "core/JsonRepair.h"
#include "core/Result.h"

namespace lorewright::json {

/// Parses UTF-8 JSON in linear time and within the limits of Limits.h. An error gives line and column.
/// A repeated member name keeps its last value, except in an object named "entries", which keeps all.
Result<Json> parse(const QByteArray &text);

/// Like parse(), for text that Lorewright wrote, which can wrap a file's values in a few more levels.
Result<Json> parseOwn(const QByteArray &text);

/// Like parse(), but accepts the slips that repair() mends and lists them in `repairs`.
Result<Json> parseTolerantly(const QByteArray &text, Repairs &repairs);

} // namespace lorewright::json
