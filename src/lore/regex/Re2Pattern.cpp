#include "lore/regex/Re2Pattern.h"

#include "core/Unicode.h"

#include <re2/filtered_re2.h>
#include <re2/re2.h>

namespace lorewright {

namespace {

RE2::Options quietOptions()
{
    RE2::Options options;
    options.set_log_errors(false);
    return options;
}

/// The UTF-16 code units that a byte of UTF-8 adds.
int unitsStartedBy(char byte)
{
    return (uchar(byte) & 0xC0) == 0x80 ? 0 : 1 + int(uchar(byte) >= 0xF0);
}

qsizetype countUnits(std::string_view bytes)
{
    qsizetype units = 0;
    for (const char byte : bytes)
        units += unitsStartedBy(byte);
    return units;
}

size_t byteOffset(std::string_view bytes, qsizetype units)
{
    size_t at = 0;
    for (; at < bytes.size() && (units > 0 || unitsStartedBy(bytes[at]) == 0); ++at)
        units -= unitsStartedBy(bytes[at]);
    return at;
}

class Re2Pattern final : public Pattern
{
public:
    explicit Re2Pattern(CharacterUnit unit)
        : m_unit(unit)
    {}

    bool compile(const std::string &source)
    {
        int id = 0;
        if (m_filter.Add(source, quietOptions(), &id) != RE2::NoError)
            return false;
        m_filter.Compile(&m_atoms);
        return true;
    }

    Search search(const SearchText &text, qsizetype from, Patience) const override
    {
        const std::string_view bytes = text.bytes(m_unit);
        const re2::StringPiece subject(bytes.data(), bytes.size());
        re2::StringPiece match;
        if (!m_filter.GetRE2(0).Match(subject, byteOffset(bytes, from), bytes.size(), RE2::UNANCHORED, &match,
                                      1))
            return {};
        const auto start = size_t(match.data() - bytes.data());
        return {Span{countUnits(bytes.substr(0, start)), countUnits(bytes.substr(start, match.size()))}};
    }

    RegexGroups groupsAt(const SearchText &text, qsizetype from) const override
    {
        const RE2 &regex = m_filter.GetRE2(0);
        const std::string &bytes = text.bytes(m_unit);
        std::vector<re2::StringPiece> pieces(size_t(regex.NumberOfCapturingGroups()) + 1);
        if (!regex.Match(bytes, byteOffset(bytes, from), bytes.size(), RE2::UNANCHORED, pieces.data(),
                         int(pieces.size())))
            return {};
        RegexGroups groups;
        for (const re2::StringPiece piece : pieces)
            groups.texts.append(unicode::fromUtf8({piece.data(), qsizetype(piece.size())}));
        for (const auto &[name, number] : regex.NamedCapturingGroups())
            groups.numbers.insert(QString::fromStdString(name), number);
        return groups;
    }

    std::optional<QStringList> requiredText() const override
    {
        std::vector<int> possibleWithoutAtoms;
        m_filter.AllPotentials({}, &possibleWithoutAtoms);
        if (!possibleWithoutAtoms.empty() || m_atoms.empty())
            return std::nullopt;
        QStringList required;
        for (const std::string &atom : m_atoms) {
            if (!QByteArrayView(atom).isValidUtf8())
                return std::nullopt; // It holds half of a surrogate pair.
            required.append(unicode::fromUtf8(atom));
        }
        return required;
    }

private:
    static constexpr int shortestAtomBytes = 3;

    re2::FilteredRE2 m_filter{shortestAtomBytes}; ///< Holds the one pattern, and knows its literal parts.
    std::vector<std::string> m_atoms;
    CharacterUnit m_unit;
};

} // namespace

Result<std::shared_ptr<const Pattern>> compileRe2(const std::string &source, CharacterUnit unit)
{
    auto pattern = std::make_shared<Re2Pattern>(unit);
    if (pattern->compile(source))
        return pattern;
    const std::string error = RE2(source, quietOptions()).error();
    // After the colon RE2 quotes the pattern as we rewrote it.
    return failure(ErrorKind::Input, QString::fromStdString(error.substr(0, error.find(':'))));
}

} // namespace lorewright
