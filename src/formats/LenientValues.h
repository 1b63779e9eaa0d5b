#pragma once

#include "core/JsonFwd.h"
#include "lore/EntryFields.h"

#include <optional>

namespace lorewright {

/// The value of the field's own type that `value` plainly stands for, such as 250 for "250".
std::optional<Json> convertForField(const EntryField &field, const Json &value);

/// What SillyTavern's scan, which converts nothing on purpose, makes of a value of the wrong type.
std::optional<Json> coerceLikeJavaScript(const EntryField &field, const Json &value);

std::optional<bool> lenientBool(const Json &value);
std::optional<Json> lenientNumber(const Json &value);

/// The start of a value's JSON, for quoting in a message.
QString showValue(const Json &value);
QString describeConversion(const QString &name, const Json &from, const Json &to);
QString describeUidChange(const Json &written);

} // namespace lorewright
