#include "ui/widgets/EmphasisMarker.h"

#include "core/Literals.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

/// How a character looks, as the change from the one before it.
struct Turn {
    int italic = 0;
    int bold = 0;
    bool isMark = false; ///< Of this character alone.

    bool operator==(const Turn &) const = default;
};

/// Asterisks or underscores in a row.
struct Run {
    qsizetype start;
    qsizetype length;
};

/// Chinese and Japanese have no spaces to set an emphasis off.
bool isUnspaced(QChar character)
{
    constexpr char16_t firstRadical = 0x2E80;
    return character.unicode() >= firstRadical && character.script() != QChar::Script_Hangul;
}

// Marks are hidden, so these two are stricter than Markdown: ^_^, (a)*(b) and /_path_/ must stay as they are.
bool opens(QChar before, QChar mark, QChar after)
{
    const QStringView setOff =
        mark == u'*' ? QStringView(u"_([\"'“‘«„—–-”’».,!?:;") : QStringView(u"*([\"'“‘«„—–");
    return !after.isSpace() && (before.isSpace() || setOff.contains(before) || isUnspaced(before));
}

bool closes(QChar before, QChar mark, QChar after)
{
    const bool endsWord = !after.isLetterOrNumber() || isUnspaced(after);
    return !before.isSpace() && (endsWord || (mark == u'*' && before.isPunct()));
}

void emphasise(QList<Turn> &turns, qsizetype opening, qsizetype closing, qsizetype marks)
{
    int Turn::*const style = marks == 2 ? &Turn::bold : &Turn::italic;
    ++(turns[opening].*style);
    --(turns[closing + marks].*style);
    for (qsizetype at = 0; at < marks; ++at)
        turns[opening + at].isMark = turns[closing + at].isMark = true;
}

/// Uses up as much of `run` as the runs that are open can match, the innermost first.
void close(QList<Turn> &turns, QList<Run> &open, Run &run)
{
    while (run.length > 0 && !open.isEmpty()) {
        Run &inner = open.last();
        const qsizetype marks = std::min({inner.length, run.length, qsizetype(2)});
        inner.length -= marks;
        emphasise(turns, inner.start + inner.length, run.start, marks);
        run = {run.start + marks, run.length - marks};
        if (inner.length == 0)
            open.removeLast();
    }
}

/// One pass, since a model that loops can write a paragraph of any length.
QList<Turn> turnsIn(const QString &text)
{
    static const QRegularExpression heading(uR"(^#{1,6} +(?=\S))"_s);
    // All but the last line is matched only to be passed over.
    static const QRegularExpression candidates(uR"(
        `[^`]*+` | \\.                                 # code, and an escape
        | (?<!\w) /[^/\s][^/]*+/ [a-z]*+ (?!\w)        # a regex key
        | "[*_]" | '[*_]' | “[*_]” | \([*_]\)          # the sign itself
        | \*{4,} | _{2,}                               # a rule, or __init__
        | (\*+|_))"_s,
                                               QRegularExpression::ExtendedPatternSyntaxOption);
    QList<Turn> turns(text.size() + 1);
    const qsizetype hashes = heading.match(text).capturedLength();
    turns.first().bold = int(hashes > 0);
    for (qsizetype at = 0; at < hashes; ++at)
        turns[at].isMark = true;

    const auto characterAt = [&text](qsizetype at) {
        return at >= 0 && at < text.size() ? text[at] : QChar(u' ');
    };
    QList<Run> openAsterisks;
    QList<Run> openUnderscores;
    for (const QRegularExpressionMatch &match : candidates.globalMatch(text)) {
        Run run = {match.capturedStart(1), match.capturedLength(1)};
        if (run.length == 0)
            continue;
        const QChar before = characterAt(run.start - 1);
        const QChar mark = text[run.start];
        const QChar after = characterAt(run.start + run.length);
        QList<Run> &open = mark == u'*' ? openAsterisks : openUnderscores;
        if (closes(before, mark, after))
            close(turns, open, run);
        if (run.length > 0 && opens(before, mark, after))
            open.append(run);
    }
    return turns;
}

} // namespace

void EmphasisMarker::setMarksShown(bool shown)
{
    if (std::exchange(m_showsMarks, shown) != shown)
        rehighlight();
}

void EmphasisMarker::highlightBlock(const QString &text)
{
    const QList<Turn> turns = turnsIn(text);
    int italic = 0;
    int bold = 0;
    for (int start = 0, end = 0; start < text.size(); start = end) {
        const Turn &turn = turns[start];
        italic += turn.italic;
        bold += turn.bold;
        end = start + 1;
        while (end < text.size() && turns[end] == Turn{0, 0, turn.isMark})
            ++end;
        QTextCharFormat format;
        if (italic > 0)
            format.setFontItalic(true);
        if (bold > 0)
            format.setFontWeight(QFont::Bold); // A font without a bold face gets none for a lighter weight.
        if (turn.isMark && !m_showsMarks) {
            format.setFontStretch(1);
            format.setProperty(QTextFormat::FontPixelSize, 1); // A selection would paint it all the same.
            format.setForeground(Qt::transparent);
        }
        setFormat(start, end - start, format);
    }
}

} // namespace lorewright
