#pragma once

#include "core/JsonFwd.h"

#include <QStringList>

namespace lorewright {

enum class RegexKeys { Drop, Keep };

/// The keys that can stand in a string with commas: trimmed, and without those that are blank or would split.
QStringList keysForString(const QStringList &keys, RegexKeys regexKeys);

/// Those keys as one JSON string.
Json keyString(const QStringList &keys, RegexKeys regexKeys, QStringView separator = u", ");

} // namespace lorewright
