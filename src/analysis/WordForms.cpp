#include "analysis/WordForms.h"

#include "core/EditDistance.h"
#include "core/Unicode.h"

#include <QSet>

#include <numeric>

namespace lorewright {

namespace {

struct Ending {
    QStringView singular;
    QStringView plural;
};

constexpr auto endings = std::to_array<Ending>({{u"", u"s"},
                                                {u"s", u"ses"},
                                                {u"x", u"xes"},
                                                {u"z", u"zes"},
                                                {u"ch", u"ches"},
                                                {u"sh", u"shes"},
                                                {u"o", u"oes"},
                                                {u"y", u"ies"},
                                                {u"f", u"ves"},
                                                {u"fe", u"ves"},
                                                {u"man", u"men"}});

QStringList withOtherEnding(const QString &text, QStringView Ending::*from, QStringView Ending::*to)
{
    constexpr qsizetype shortest = 3;
    QStringList forms;
    if (text.size() < shortest || !text.back().isLetter() || text.back().unicode() > 0x7F)
        return forms;
    for (const Ending &ending : endings) {
        if (!text.endsWith(ending.*from, Qt::CaseInsensitive))
            continue;
        if (const QString form = text.chopped((ending.*from).size()) + (ending.*to).toString();
            form.size() >= shortest)
            forms.append(form);
    }
    return forms;
}

bool isInvisible(QChar c)
{
    // The joiners are left alone: emoji and several scripts need them.
    return QStringView(u"\u00AD\u200B\u200E\u200F\u2060\uFEFF\u00A0").contains(c);
}

constexpr QStringView everydayWords = u"about after again all also always and any are ask away back bad "
                                      u"because been before being best big both but call "
                                      u"came can come could day did does done down each end even ever every "
                                      u"eye eyes face feel few find first for from get "
                                      u"give going good got had hand hands has have head hello her here him "
                                      u"his how into its just keep kind know last left "
                                      u"let life like little long look made make man many may maybe mean "
                                      u"might mine more most much must name need never new "
                                      u"next not nothing now off okay old once one only open other our out "
                                      u"over own part people place please put right said "
                                      u"same saw say see she should small some something still such sure "
                                      u"take tell than that the their them then there these "
                                      u"they thing things think this those through time too try turn two "
                                      u"under use very want was way well went were what "
                                      u"when where which while who why will with work would yes yet you your";

} // namespace

QStringList pluralsOf(const QString &text)
{
    QStringList forms = withOtherEnding(text, &Ending::singular, &Ending::plural);
    if (text.endsWith(u's', Qt::CaseInsensitive))
        forms.removeAll(text + u's');
    return forms;
}

QStringList singularsOf(const QString &text)
{
    return text.endsWith(u"ss") ? QStringList() : withOtherEnding(text, &Ending::plural, &Ending::singular);
}

bool hasApostrophe(const QString &text)
{
    return text.contains(u'\'') || text.contains(u'’');
}

bool hasInvisibleCharacter(const QString &text)
{
    return std::ranges::any_of(text, isInvisible);
}

QStringList lookalikesOf(const QString &text)
{
    const QString plain = QString(text)
                              .replace(QChar::Nbsp, u' ')
                              .removeIf(isInvisible)
                              .normalized(QString::NormalizationForm_C);
    QStringList forms = {plain, QString(plain).replace(u'’', u'\''), QString(plain).replace(u'\'', u'’')};
    forms.removeAll(text);
    forms.removeAll(QString());
    forms.removeDuplicates();
    return forms;
}

bool isEverydayWord(const QString &word)
{
    static const QSet<QString> words = [] {
        const QStringList list = everydayWords.toString().split(u' ');
        return QSet<QString>(list.begin(), list.end());
    }();
    return words.contains(word.toLower());
}

bool isWordCharacter(QChar c)
{
    return (c.isLetterOrNumber() || c.isMark())
           && (c.unicode() < 0x80 || !unicode::isUnspacedScript(c.unicode()));
}

Span wholeWordsAround(QStringView text, Span span)
{
    const auto continues = [](QChar c) { return isWordCharacter(c) || c == u'_'; };
    qsizetype start = span.start;
    qsizetype end = span.end();
    while (start > 0 && continues(text[start - 1]))
        --start;
    while (end < text.size() && continues(text[end]))
        ++end;
    return {start, end - start};
}

QString nearestText(const QString &text, const QStringList &others)
{
    constexpr qsizetype longestCompared = 60;
    const QString wanted = text.trimmed().toCaseFolded();
    qsizetype least = wanted.size() > longestCompared ? 0 : std::min<qsizetype>(wanted.size() / 4, 2) + 1;
    QString nearest;
    for (const QString &other : others) {
        if (other == text || std::abs(other.trimmed().size() - wanted.size()) >= least)
            continue;
        if (const qsizetype distance = editDistance(wanted, other.trimmed().toCaseFolded(), int(least));
            distance < least)
            std::tie(least, nearest) = std::pair(distance, other);
    }
    return nearest;
}

} // namespace lorewright
