#include "search/Words.h"

#include "core/EditDistance.h"
#include "core/Literals.h"
#include "storage/TextIndex.h"

#include <QRegularExpression>
#include <QSet>

#include <libstemmer.h>

namespace lorewright {

namespace {

char32_t folded(char32_t c)
{
    if (c >= 0x80 && QChar::script(c) == QChar::Script_Latin
        && QChar::decompositionTag(c) == QChar::Canonical)
        return folded(QChar::decomposition(c).front().unicode());
    return QChar::toCaseFolded(c);
}

} // namespace

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression possessive(uR"((?<=\p{L})['’][sS]\b)"_s);
    std::u32string spaced;
    bool wasUnspaced = false;
    for (const char32_t c :
         text.normalized(QString::NormalizationForm_C).remove(possessive).toStdU32String()) {
        if (c >= 0x300 && c <= 0x36F)
            continue;
        if (std::exchange(wasUnspaced, TextIndex::standsAlone(c)) != TextIndex::standsAlone(c))
            spaced += U' ';
        spaced += QChar::isLetterOrNumber(c) || QChar::isMark(c) ? folded(c) : U' ';
    }
    return QString::fromStdU32String(spaced).split(u' ', Qt::SkipEmptyParts);
}

QStringList indexedWordsOf(const QString &text)
{
    QStringList words;
    for (const QString &word : wordsOf(QString(text).replace(u'\'', u' ').replace(u'’', u' ')))
        words += isUnspaced(word) ? charactersOf(word) : QStringList{word};
    return words;
}

QStringList stemsOf(const QString &text)
{
    QStringList stems = indexedWordsOf(text);
    std::ranges::transform(stems, stems.begin(), stemOf);
    return stems;
}

QStringList charactersOf(const QString &word)
{
    QStringList characters;
    for (const char32_t c : word.toStdU32String())
        characters.append(QString::fromUcs4(&c, 1));
    return characters;
}

bool isUnspaced(const QString &word)
{
    return !word.isEmpty() && TextIndex::standsAlone(word.left(2).toStdU32String().front());
}

QStringList pairsIn(const QString &word)
{
    const std::u32string characters = word.toStdU32String();
    QStringList pairs;
    for (size_t at = 0; at == 0 || at + 1 < characters.size(); ++at)
        pairs.append(QString::fromStdU32String(characters.substr(at, 2)));
    return pairs;
}

bool isFunctionWord(const QString &word)
{
    static const QSet<QString> words = [] {
        const QStringList list = u"a about also am an and any anyone anything are aren as at be because been "
                                 u"being but by can cannot cant could "
                                 "d did didn do does doesn doesnt doing don dont for from get gets getting "
                                 "got had happen happens has have having he "
                                 "her him his how i if im in into is isn it its just ll m many may me mean "
                                 "means might much must my of on or our "
                                 "please re really s she should so some somebody someone something still t "
                                 "tell than that the their them then "
                                 "there these they this those to us ve vs was we were what whats when where "
                                 "whether which while who whom whose why "
                                 "will with would you your"_s.split(u' ');
        return QSet<QString>(list.begin(), list.end());
    }();
    return words.contains(word);
}

QString stemOf(const QString &word)
{
    thread_local const std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(
        sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray bytes = word.toUtf8();
    const sb_symbol *stem =
        stemmer ? sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol *>(bytes.data()),
                                  int(bytes.size()))
                : nullptr;
    return stem ? QString::fromUtf8(reinterpret_cast<const char *>(stem), sb_stemmer_length(stemmer.get()))
                : word;
}

int slipsAllowedIn(const QString &word)
{
    if (word.size() < 4 || word.size() > 40 || isUnspaced(word)
        || std::ranges::any_of(word, [](QChar c) { return c.isDigit(); }))
        return 0;
    return word.size() < 6 ? 1 : 2;
}

QStringList nearestWords(const QString &word, const QStringList &known)
{
    int fewest = slipsAllowedIn(word);
    QStringList nearest;
    for (const QString &other : known) {
        const int slips = editDistance(word, other, fewest);
        if (slips == 0 || slips > fewest || (slips > 1 && word.front() != other.front()))
            continue;
        if (std::exchange(fewest, slips) > slips)
            nearest.clear();
        nearest.append(other);
    }
    return nearest;
}

QStringList mendedStarts(const QString &word, qsizetype letters)
{
    QStringList mended;
    for (qsizetype at = 0; at < std::min(letters, word.size() - 1); ++at) {
        mended << QString(word).remove(at, 1) << QString(word).remove(at, 1).insert(at + 1, word[at]);
        for (char16_t letter = u'a'; letter <= u'z'; ++letter)
            mended << QString(word).insert(at, letter) << QString(word).replace(at, 1, letter);
    }
    mended.removeAll(word);
    return mended;
}

} // namespace lorewright
