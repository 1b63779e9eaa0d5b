#include "lore/regex/CharacterSet.h"

#include "core/Unicode.h"

#include <algorithm>
#include <map>

namespace lorewright {

namespace {

/// The character that stands for all the cases of `c`.
char32_t canonical(char32_t c, bool unicodeMode)
{
    if (unicodeMode)
        return QChar::toCaseFolded(c);
    if (QChar::toUpper(c) == c)
        return c;
    // Only QString knows which capitals take several characters, and those do not count.
    const QString upper = QString(QChar(char16_t(c))).toUpper();
    return upper.size() != 1 || (c >= 0x80 && upper[0].unicode() < 0x80) ? c : upper[0].unicode();
}

/// Each character that has other cases, with all of them.
using CaseTable = std::map<char32_t, std::u32string>;

CaseTable buildCaseTable(bool unicodeMode)
{
    const char32_t lastCased = unicodeMode ? 0x1FFFF : 0xFFFF;
    CaseTable classes;
    for (char32_t c = 0; c <= lastCased; ++c) {
        if (const char32_t head = canonical(c, unicodeMode); head != c)
            classes.try_emplace(head, 1, head).first->second += c;
    }
    CaseTable table;
    for (const auto &[head, members] : classes) {
        for (const char32_t member : members)
            table[member] = members;
    }
    return table;
}

const CaseTable &caseTable(bool unicodeMode)
{
    if (unicodeMode) {
        static const CaseTable folding = buildCaseTable(true);
        return folding;
    }
    static const CaseTable upperCasing = buildCaseTable(false);
    return upperCasing;
}

} // namespace

CharacterSet::CharacterSet(std::vector<Range> ranges)
{
    std::ranges::sort(ranges);
    for (const Range &range : ranges) {
        if (!m_ranges.empty() && range.first <= m_ranges.back().last + 1)
            m_ranges.back().last = std::max(m_ranges.back().last, range.last);
        else
            m_ranges.push_back(range);
    }
}

CharacterSet CharacterSet::digits()
{
    return {std::vector<Range>{{U'0', U'9'}}};
}

CharacterSet CharacterSet::wordCharacters()
{
    return {{{U'0', U'9'}, {U'A', U'Z'}, {U'_', U'_'}, {U'a', U'z'}}};
}

CharacterSet CharacterSet::spaces()
{
    static const CharacterSet set = [] {
        std::vector<Range> ranges;
        for (char32_t c = 0; c <= 0xFFFF; ++c) {
            if (unicode::isSpace(c))
                ranges.push_back({c, c});
        }
        return CharacterSet(ranges);
    }();
    return set;
}

CharacterSet CharacterSet::lineEnds()
{
    return {{{U'\n', U'\n'}, {U'\r', U'\r'}, {0x2028, 0x2029}}};
}

void CharacterSet::add(const CharacterSet &other)
{
    m_ranges.insert(m_ranges.end(), other.m_ranges.begin(), other.m_ranges.end());
    *this = CharacterSet(std::move(m_ranges));
}

CharacterSet CharacterSet::complement() const
{
    CharacterSet result;
    char32_t next = 0;
    for (const Range &range : m_ranges) {
        if (range.first > next)
            result.m_ranges.push_back({next, range.first - 1});
        next = range.last + 1;
    }
    if (next <= QChar::LastValidCodePoint)
        result.m_ranges.push_back({next, QChar::LastValidCodePoint});
    return result;
}

CharacterSet CharacterSet::withOtherCases(bool unicodeMode) const
{
    const CaseTable &table = caseTable(unicodeMode);
    std::vector<Range> ranges = m_ranges;
    for (const Range &range : m_ranges) {
        for (auto it = table.lower_bound(range.first); it != table.end() && it->first <= range.last; ++it) {
            for (const char32_t other : it->second)
                ranges.push_back({other, other});
        }
    }
    return {std::move(ranges)};
}

} // namespace lorewright
