#include "analysis/CommonFixes.h"
#include "analysis/Quoting.h"
#include "analysis/lint/LintRun.h"
#include "core/Unicode.h"
#include "lore/keys/KeyList.h"
#include "lore/regex/EcmaParser.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::PatternChecks)
};

using Kind = RegexNode::Kind;

bool canBeEmpty(const RegexNode &node)
{
    switch (node.kind) {
    case Kind::Character:
        return false;
    case Kind::Alternatives:
        return std::ranges::any_of(node.children, canBeEmpty);
    case Kind::Repeat:
    case Kind::Sequence:
    case Kind::Capture:
        return (node.kind == Kind::Repeat && node.min == 0) || std::ranges::all_of(node.children, canBeEmpty);
    default:
        return true;
    }
}

/// Whether an open-ended repeat can be all that it matches, so that a text divides between two in many ways.
bool canBeOneRepeat(const RegexNode &node)
{
    if (node.kind == Kind::Repeat && node.max == RegexNode::unlimited)
        return true;
    if (node.kind != Kind::Sequence)
        return node.kind != Kind::Lookahead && node.kind != Kind::Lookbehind
               && std::ranges::any_of(node.children, canBeOneRepeat);
    const auto required = std::ranges::count_if(node.children, std::not_fn(canBeEmpty));
    return std::ranges::any_of(node.children, [required](const RegexNode &term) {
        return required == int(!canBeEmpty(term)) && canBeOneRepeat(term);
    });
}

bool hasNestedRepeat(const RegexNode &node)
{
    const bool repeats = node.kind == Kind::Repeat && node.max == RegexNode::unlimited;
    return (repeats && std::ranges::any_of(node.children, canBeOneRepeat))
           || std::ranges::any_of(node.children, hasNestedRepeat);
}

bool mayStartWithMarker(const RegexNode &node)
{
    if (node.kind == Kind::Character)
        return std::ranges::any_of(node.characters.ranges(), [](const auto &range) {
            return range.first <= partMarker && partMarker <= range.last;
        });
    if (node.kind != Kind::Sequence)
        return node.kind == Kind::Backreference || std::ranges::any_of(node.children, mayStartWithMarker);
    for (const RegexNode &term : node.children) {
        if (mayStartWithMarker(term))
            return true;
        if (!canBeEmpty(term))
            break;
    }
    return false;
}

bool isTiedToStart(const RegexNode &root)
{
    const std::span<const RegexNode> terms = root.mandatoryTerms();
    return !terms.empty() && terms.front().kind == Kind::TextStart && !canBeEmpty(root)
           && !mayStartWithMarker(root);
}

} // namespace

void checkPattern(LintRun &run, int row, EntryMember<QStringList> list, const QString &key)
{
    const Entry &entry = run.book.entry(row);
    const QString text = unicode::trimmed(key).toString();
    const auto report = [&](Check check, const QString &message, const QList<Fix> &fixes = {}) {
        run.report(check, row, list, message.arg(inQuotes(text)), fixes);
    };
    const auto changeTo = [&](const QString &other) {
        return QList{Fix::of(Text::tr("Change it to %1").arg(inQuotes(other)), entry,
                             replacingKey(list, key, {other}))};
    };
    if (text.contains(uR"(\{)") || text.contains(uR"(\})"))
        report(Check::RegexBrace, Text::tr("%1 loses the backslash before its brace."),
               changeTo(QString(text).replace(uR"(\{)"_s, uR"(\x7B)"_s).replace(uR"(\})"_s, uR"(\x7D)"_s)));

    const Key compiled = run.book.compile(key);
    const std::optional<RegexLiteral> literal = splitRegexLiteral(compiled.text());
    if (!literal || !compiled.isRegex()) {
        const QString fault =
            literal
                ? compiled.fault()
                : Text::tr(
                      "It has a flag that is not among g, i, m, s, u and y, so it is matched as plain text.");
        run.report(Check::BadRegex, row, list, Text::tr("Key %1: %2").arg(inQuotes(text), fault),
                   fixes::repairedRegex(run.book, entry, list, key));
        return;
    }
    static const QRegularExpression boundary(
        uR"(\\b(?:\((?:\?:)?)*(?![[:ascii:]])\p{L}|(?![[:ascii:]])\p{L}\)*\\b)"_s);
    if (literal->pattern.contains(boundary))
        report(Check::RegexBoundary, Text::tr("%1 misses its word between spaces."));
    if (text.contains(u"{{"))
        report(Check::RegexMacro, Text::tr("%1 depends on how a name is spelt."));
    const Result<EcmaRegex> parsed = parseEcmaRegex(literal->pattern, literal->flags);
    if (parsed && hasNestedRepeat(parsed->root))
        report(Check::NestedRepeat, Text::tr("%1 repeats something that itself repeats."));
    if (parsed && text.startsWith(u"/^") && !literal->flags.contains(u'm') && isTiedToStart(parsed->root))
        report(Check::RegexAnchor, Text::tr("%1 never matches."), changeTo(QString(text).remove(1, 1)));
}

} // namespace lorewright
