#include "formats/HtmlStripping.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::HtmlStripping)
};

QSet<QString> setOf(QStringView words)
{
    const QStringList list = words.toString().split(u' ');
    return {list.begin(), list.end()};
}

bool startsLine(const QString &name)
{
    static const QSet<QString> names =
        setOf(u"address article aside blockquote br center dd details div dl dt figcaption figure "
              u"footer h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul");
    return names.contains(name);
}

bool holdsCode(const QString &name)
{
    return name == u"script" || name == u"style";
}

bool isElement(const QString &name)
{
    static const QSet<QString> names = setOf(
        u"!doctype a abbr audio b base big body button canvas caption cite code col colgroup del em embed "
        u"font form frame head "
        u"html i iframe img input ins kbd label link mark marquee meta noscript object option picture q s "
        u"samp select small "
        u"source span strike strong sub sup svg tbody td textarea tfoot th thead time title tt u var video "
        u"wbr");
    return names.contains(name) || startsLine(name) || holdsCode(name);
}

/// The name of the tag that `tag` is, from "<" to ">"; empty if it is none of HTML's.
QString elementOf(QStringView tag)
{
    constexpr qsizetype longestName = 10;
    const QStringView rest = tag.sliced(tag.startsWith(u"</") ? 2 : 1);
    qsizetype length = 0;
    while (length <= longestName && !rest[length].isSpace() && rest[length] != u'/' && rest[length] != u'>')
        ++length;
    const QString written = rest.first(length).toString();
    const QString name = written.toLower();
    if (written != name && written != written.toUpper() && !holdsCode(name))
        return {}; // Such as <Mark>.
    // In "a <b and c> d" nothing looks like an attribute.
    const QStringView attributes = rest.sliced(length).chopped(1).trimmed();
    const bool plausible =
        attributes.isEmpty() || attributes == u"/" || attributes.contains(u'=') || !attributes.contains(u' ');
    return isElement(name) && (plausible || holdsCode(name) || name == u"!doctype") ? name : QString();
}

/// Where the text goes on after `end`, or its size if that never comes.
qsizetype after(QStringView text, qsizetype from, QStringView end)
{
    const qsizetype found = text.indexOf(end, from, Qt::CaseInsensitive);
    return found < 0 ? text.size() : found + end.size();
}

/// An attribute's value can hold a ">" that does not end its tag.
QStringView takeQuotedValue(QStringView text, qsizetype &at)
{
    const QStringView rest = text.sliced(at);
    if (!rest.startsWith(u'"'))
        return {};
    const auto end =
        std::find_if(rest.begin() + 1, rest.end(), [](QChar c) { return c == u'"' || c == u'<'; });
    const qsizetype length = end != rest.end() && *end == u'"' ? end + 1 - rest.begin() : 0;
    at += length;
    return rest.first(length);
}

bool strip(QString &text)
{
    const QString before = std::exchange(text, withoutHtml(text));
    return text != before;
}

} // namespace

QString withoutHtml(QString text)
{
    // Tags are looked for in what has been kept, so that taking one out cannot leave another behind.
    QString kept;
    QList<qsizetype> opened;
    bool wantsLine = false;
    // What is never closed is not taken out with all that follows it.
    const qsizetype lastCommentEnd = text.lastIndexOf(u"-->");
    const qsizetype lastScriptEnd = text.lastIndexOf(u"</script", Qt::CaseInsensitive);
    const qsizetype lastStyleEnd = text.lastIndexOf(u"</style", Qt::CaseInsensitive);
    for (qsizetype at = 0; at < text.size();) {
        if (at < lastCommentEnd && QStringView(text).sliced(at).startsWith(u"<!--")) {
            at = after(text, at, u"-->");
            continue;
        }
        const QChar c = text[at++];
        if (c == u'<' && at < text.size()
            && (text[at].isLetter() || QStringView(u"/!<").contains(text[at]))) {
            opened.append(kept.size());
        } else if (opened.isEmpty() && std::exchange(wantsLine, false) && c != u'\n' && c != u'\r'
                   && !kept.isEmpty() && !kept.endsWith(u'\n')) {
            kept += u'\n';
        }
        kept += c;
        if (c == u'=' && !opened.isEmpty())
            kept += takeQuotedValue(text, at);
        if (c != u'>' || opened.isEmpty())
            continue;

        const qsizetype start = opened.takeLast();
        const QString name = elementOf(QStringView(kept).sliced(start));
        if (name.isEmpty()) {
            opened.clear();
            continue;
        }
        const bool isEnd = kept[start + 1] == u'/';
        if (holdsCode(name) && !isEnd && at <= (name == u"script" ? lastScriptEnd : lastStyleEnd))
            at = after(text, after(text, at, QString(u"</"_s + name)), u">");
        kept.truncate(start);
        if (isEnd && (name == u"td" || name == u"th"))
            kept += u' ';
        wantsLine |= startsLine(name);
    }
    return kept.size() == text.size() ? text
                                      : kept.replace(u"&nbsp;"_s, u" "_s)
                                            .replace(u"&quot;"_s, u"\""_s)
                                            .replace(u"&#39;"_s, u"'"_s)
                                            .replace(u"&amp;"_s, u"&"_s);
}

void stripHtml(Book &book, Report &report)
{
    constexpr auto code = ReportItem::Code::HtmlStripped;
    if (strip(book.info.description))
        report.append({code, Text::tr("HTML was taken out of the book’s description.")});
    for (Entry &entry : book.entries) {
        bool changed = false;
        for (Field<QString> *field : {&entry.title, &entry.content}) {
            if (QString text = field->value(); strip(text)) {
                *field = text;
                changed = true;
            }
        }
        if (changed)
            report.append(ReportItem::about(entry, code, Text::tr("HTML was taken out.")));
    }
    if (!book.card)
        return;
    CardTexts &texts = book.card->texts;
    const CardTexts before = texts;
    for (const auto &field : cardTextFields)
        strip(texts.*field.member);
    std::ranges::for_each(texts.alternateGreetings, strip);
    strip(texts.depthPrompt);
    if (texts != before)
        report.append({code, Text::tr("HTML was taken out of the character’s texts.")});
}

} // namespace lorewright
