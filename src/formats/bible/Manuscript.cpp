#include "formats/bible/Manuscript.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/text/MarkdownText.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Manuscript)
};

struct Heading {
    qsizetype line = 0;
    qsizetype length = 1; ///< In lines.
    int level = 1;
    QString title;
};

bool namesChapter(const QString &line)
{
    static const QRegularExpression pattern(
        uR"(\A(?:(?:chapter|chapitre|kapitel|cap[ií]tulo|capitolo|hoofdstuk|rozdział|глава)\s+(?:\d+|[\p{L}-]+(?: [\p{L}]+)?))"
        uR"(|prologue|epilogue|interlude|prolog|epilog|пролог|эпилог)(?:\s*[.:–—-].*|(?<=\d)\s.*[^.!?])?\z)"
        uR"(|\A第[\d一二三四五六七八九十百千零〇两]+[章回話话])"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestTitle = 100;
    return line.size() <= longestTitle && pattern.match(line).hasMatch();
}

QList<Heading> markdownHeadings(const QStringList &lines)
{
    static const QRegularExpression hashes(uR"(\A {0,3}(#{1,6})\s+(.*?\S)(?:\s+#+)?\s*\z)"_s);
    static const QRegularExpression underline(uR"(\A {0,3}(?:={3,}|-{3,})\s*\z)"_s);
    QList<Heading> headings;
    bool isFenced = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString &line = lines[at];
        isFenced ^= line.startsWith(u"```") || line.startsWith(u"~~~");
        if (isFenced || line.trimmed().isEmpty())
            continue;
        if (const auto match = hashes.match(line); match.hasMatch()) {
            headings.append(
                {at, 1, int(match.capturedLength(1)), markdown::withoutMarkup(match.captured(2))});
        } else if (const QString next = lines.value(at + 1); lines.value(at - 1).trimmed().isEmpty()
                                                             && underline.match(next).hasMatch()
                                                             && !line.trimmed().endsWith(u'.')) {
            headings.append({at, 2, next.contains(u'=') ? 1 : 2, markdown::withoutMarkup(line.trimmed())});
        }
    }
    return headings;
}

/// The level whose headings call themselves chapters, or else the highest that has several. Zero if none has.
int chapterLevel(const QList<Heading> &headings)
{
    for (const bool byName : {true, false}) {
        for (int level = 1; level <= markdown::deepestHeading; ++level) {
            if (std::ranges::count_if(headings,
                                      [&](const Heading &each) {
                                          return each.level == level && (!byName || namesChapter(each.title));
                                      })
                > 1)
                return level;
        }
    }
    return 0;
}

QList<Heading> plainHeadings(const QStringList &lines)
{
    static const QRegularExpression numeral(uR"(\A(?:\d{1,3}|[IVXLC]{1,8})\.?\z)"_s);
    QList<Heading> named;
    QList<Heading> numbered;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = markdown::withoutMarkup(lines[at].trimmed());
        if (namesChapter(line))
            named.append({at, 1, 1, line});
        else if (numeral.match(line).hasMatch() && lines.value(at - 1).trimmed().isEmpty())
            numbered.append({at, 1, 1, line});
    }
    return named.size() < 2 && numbered.size() > 1 ? numbered : named;
}

} // namespace

QList<Chapter> splitManuscript(const QByteArray &utf8, const QString &name)
{
    const QByteArray text = markdown::withUnixLineEnds(utf8);
    const auto frontMatter = markdown::frontMatter(text);
    const QStringList lines =
        unicode::fromUtf8(frontMatter ? frontMatter->rest : QByteArrayView(text)).split(u'\n');
    QList<Heading> headings = markdownHeadings(lines);
    const int level = chapterLevel(headings);
    if (level > 0) {
        headings.removeIf([level](const Heading &each) { return each.level > level; });
    } else if (const QList<Heading> plain = plainHeadings(lines); !plain.isEmpty()) {
        headings = plain;
    }
    headings.prepend({0, 0, 0, name});

    QList<Chapter> chapters;
    QString part;
    for (qsizetype index = 0; index < headings.size(); ++index) {
        const Heading &heading = headings[index];
        const qsizetype start = heading.line + heading.length;
        const qsizetype end = index + 1 < headings.size() ? headings[index + 1].line : lines.size();
        const QByteArray body =
            unicode::toUtf8(lines.mid(start, std::max<qsizetype>(end - start, 0)).join(u'\n'));
        if (heading.level > 0 && heading.level < level
            && std::ranges::count(headings, heading.level, &Heading::level) > 1)
            part = heading.title;
        // The title of the work, or of a part, is no chapter unless it has text of its own.
        if (!body.trimmed().isEmpty() || heading.level >= std::max(level, 1))
            chapters.append(
                {heading.title, unicode::fromUtf8(markdown::withoutBlankLinesAround(body)), part});
    }
    return chapters;
}

Result<QList<Chapter>> readManuscript(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(aboutFile(path, bytes.error()));
    const QByteArray text = decodeText(*bytes).utf8;
    if (text.contains('\0') || bytes->startsWith("PK\3\4") || bytes->startsWith("%PDF")
        || bytes->startsWith("{\\rtf"))
        return failure(aboutFile(
            path, {ErrorKind::Input,
                   Text::tr("This is not plain text. Save the manuscript as Markdown or as a text file.")}));
    QList<Chapter> chapters = splitManuscript(text, QFileInfo(path).completeBaseName());
    if (chapters.isEmpty())
        return failure(aboutFile(path, {ErrorKind::Input, Text::tr("The manuscript is empty.")}));
    return chapters;
}

} // namespace lorewright
