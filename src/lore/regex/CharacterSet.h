#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace lorewright {

/// A set of code points, as sorted ranges.
class CharacterSet
{
public:
    struct Range {
        char32_t first = 0;
        char32_t last = 0;

        auto operator<=>(const Range &) const = default;
    };

    CharacterSet() = default;
    CharacterSet(std::vector<Range> ranges);
    static CharacterSet of(char32_t c) { return {std::vector<Range>{{c, c}}}; }

    // ECMAScript's \d, \w and \s, and the line ends that its dot leaves out.
    static CharacterSet digits();
    static CharacterSet wordCharacters();
    static CharacterSet spaces();
    static CharacterSet lineEnds();

    const std::vector<Range> &ranges() const { return m_ranges; }

    bool operator==(const CharacterSet &) const = default;

    void add(const CharacterSet &other);
    CharacterSet complement() const;
    /// Adds what ECMAScript's `i` flag takes as equal. The `u` flag changes that rule.
    CharacterSet withOtherCases(bool unicodeMode) const;

private:
    std::vector<Range> m_ranges;
};

} // namespace lorewright
