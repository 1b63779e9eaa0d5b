#pragma once

#include "lore/regex/EcmaRegex.h"

#include <string>

/// The pieces of pattern text that RE2 and PCRE2 write alike.
namespace lorewright::regex_syntax {

/// Matches one character of the set, and can take a quantifier. Characters above `highest` are left out.
std::string characterClass(const CharacterSet &characters, char32_t highest = QChar::LastValidCodePoint);

std::string quantifier(const RegexNode &repeat);

} // namespace lorewright::regex_syntax
