#include "search/rules/RuleQuestion.h"

#include "analysis/WordForms.h"
#include "core/Literals.h"
#include "search/Words.h"
#include "search/rules/Glossary.h"

namespace lorewright {

namespace {

constexpr double synonymWeight = 0.7;
constexpr double correctionWeight = 0.9;
constexpr double completionWeight = 0.8;
constexpr qsizetype mostWords = 48;

struct TypedWord {
    QString word;
    QString stem;
    QString plain; ///< As an embedder would know it.
    RuleQuestion::Term term = {};
    bool isExplained = false; ///< The glossary or a neighbour accounts for it.
};

QList<TypedWord> typedWords(const QString &text)
{
    QList<TypedWord> typed;
    for (const QString &word : wordsOf(text)) {
        const bool isRun = isUnspaced(word);
        for (const QString &part : isRun ? pairsIn(word) : QStringList{word})
            typed.append(
                {part, stemOf(part), part, {{{isRun ? charactersOf(part) : QStringList{stemOf(part)}}}}});
    }
    return typed.mid(0, mostWords);
}

void addGlosses(QList<TypedWord> &typed, qsizetype start, const RuleCorpus &corpus)
{
    for (const Glossary::Gloss &gloss : Glossary::shipped().glosses.values(typed[start].stem)) {
        const qsizetype end = std::min(start + gloss.typed.size(), typed.size());
        if (!std::equal(gloss.typed.begin(), gloss.typed.end(), typed.begin() + start, typed.begin() + end,
                        [](const QString &stem, const TypedWord &word) { return stem == word.stem; }))
            continue;
        if (gloss.isSame && !typed[start].isExplained
            && (gloss.typed.size() > 1 || typed[start].word.size() <= 3 || !corpus.knows(typed[start].word)))
            typed[end - 1].plain += u" (%1)"_s.arg(gloss.meant);
        for (qsizetype at = start; at < end; ++at) {
            typed[at].term.readings.append({stemsOf(gloss.meant), gloss.isSame ? 1 : synonymWeight});
            typed[at].isExplained |= gloss.isSame;
            // Hundreds of rules use "DC" in passing, and the one that explains it writes it out.
            if (gloss.isSame && gloss.typed.size() == 1 && typed[at].word.size() <= 3)
                typed[at].term.readings.first().weight = synonymWeight;
        }
    }
}

void addJoined(QList<TypedWord> &typed, qsizetype start, const RuleCorpus &corpus)
{
    QString joined = typed[start].word;
    for (qsizetype last = start + 1; last < std::min(start + 3, typed.size()); ++last) {
        joined += typed[last].word;
        if (!corpus.knows(joined) || isFunctionWord(joined))
            continue;
        for (qsizetype at = start; at <= last; ++at) {
            typed[at].term.readings.append({{stemOf(joined)}});
            typed[at].isExplained = true;
        }
    }
}

void addSplits(TypedWord &typed, const RuleCorpus &corpus)
{
    for (qsizetype cut = 2; cut + 2 < typed.word.size(); ++cut) {
        const QString first = typed.word.first(cut);
        const QString second = typed.word.sliced(cut);
        if (corpus.knows(first) && corpus.knows(second))
            typed.term.readings.append({{stemOf(first), stemOf(second)}});
    }
    // A whole title may have been typed without its spaces, and with a slip.
    for (const QString &key : corpus.knows(typed.word)
                                  ? QStringList()
                                  : QStringList{typed.word} + nearestWords(typed.word, corpus.titleKeys())) {
        for (const RuleId row : corpus.titled(key))
            typed.term.readings.append({stemsOf(corpus.catalogue().find(row)->title),
                                        key == typed.word ? 1 : correctionWeight, key != typed.word});
    }
}

void addCorrections(TypedWord &typed, const RuleCorpus &corpus)
{
    const QStringList nearest = nearestWords(typed.word, corpus.words());
    for (const QString &word : nearest)
        typed.term.readings.append({{stemOf(word)}, correctionWeight, true});
    if (nearest.size() == 1)
        typed.plain = nearest.first();
}

void addCompletions(TypedWord &typed, const RuleCorpus &corpus, double weight)
{
    constexpr qsizetype mostCompletions = 40;
    QStringList stems;
    for (auto word = std::ranges::lower_bound(corpus.titleWords(), typed.word);
         word != corpus.titleWords().end() && word->startsWith(typed.word); ++word)
        stems.append(stemOf(*word));
    stems.removeDuplicates();
    for (const QString &stem : stems.mid(0, mostCompletions))
        typed.term.readings.append({{stem}, weight});
}

} // namespace

RuleQuestion RuleQuestion::read(const QString &text, const RuleCorpus &corpus)
{
    const Glossary &glossary = Glossary::shipped();
    QList<TypedWord> typed = typedWords(text);
    for (qsizetype at = 0; at < typed.size(); ++at) {
        addGlosses(typed, at, corpus);
        addJoined(typed, at, corpus);
    }
    const auto saysLittle = [&](const TypedWord &each) {
        return isFunctionWord(each.word) || glossary.fillers.contains(each.stem);
    };
    const bool allSayLittle = std::ranges::all_of(typed, saysLittle);

    RuleQuestion question;
    QStringList plain;
    for (TypedWord &each : typed) {
        if (allSayLittle || !saysLittle(each)) {
            const bool isUnknown = !corpus.knows(each.word) && !each.isExplained;
            addSplits(each, corpus);
            if (isUnknown && !glossary.glosses.contains(each.stem))
                addCorrections(each, corpus);
            // The last word may be unfinished.
            if (isUnknown || (&each == &typed.last() && typed.size() <= 3 && !each.isExplained))
                addCompletions(each, corpus, isUnknown ? completionWeight : completionWeight / 2);
            if (glossary.categories.contains(each.stem))
                each.term.category = glossary.categories.value(each.stem);
            question.terms.append(each.term);
        }
        plain.append(each.plain);
    }
    question.plainText = plain.join(u' ');
    const QString key = titleKey(text);
    question.titleKeys = {key, glossary.otherNames.value(key)};
    if (corpus.titled(key).isEmpty())
        question.titleKeys += singularsOf(key);
    return question;
}

} // namespace lorewright
