#include "lore/keys/Key.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "lore/keys/KeyList.h"
#include "lore/regex/BacktrackingPattern.h"
#include "lore/regex/EcmaParser.h"
#include "lore/regex/EcmaPattern.h"
#include "lore/regex/Re2Pattern.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Key)
};

Result<std::shared_ptr<const Pattern>> compileClassic(const RegexLiteral &literal, bool caseSensitive)
{
    const bool ignoreCase = !caseSensitive || literal.flags.contains(u'i');
    QString flags = ignoreCase ? u"i"_s : QString();
    for (const QChar flag : {u'm', u's'}) {
        if (literal.flags.contains(flag))
            flags += flag;
    }
    const QString prefix = flags.isEmpty() ? QString() : u"(?%1)"_s.arg(flags);
    return compileRe2(unicode::toUtf8(prefix + literal.pattern).toStdString(), CharacterUnit::CodePoint);
}

Result<EcmaRegex> parseSillyTavern(RegexLiteral literal)
{
    if (literal.pattern.count(u'/') != literal.pattern.count(u"\\/"))
        return failure(ErrorKind::Input, Text::tr("a slash inside it has no backslash before it"));
    // SillyTavern unescapes only the first, which matters when that backslash is itself escaped.
    if (const qsizetype first = literal.pattern.indexOf(u"\\/"); first >= 0)
        literal.pattern.remove(first, 1);
    return parseEcmaRegex(literal.pattern, literal.flags);
}

bool isAsciiWord(char32_t c)
{
    return c < 0x80 && (c == U'_' || QChar::isLetterOrNumber(c));
}

bool isClassicWord(char32_t c)
{
    return (c == U'_' || QChar::isLetterOrNumber(c) || QChar::isMark(c)) && !unicode::isUnspacedScript(c);
}

QString longestWithinOnePart(const QString &text)
{
    QStringView longest;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        for (const QStringView piece : line.split(partMarker))
            longest = piece.size() > longest.size() ? piece : longest;
    }
    return longest.toString();
}

} // namespace

Key::Key(const KeySpec &spec, Profile profile)
    : m_text(spec.text)
    , m_profile(profile)
{
    compileRegex(spec);
    if (!m_pattern)
        m_caseless = profile == Profile::Classic ? unicode::caseFolded(m_text) : unicode::lowered(m_text);
}

Key Key::never()
{
    Key key;
    key.m_never = true;
    return key;
}

void Key::compileRegex(const KeySpec &spec)
{
    const auto literal = splitRegexLiteral(spec.text);
    if (!literal)
        return;
    const auto cannotRun = [this](const QString &cause) {
        m_never = true;
        m_fault = Text::tr("This regular expression cannot be run, so it matches nothing: %1.").arg(cause);
    };
    const auto invalid = [this](const Error &error) {
        m_fault = Text::tr("This is not a valid regular expression, so it is matched as plain text: %1.")
                      .arg(error.message);
    };

    if (unicode::utf8Size(literal->pattern) > limits::regexBytes) {
        cannotRun(
            Text::tr("it is longer than the limit of %1 KiB").arg(limits::regexBytes / limits::kibibyte));
    } else if (m_profile == Profile::Classic) {
        if (auto pattern = compileClassic(*literal, spec.variant == KeySpec::Variant::CaseSensitiveRegex))
            m_pattern = std::move(*pattern);
        else
            invalid(pattern.error());
    } else if (const auto regex = parseSillyTavern(*literal); !regex) {
        invalid(regex.error());
    } else if (auto pattern = compileEcma(*regex)) {
        m_pattern = std::move(*pattern);
    } else {
        cannotRun(pattern.error().message);
    }
}

std::optional<QStringList> Key::requiredText() const
{
    if (m_never)
        return QStringList();
    if (!needsWholeText())
        return QStringList{SearchText::indexedForm(m_text)};

    std::optional<QStringList> required = m_pattern ? m_pattern->requiredText() : QStringList{m_text};
    if (!required)
        return std::nullopt;
    for (QString &text : *required) {
        text = SearchText::indexedForm(longestWithinOnePart(text));
        if (text.isEmpty())
            return std::nullopt;
    }
    return required;
}

Search Key::find(const SearchText &text, MatchOptions options, qsizetype from) const
{
    if (m_never || from > text.raw().size())
        return {};
    if (m_pattern)
        return m_pattern->search(text, from, options.patience);
    return {m_profile == Profile::Classic ? findClassic(text, options, from)
                                          : findSillyTavern(text, options, from)};
}

std::shared_ptr<const Pattern> Key::capturingPattern() const
{
    const auto literal =
        m_pattern && m_profile == Profile::SillyTavern ? splitRegexLiteral(m_text) : std::nullopt;
    if (!literal)
        return m_pattern;
    return parseSillyTavern(*literal)
        .and_then([this](const EcmaRegex &regex) { return compileBacktracking(regex, {m_pattern}); })
        .value_or(nullptr);
}

std::optional<Span> Key::findSillyTavern(const SearchText &text, MatchOptions options, qsizetype from) const
{
    const QString &haystack = options.caseSensitive ? text.raw() : text.lowered();
    const QString &needle = options.caseSensitive ? m_text : m_caseless;
    const bool wholeWords = options.wholeWords && !unicode::containsSpace(needle);
    const bool shifted = haystack.size() != text.raw().size();

    // Lowering only lengthens a text, so no match is before `from` in the lowered one.
    for (qsizetype at = haystack.indexOf(needle, from); at >= 0; at = haystack.indexOf(needle, at + 1)) {
        const qsizetype end = at + needle.size();
        if (wholeWords
            && (isAsciiWord(unicode::codePointBefore(haystack, at))
                || isAsciiWord(unicode::codePointAt(haystack, end))))
            continue;
        if (!shifted)
            return Span{at, needle.size()};
        if (const qsizetype start = unicode::offsetBeforeLowering(text.raw(), at); start >= from)
            return Span{start, unicode::offsetBeforeLowering(text.raw(), end) - start};
    }
    return std::nullopt;
}

std::optional<Span> Key::findClassic(const SearchText &text, MatchOptions options, qsizetype from) const
{
    const QString &haystack = options.caseSensitive ? text.raw() : text.caseFolded();
    const QString &needle = options.caseSensitive ? m_text : m_caseless;
    const bool startsWord = isClassicWord(unicode::codePointAt(m_text, 0));
    const bool endsWord = isClassicWord(unicode::codePointBefore(m_text, m_text.size()));

    for (qsizetype at = haystack.indexOf(needle, from); at >= 0; at = haystack.indexOf(needle, at + 1)) {
        const bool insideWord =
            (startsWord && isClassicWord(unicode::codePointBefore(text.raw(), at)))
            || (endsWord && isClassicWord(unicode::codePointAt(text.raw(), at + needle.size())));
        if (!insideWord)
            return Span{at, needle.size()};
    }
    return std::nullopt;
}

} // namespace lorewright
