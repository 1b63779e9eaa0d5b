#pragma once

#include "core/JsonFwd.h"

#include <optional>
#include <string>

/// What only Lorewright understands travels in `extensions.lorewright` of an entry or a book.
namespace lorewright::own_extension {

/// The value of that name, or null.
const Json &get(const Json &owner, std::string_view name);
/// The value of that name, which is created as null if there is none.
Json &slot(Json &owner, const std::string &name);
/// Keeps a value that cannot stay under its own name in the file.
void keepReplaced(Json &owner, const std::string &name, const Json &value);
/// Removes the value, and with it the objects that held nothing else.
void remove(Json &owner, const std::string &name);

} // namespace lorewright::own_extension
