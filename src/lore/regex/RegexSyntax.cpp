#include "lore/regex/RegexSyntax.h"

namespace lorewright::regex_syntax {
namespace {

std::string character(char32_t c)
{
    return "\\x{" + QByteArray::number(uint(c), 16).toStdString() + '}';
}

} // namespace

std::string characterClass(const CharacterSet &characters, char32_t highest)
{
    std::string ranges;
    for (const auto &[first, last] : characters.ranges()) {
        if (first > highest)
            break;
        ranges += character(first);
        if (last > first)
            ranges += '-' + character(std::min(last, highest));
    }
    return ranges.empty() ? "[^\\s\\S]" : '[' + ranges + ']';
}

std::string quantifier(const RegexNode &repeat)
{
    const std::string max = repeat.max == RegexNode::unlimited ? "" : std::to_string(repeat.max);
    std::string text = '{' + std::to_string(repeat.min) + ',' + max + '}';
    return repeat.lazy ? text + '?' : text;
}

} // namespace lorewright::regex_syntax
