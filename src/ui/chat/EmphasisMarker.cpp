#include "ui/chat/EmphasisMarker.h"

#include "core/Literals.h"

#include <QRegularExpression>

namespace lorewright {

void EmphasisMarker::setMarksShown(bool shown)
{
    if (std::exchange(m_showsMarks, shown) != shown)
        rehighlight();
}

void EmphasisMarker::highlightBlock(const QString &text)
{
    static const QRegularExpression heading(uR"(^#{1,6} +(?=\S))"_s);
    const qsizetype start = heading.match(text).capturedLength();
    QTextCharFormat format;
    if (start > 0) {
        format.setFontWeight(QFont::DemiBold);
        setFormat(0, int(text.size()), format);
        setMarks(0, start, format);
    }
    markWithin(text, start, text.size(), format);
}

void EmphasisMarker::markWithin(const QString &text, qsizetype from, qsizetype to,
                                const QTextCharFormat &outer)
{
    // A stretch ends at the next run of just as many marks, so it can hold others but none of its own kind.
    // Only Latin letters count as a word around it, since Chinese has no spaces to set it off.
    static const QRegularExpression marked(
        uR"((?<![\w*\\])(([*_])\2{0,2}+)(?![\s*_])(.{1,4000}?)(?<![\s*_\\])\1(?![\w*]))"_s);
    for (const QRegularExpressionMatch &match : marked.globalMatch(text.sliced(from, to - from))) {
        const qsizetype start = from + match.capturedStart();
        const qsizetype end = from + match.capturedEnd();
        const qsizetype marks = match.capturedLength(1);
        QTextCharFormat format = outer;
        if (marks != 2)
            format.setFontItalic(true);
        if (marks != 1)
            format.setFontWeight(QFont::DemiBold);
        setFormat(int(start), int(end - start), format);
        setMarks(start, marks, format);
        setMarks(end - marks, marks, format);
        markWithin(text, start + marks, end - marks, format);
    }
}

void EmphasisMarker::setMarks(qsizetype start, qsizetype length, QTextCharFormat format)
{
    if (m_showsMarks)
        return;
    format.setFontStretch(1);
    format.setForeground(Qt::transparent);
    setFormat(int(start), int(length), format);
}

} // namespace lorewright
