#include "lore/regex/EcmaPattern.h"

#include "lore/regex/BacktrackingPattern.h"
#include "lore/regex/Re2Pattern.h"
#include "lore/regex/RegexSyntax.h"

namespace lorewright {

namespace {

using Kind = RegexNode::Kind;

/// Writes a tree in RE2's syntax. What RE2 lacks becomes something that matches at least as much.
class Re2Writer
{
public:
    bool isExact() const { return m_exact; }

    std::string write(const RegexNode &node)
    {
        switch (node.kind) {
        case Kind::Character:
            // RE2 reads [Aa] as a caseless letter, which it merges wrongly with its neighbours in a choice.
            return regex_syntax::characterClass(node.characters)
                   + (node.characters.ranges().size() == 2 ? "{1}" : "");
        case Kind::Sequence:
        case Kind::Capture:
            return join(node, "");
        case Kind::Alternatives:
            return "(?:" + join(node, "|") + ')';
        case Kind::Repeat:
            return "(?:" + join(node, "") + ')' + regex_syntax::quantifier(node);
        case Kind::TextStart:
            return "\\A";
        case Kind::TextEnd:
            return "\\z";
        case Kind::WordBoundary:
            // Under the flags `iu` two letters beyond ASCII are word characters. RE2 also finds \B
            // between the bytes of one character.
            return !node.negated && node.characters.ranges().back().last < 0x80 ? "\\b" : loosely("");
        case Kind::Backreference:
            return loosely("(?s:.*)");
        case Kind::Lookahead:
        case Kind::Lookbehind:
            break;
        }
        return loosely("");
    }

private:
    std::string join(const RegexNode &node, const char *separator)
    {
        std::string text;
        for (const RegexNode &child : node.children)
            text += (&child == &node.children.front() ? "" : separator) + write(child);
        return text;
    }

    std::string loosely(const char *text)
    {
        m_exact = false;
        return text;
    }

    bool m_exact = true;
};

} // namespace

Result<std::shared_ptr<const Pattern>> compileEcma(const EcmaRegex &regex)
{
    Re2Writer writer;
    const std::string source = (regex.sticky ? "\\A" : "") + writer.write(regex.root);
    auto linear = compileRe2(source, regex.unit());
    if (linear && writer.isExact())
        return linear;

    Screens screens = {linear.value_or(nullptr)};
    for (const RegexNode &term : regex.root.mandatoryTerms()) {
        if ((term.kind == Kind::Lookahead || term.kind == Kind::Lookbehind) && !term.negated)
            screens.push_back(
                compileRe2(writer.write(term.children.front()), regex.unit()).value_or(nullptr));
    }
    std::erase(screens, nullptr);
    return compileBacktracking(regex, std::move(screens));
}

} // namespace lorewright
