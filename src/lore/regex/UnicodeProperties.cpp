#include "lore/regex/UnicodeProperties.h"

#include "core/Literals.h"
#include "lore/regex/Pcre2.h"

#include <QHash>
#include <QMutex>
#include <QRegularExpression>

namespace lorewright {

namespace {

// Each item is a general category's short name, followed by its other names.
constexpr QStringView categories =
    u"L=Letter LC=Cased_Letter Lu=Uppercase_Letter Ll=Lowercase_Letter Lt=Titlecase_Letter "
    u"Lm=Modifier_Letter "
    u"Lo=Other_Letter M=Mark=Combining_Mark Mn=Nonspacing_Mark Mc=Spacing_Mark Me=Enclosing_Mark N=Number "
    u"Nd=Decimal_Number=digit Nl=Letter_Number No=Other_Number P=Punctuation=punct Pc=Connector_Punctuation "
    u"Pd=Dash_Punctuation Ps=Open_Punctuation Pe=Close_Punctuation Pi=Initial_Punctuation "
    u"Pf=Final_Punctuation "
    u"Po=Other_Punctuation S=Symbol Sm=Math_Symbol Sc=Currency_Symbol Sk=Modifier_Symbol So=Other_Symbol "
    u"Z=Separator Zs=Space_Separator Zl=Line_Separator Zp=Paragraph_Separator C=Other Cc=Control=cntrl "
    u"Cf=Format "
    u"Cs=Surrogate Co=Private_Use Cn=Unassigned";

std::optional<QString> categoryEscape(QStringView name)
{
    for (const QStringView category : categories.split(u' ')) {
        if (const auto names = category.split(u'='); names.contains(name))
            return u"\\p{%1}"_s.arg(names.first());
    }
    return std::nullopt;
}

bool isScript(const QString &name)
{
    return pcre2::compile(u"\\p{sc:%1}"_s.arg(name), PCRE2_UTF).has_value();
}

/// How PCRE2 writes the property. It is laxer about names than ECMAScript, which wants a capital first.
std::optional<QString> propertyEscape(const QString &name)
{
    static const QRegularExpression form(u"\\A(?:(\\w+)=)?(\\w+)\\z"_s);
    const auto match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    const QString kind = match.captured(1);
    const QString value = match.captured(2);

    if (kind == u"General_Category" || kind == u"gc" || (kind.isEmpty() && categoryEscape(value)))
        return categoryEscape(value);
    if (!value.front().isUpper() && name != u"space")
        return std::nullopt;
    if (kind == u"Script" || kind == u"sc")
        return u"\\p{sc:%1}"_s.arg(value);
    if (kind == u"Script_Extensions" || kind == u"scx")
        return u"\\p{scx:%1}"_s.arg(value);
    if (!kind.isEmpty() || isScript(value))
        return std::nullopt;
    return value == u"Assigned" ? u"\\P{Cn}"_s : u"\\p{%1}"_s.arg(value);
}

/// Reads the set out of PCRE2's tables, by matching it against all code points in order.
std::optional<CharacterSet> enumerate(const QString &escape)
{
    const auto code = pcre2::compile(escape + u"++"_s, PCRE2_UTF);
    if (!code)
        return std::nullopt;
    const pcre2::MatchData data = pcre2::makeMatchData(code->get());
    std::vector<CharacterSet::Range> ranges;
    // Within each block, offsets and code points grow in step.
    for (const CharacterSet::Range block :
         {CharacterSet::Range{0, 0xD7FF}, {0xE000, 0xFFFF}, {0x10000, 0x10FFFF}}) {
        std::u16string text;
        for (char32_t c = block.first; c <= block.last; ++c) {
            const auto units = QChar::fromUcs4(c);
            text.append(units.begin(), units.end());
        }
        const size_t width = QChar::requiresSurrogates(block.first) ? 2 : 1;
        const size_t *span = pcre2_get_ovector_pointer(data.get());
        for (size_t from = 0; pcre2_match(code->get(), pcre2::units(text), text.size(), from,
                                          PCRE2_NO_UTF_CHECK, data.get(), nullptr)
                              > 0;
             from = span[1])
            ranges.push_back(
                {block.first + char32_t(span[0] / width), block.first + char32_t(span[1] / width) - 1});
    }
    return CharacterSet(ranges);
}

} // namespace

std::optional<CharacterSet> charactersWithProperty(const QString &name)
{
    // Enumerating takes milliseconds, and a book may use one property in hundreds of keys.
    static QMutex mutex;
    static QHash<QString, std::optional<CharacterSet>> known;
    const QMutexLocker lock(&mutex);
    if (!known.contains(name)) {
        const auto escape = propertyEscape(name);
        known.insert(name, escape ? enumerate(*escape) : std::nullopt);
    }
    return known.value(name);
}

} // namespace lorewright
