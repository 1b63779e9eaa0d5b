#include "search/Excerpts.h"

#include "analysis/WordForms.h"
#include "core/Unicode.h"
#include "search/Words.h"

namespace lorewright {

QList<Span> placesOfQuery(const QString &text, const QString &query)
{
    constexpr qsizetype longestRead = 100'000;
    const QStringView read = QStringView(text).left(longestRead);
    QStringList words = wordsOf(query).mid(0, 24);
    words.removeIf(isFunctionWord);
    if (words.isEmpty())
        return {};
    QStringList stems;
    std::ranges::transform(words, std::back_inserter(stems), stemOf);

    QList<Span> places;
    forEachWord(read, [&](Span span) {
        const QString word = read.sliced(span.start, span.length).toString().toCaseFolded();
        const auto starts = [&](const QString &typed) { return typed.size() > 2 && word.startsWith(typed); };
        if (std::ranges::any_of(words, starts) || stems.contains(stemOf(word)))
            places.append(span);
    });
    for (const QString &word : std::as_const(words)) {
        for (qsizetype at = isUnspaced(word) ? read.indexOf(word) : -1; at >= 0;
             at = read.indexOf(word, at + word.size()))
            places.append({at, word.size()});
    }
    std::ranges::sort(places, {}, &Span::start);
    return places;
}

QString excerptFor(const QString &text, const QString &query, qsizetype length)
{
    const QList<Span> places = placesOfQuery(text, query);
    qsizetype start = 0;
    qsizetype most = 0;
    for (auto first = places.begin(); first != places.end(); ++first) {
        QSet<QString> words;
        for (auto other = first; other != places.end() && other->start < first->start + length * 2 / 3;
             ++other)
            words.insert(text.mid(other->start, other->length).toCaseFolded());
        if (words.size() > most)
            std::tie(most, start) =
                std::pair(words.size(), std::max<qsizetype>(first->start - length / 4, 0));
    }
    start = wholeWordsAround(text, {start, 0}).start;
    start -= int(start > 0 && text[start].isLowSurrogate());
    return (start > 0 ? QString(u'…') : QString())
           + unicode::excerpt(text.mid(start, 2 * length).simplified(), length);
}

} // namespace lorewright
