#include "lore/regex/EcmaParser.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "lore/regex/UnicodeProperties.h"

#include <QCoreApplication>
#include <QHash>

namespace lorewright {

namespace {

using Kind = RegexNode::Kind;

RegexNode wrap(Kind kind, RegexNode child, bool negated = false)
{
    RegexNode node = {.kind = kind, .negated = negated};
    node.children.push_back(std::move(child));
    return node;
}

RegexNode oneOf(CharacterSet characters)
{
    return {.kind = Kind::Character, .characters = std::move(characters)};
}

bool isDigit(char32_t c)
{
    return c >= U'0' && c <= U'9';
}

bool isAsciiLetter(char32_t c)
{
    return c < 0x80 && QChar::isLetter(c);
}

class Parser
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EcmaParser)

public:
    Parser(QString pattern, const QString &flags)
        : m_text(std::move(pattern))
        , m_ignoreCase(flags.contains(u'i'))
        , m_multiline(flags.contains(u'm'))
        , m_dotAll(flags.contains(u's'))
        , m_unicode(flags.contains(u'u'))
    {}

    Result<RegexNode> parse()
    {
        LW_CHECK(surveyGroups());
        LW_TRY(RegexNode root, alternatives(0));
        if (!atEnd())
            return invalid(tr("a “)” has no “(”"));
        return root;
    }

    int groupCount() const { return m_groupCount; }
    const QHash<QString, int> &groupNames() const { return m_groupNames; }

private:
    struct Bounds {
        int min = 0;
        int max = 0;
    };
    /// One item between square brackets. A class such as \d cannot be the end of a range.
    struct ClassItem {
        CharacterSet characters;
        std::optional<char32_t> single;
    };

    static tl::unexpected<Error> invalid(const QString &cause) { return failure(ErrorKind::Input, cause); }

    bool atEnd() const { return m_at >= m_text.size(); }
    QStringView rest() const { return QStringView(m_text).mid(m_at); }
    char32_t peek() const { return atEnd() ? 0 : m_text[m_at].unicode(); }

    bool accept(QStringView token)
    {
        const bool found = rest().startsWith(token);
        m_at += found ? token.size() : 0;
        return found;
    }

    char32_t takeCharacter()
    {
        const char32_t c = m_unicode ? unicode::codePointAt(m_text, m_at) : peek();
        m_at += QChar::requiresSurrogates(c) ? 2 : 1;
        return c;
    }

    std::optional<int> takeNumber()
    {
        if (!isDigit(peek()))
            return std::nullopt;
        qint64 number = 0;
        while (isDigit(peek()))
            number =
                std::min<qint64>(number * 10 + (takeCharacter() - U'0'), std::numeric_limits<int>::max());
        return int(number);
    }

    std::optional<char32_t> takeHex(qsizetype digits)
    {
        const QStringView hex = rest().left(digits);
        const auto isHex = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
        bool fits = false;
        const char32_t value = hex.toUInt(&fits, 16);
        if (hex.size() != digits || !fits || !std::ranges::all_of(hex, isHex))
            return std::nullopt;
        m_at += digits;
        return value;
    }

    /// The text up to `closer`, which is consumed too.
    std::optional<QString> takeUntil(QChar closer)
    {
        const qsizetype length = rest().indexOf(closer);
        if (length <= 0)
            return std::nullopt;
        return m_text.sliced(std::exchange(m_at, m_at + length + 1), length);
    }

    CharacterSet cased(const CharacterSet &characters) const
    {
        return m_ignoreCase ? characters.withOtherCases(m_unicode) : characters;
    }

    /// What \1 and \k mean depends on the groups of the whole pattern, later ones included.
    Result<> surveyGroups()
    {
        for (bool inClass = false; !atEnd();) {
            const char32_t c = takeCharacter();
            if (c == U'\\') {
                ++m_at;
            } else if (c == U'[' || c == U']') {
                inClass = c == U'[';
            } else if (c == U'(' && !inClass && peek() != U'?') {
                ++m_groupCount;
            } else if (c == U'(' && !inClass && !accept(u"?<=") && !accept(u"?<!") && accept(u"?<")) {
                const QString name = takeUntil(u'>').value_or(QString());
                const auto fits = [](QChar n) { return n.isLetterOrNumber() || n == u'_' || n == u'$'; };
                if (name.isEmpty() || name.front().isDigit() || !std::ranges::all_of(name, fits)
                    || m_groupNames.contains(name))
                    return invalid(tr("a group’s name is not valid, or is used twice"));
                m_groupNames.insert(name, ++m_groupCount);
            }
        }
        m_at = 0;
        return {};
    }

    Result<RegexNode> alternatives(int depth)
    {
        if (depth > limits::nesting)
            return invalid(tr("its groups are nested deeper than the limit of %1").arg(limits::nesting));
        RegexNode choice = {.kind = Kind::Alternatives};
        do {
            RegexNode sequence;
            while (!atEnd() && peek() != U'|' && peek() != U')') {
                LW_TRY(RegexNode next, term(depth));
                sequence.children.push_back(std::move(next));
            }
            choice.children.push_back(std::move(sequence));
        } while (accept(u"|"));
        return choice;
    }

    Result<RegexNode> term(int depth)
    {
        if (auto anchor = assertion())
            return std::move(*anchor);
        LW_TRY(RegexNode node, atom(depth));
        if (node.kind == Kind::Lookbehind || (node.kind == Kind::Lookahead && m_unicode))
            return node;
        const auto bounds = quantifier();
        if (!bounds)
            return node;
        if (bounds->max != RegexNode::unlimited && bounds->max < bounds->min)
            return invalid(tr("the numbers in a {} are out of order"));
        RegexNode repeat = wrap(Kind::Repeat, std::move(node));
        repeat.min = bounds->min;
        repeat.max = bounds->max;
        repeat.lazy = accept(u"?");
        return repeat;
    }

    std::optional<RegexNode> assertion()
    {
        // A line starts where no character other than a line end comes before.
        const auto lineEdge = [](Kind look) {
            return wrap(look, oneOf(CharacterSet::lineEnds().complement()), true);
        };
        if (accept(u"^"))
            return m_multiline ? lineEdge(Kind::Lookbehind) : RegexNode{Kind::TextStart};
        if (accept(u"$"))
            return m_multiline ? lineEdge(Kind::Lookahead) : RegexNode{Kind::TextEnd};
        if (const bool negated = accept(u"\\B"); negated || accept(u"\\b"))
            return RegexNode{.kind = Kind::WordBoundary,
                             .characters = cased(CharacterSet::wordCharacters()),
                             .negated = negated};
        return std::nullopt;
    }

    std::optional<Bounds> quantifier()
    {
        if (accept(u"*"))
            return Bounds{0, RegexNode::unlimited};
        if (accept(u"+"))
            return Bounds{1, RegexNode::unlimited};
        if (accept(u"?"))
            return Bounds{0, 1};
        const qsizetype start = m_at;
        if (const auto min = accept(u"{") ? takeNumber() : std::nullopt) {
            const int max = accept(u",") ? takeNumber().value_or(RegexNode::unlimited) : *min;
            if (accept(u"}"))
                return Bounds{*min, max};
        }
        m_at = start;
        return std::nullopt;
    }

    Result<RegexNode> atom(int depth)
    {
        if (quantifier())
            return invalid(tr("a repeat has nothing before it to repeat"));
        if (accept(u"("))
            return group(depth + 1);
        if (accept(u"["))
            return bracketedClass();
        if (accept(u"."))
            return oneOf((m_dotAll ? CharacterSet() : CharacterSet::lineEnds()).complement());
        if (accept(u"\\"))
            return escape();
        const char32_t c = takeCharacter();
        if (m_unicode && (c == U'{' || c == U'}' || c == U']'))
            return invalid(tr("a “%1” needs a backslash under the flag u").arg(QChar(c)));
        return oneOf(cased(CharacterSet::of(c)));
    }

    Result<RegexNode> group(int depth)
    {
        RegexNode node;
        if (accept(u"?=") || accept(u"?!") || accept(u"?<=") || accept(u"?<!")) {
            node.kind = m_text[m_at - 2] == u'<' ? Kind::Lookbehind : Kind::Lookahead;
            node.negated = m_text[m_at - 1] == u'!';
        } else if (peek() != U'?' || (accept(u"?<") && takeUntil(u'>'))) {
            node.kind = Kind::Capture;
            node.group = ++m_groupsOpened;
        } else if (!accept(u"?:")) {
            return invalid(tr("JavaScript has no such kind of group"));
        }
        LW_TRY(RegexNode body, alternatives(depth));
        if (!accept(u")"))
            return invalid(tr("a “)” is missing"));
        node.children.push_back(std::move(body));
        return node;
    }

    Result<RegexNode> escape()
    {
        const qsizetype start = m_at;
        if (const auto number = peek() == U'0' ? std::nullopt : takeNumber();
            number && *number <= m_groupCount)
            return RegexNode{.kind = Kind::Backreference, .group = *number};
        m_at = start;
        if (!m_groupNames.isEmpty() && accept(u"k<")) {
            const int number = m_groupNames.value(takeUntil(u'>').value_or(QString()));
            if (number == 0)
                return invalid(tr("a \\k names no group"));
            return RegexNode{.kind = Kind::Backreference, .group = number};
        }
        LW_TRY(const ClassItem item, escapedItem(false));
        return oneOf(cased(item.characters));
    }

    Result<RegexNode> bracketedClass()
    {
        const bool negated = accept(u"^");
        CharacterSet characters;
        while (!accept(u"]")) {
            LW_TRY(const ClassItem from, classItem());
            characters.add(from.characters);
            if (rest().startsWith(u"-]") || !accept(u"-"))
                continue;
            LW_TRY(const ClassItem to, classItem());
            characters.add(to.characters);
            if (from.single && to.single && *from.single <= *to.single)
                characters.add(std::vector<CharacterSet::Range>{{*from.single, *to.single}});
            else if (m_unicode || (from.single && to.single))
                return invalid(tr("a range in [] is not valid"));
            else
                characters.add(CharacterSet::of(U'-'));
        }
        return oneOf(negated ? cased(characters).complement() : cased(characters));
    }

    Result<ClassItem> classItem()
    {
        if (atEnd())
            return invalid(tr("a “]” is missing"));
        if (accept(u"\\"))
            return escapedItem(true);
        const char32_t c = takeCharacter();
        return ClassItem{CharacterSet::of(c), c};
    }

    Result<ClassItem> escapedItem(bool inClass)
    {
        if (atEnd())
            return invalid(tr("it ends in a backslash"));
        const char32_t letter = peek();
        std::optional<CharacterSet> characters;
        if (accept(u"d") || accept(u"D")) {
            characters = CharacterSet::digits();
        } else if (accept(u"s") || accept(u"S")) {
            characters = CharacterSet::spaces();
        } else if (accept(u"w") || accept(u"W")) {
            characters = cased(CharacterSet::wordCharacters());
        } else if (m_unicode && (accept(u"p{") || accept(u"P{"))) {
            characters = charactersWithProperty(takeUntil(u'}').value_or(QString()));
            if (!characters)
                return invalid(tr("a \\p names no Unicode property"));
        }
        if (characters)
            return ClassItem{QChar::isUpper(letter) ? characters->complement() : *characters};

        const auto c = escapedCharacter(inClass);
        if (!c)
            return invalid(tr("“\\%1” is not a valid escape").arg(QChar(letter)));
        return ClassItem{CharacterSet::of(*c), c};
    }

    std::optional<char32_t> escapedCharacter(bool inClass)
    {
        const char32_t c = takeCharacter();
        if (const size_t control = std::u32string_view(U"btnvfr").find(c);
            control != std::u32string_view::npos)
            return U'\b' + char32_t(control);
        if (c == U'c'
            && (isAsciiLetter(peek()) || (inClass && !m_unicode && (isDigit(peek()) || peek() == U'_'))))
            return takeCharacter() % 32;
        if (c == U'0' && !isDigit(peek()))
            return 0;
        if (const auto coded = c == U'x' ? takeHex(2) : (c == U'u' ? unicodeEscape() : std::nullopt))
            return coded;

        if (m_unicode) {
            const bool isSyntax =
                std::u32string_view(U"^$\\.*+?()[]{}|/").find(c) != std::u32string_view::npos;
            return isSyntax || (inClass && c == U'-') ? std::optional(c) : std::nullopt;
        }
        if (c >= U'0' && c <= U'7')
            return octalEscape(c - U'0');
        if (c == U'c') {
            --m_at; // The backslash stands for itself, and the "c" is read again.
            return U'\\';
        }
        return c == U'k' && !m_groupNames.isEmpty() ? std::nullopt : std::optional(c);
    }

    char32_t octalEscape(char32_t value)
    {
        for (int digits = 1; digits < 3 && value < 32 && peek() >= U'0' && peek() <= U'7'; ++digits)
            value = value * 8 + (takeCharacter() - U'0');
        return value;
    }

    std::optional<char32_t> unicodeEscape()
    {
        if (m_unicode && accept(u"{")) {
            const auto c = takeHex(rest().indexOf(u'}'));
            return c && *c <= QChar::LastValidCodePoint && accept(u"}") ? c : std::nullopt;
        }
        const auto unit = takeHex(4);
        const qsizetype afterUnit = m_at;
        if (m_unicode && unit && QChar::isHighSurrogate(*unit) && accept(u"\\u")) {
            if (const auto low = takeHex(4); low && QChar::isLowSurrogate(*low))
                return QChar::surrogateToUcs4(char16_t(*unit), char16_t(*low));
            m_at = afterUnit;
        }
        return unit;
    }

    QString m_text;
    bool m_ignoreCase;
    bool m_multiline;
    bool m_dotAll;
    bool m_unicode;
    qsizetype m_at = 0;
    int m_groupCount = 0;
    int m_groupsOpened = 0;
    QHash<QString, int> m_groupNames;
};

} // namespace

Result<EcmaRegex> parseEcmaRegex(const QString &pattern, const QString &flags)
{
    if (std::ranges::any_of(flags, [&](QChar flag) { return flags.count(flag) > 1; }))
        return failure(ErrorKind::Input, Parser::tr("a flag is given twice"));
    Parser parser(pattern, flags);
    LW_TRY(RegexNode root, parser.parse());
    return EcmaRegex{std::move(root),      flags.contains(u'i'), flags.contains(u'u'),
                     flags.contains(u'y'), parser.groupCount(),  parser.groupNames()};
}

} // namespace lorewright
