#include "rules/srd/SrdSections.h"

#include "core/Literals.h"

#include <QMap>
#include <QRegularExpression>

namespace lorewright {

namespace {

constexpr qsizetype longestRule = 5800;

} // namespace

QList<Rule> cutAtParagraphs(const Rule &whole)
{
    QList<Rule> parts;
    for (const QString &paragraph : whole.content.split(u"\n\n"_s)) {
        if (parts.isEmpty() || parts.last().content.size() + paragraph.size() > longestRule)
            parts.emplace_back(whole).content = paragraph;
        else
            parts.last().content += u"\n\n"_s + paragraph;
    }
    return parts;
}

QList<Rule> splitSection(const QString &markdown, const QString &name, RuleCategory category)
{
    static const QRegularExpression heading(uR"(^(#{1,6}) +(.+)$)"_s, QRegularExpression::MultilineOption);
    QList<Rule> pieces;
    QMap<qsizetype, QString> path;
    const auto add = [&](const QString &text) {
        QStringList above = path.values();
        const QString title = above.isEmpty() ? name : above.takeLast();
        const QString joined = u"\n\n### %1\n\n%2"_s.arg(title, text);
        if (text.startsWith(u'|') && !pieces.isEmpty()
            && pieces.last().content.size() + joined.size() <= longestRule) {
            pieces.last().content += joined;
            pieces.last().keywords += title;
        } else if (!text.isEmpty()) {
            pieces += cutAtParagraphs({{{}, category, title, above.join(u" › ")}, text});
        }
    };
    qsizetype start = 0;
    for (const QRegularExpressionMatch &found : heading.globalMatch(markdown)) {
        add(markdown.mid(start, found.capturedStart() - start).trimmed());
        path.erase(path.lowerBound(found.capturedLength(1)), path.end());
        path.insert(found.capturedLength(1), found.captured(2).trimmed());
        start = found.capturedEnd();
    }
    add(markdown.mid(start).trimmed());
    return pieces;
}

} // namespace lorewright
