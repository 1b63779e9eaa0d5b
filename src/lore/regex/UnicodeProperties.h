#pragma once

#include "lore/regex/CharacterSet.h"

namespace lorewright {

/// The characters that ECMAScript writes as \p{name}, or nullopt if it has no such property.
std::optional<CharacterSet> charactersWithProperty(const QString &name);

} // namespace lorewright
