#include "search/rules/RuleLookup.h"

#include "analysis/WordForms.h"
#include "core/EditDistance.h"
#include "core/Literals.h"
#include "search/Words.h"
#include "search/rules/Glossary.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

struct Candidate {
    const RuleSummary *rule;
    QString title;         ///< Without its form.
    QString key;           ///< Of the whole title.
    QStringList shortKeys; ///< Of the names that it also goes by.
};

QList<Candidate> candidatesIn(const RuleCatalogue &catalogue, RuleCategory category)
{
    static const QRegularExpression form(uR"(, \w+ Form$)"_s);
    QList<Candidate> candidates;
    for (const RuleSummary &rule : catalogue.rules()) {
        if (rule.category != category)
            continue;
        Candidate candidate = {&rule, QString(rule.title).remove(form), titleKey(rule.title)};
        candidate.shortKeys = {titleKey(candidate.title)};
        // As in "Enlarge/Reduce" and "Deep Gnome (Svirfneblin)". In homebrew the rest could be anything.
        if (!rule.source.isOwn())
            std::ranges::transform(candidate.title.section(u" ("_s, 0, 0).split(u'/'),
                                   std::back_inserter(candidate.shortKeys), titleKey);
        candidates.append(candidate);
    }
    return candidates;
}

/// "Wall" is no slip for "ball", nor "firewall" for "fireball".
bool isRealWord(const QString &word, const RuleCorpus &corpus)
{
    for (qsizetype cut = 4; cut + 4 <= word.size(); ++cut) {
        if (corpus.hasWord(word.first(cut)) && corpus.hasWord(word.sliced(cut)))
            return true;
    }
    return corpus.hasWord(word) || isEverydayWord(word);
}

/// Short words differ from each other by one letter, as "ghast" and "ghost" or "boa" and "boar" do. So the
/// shortest allow only swapped letters, and the middling ones also one that is missing or doubled.
bool isSlipFor(const QString &typed, const QString &word)
{
    constexpr qsizetype shortest = 4;
    constexpr qsizetype middling = 7;
    constexpr qsizetype veryLong = 12;
    const int allowed = word.size() >= veryLong ? 2 : 1;
    if (typed.front() != word.front() || editDistance(typed, word, allowed) > allowed)
        return false;
    if (word.size() > middling || std::ranges::is_permutation(typed, word))
        return true;
    const bool hasDoubled = typed.size() > word.size() && std::ranges::adjacent_find(typed) != typed.end()
                            && std::ranges::all_of(typed, [&](QChar c) { return word.contains(c); });
    return word.size() > shortest && (typed.size() < word.size() || hasDoubled);
}

bool isCloseSpelling(const QStringList &typed, const QString &title, const RuleCorpus &corpus)
{
    return std::ranges::equal(typed, wordsOf(title), [&](const QString &mine, const QString &word) {
        return mine == word || (isSlipFor(mine, word) && !isRealWord(mine, corpus));
    });
}

QStringList nearNamesAmong(const QList<Candidate> &candidates, const QString &name)
{
    const QString key = titleKey(name).left(60);
    const QStringList stems = stemsOf(name);
    QList<std::pair<double, QString>> near;
    for (const Candidate &candidate : candidates) {
        const QString other = titleKey(candidate.title);
        const auto longer = int(std::max(key.size(), other.size()));
        const double spelling = 1 - double(editDistance(key, other, longer)) / longer;
        const QStringList theirs = stemsOf(candidate.title);
        const auto shared = std::ranges::count_if(
            stems, [&](const QString &stem) { return !isFunctionWord(stem) && theirs.contains(stem); });
        if (spelling >= 0.5 || shared > 0 || (key.size() > 2 && other.contains(key)))
            near.append({-spelling - double(shared) / 2, candidate.title});
    }
    std::ranges::sort(near);
    QStringList names;
    for (const auto &each : std::as_const(near))
        names.append(each.second);
    names.removeDuplicates();
    return names.mid(0, 5);
}

} // namespace

NameLookup lookUpName(const RuleCorpus &corpus, RuleCategory category, const QString &name)
{
    const QList<Candidate> candidates = candidatesIn(corpus.catalogue(), category);
    const QString key = titleKey(name);
    if (key.isEmpty())
        return {};
    const QStringList forms = singularsOf(key) << Glossary::shipped().otherNames.value(key);
    const QStringList words = wordsOf(name);
    const std::array<std::function<bool(const Candidate &)>, 5> tests = {
        [&](const Candidate &each) { return each.key == key; },
        [&](const Candidate &each) { return each.shortKeys.contains(key); },
        [&](const Candidate &each) {
            return std::ranges::any_of(forms,
                                       [&](const QString &form) { return each.shortKeys.contains(form); });
        },
        // "Blind", "exhausted" and "grappling" can only mean one condition each.
        [&](const Candidate &each) {
            return category == RuleCategory::Conditions && stemOf(each.key) == stemOf(key);
        },
        [&](const Candidate &each) { return !words.isEmpty() && isCloseSpelling(words, each.title, corpus); },
    };
    for (const auto &passes : tests) {
        NameLookup lookup = {.isCorrected = &passes == &tests.back()};
        QSet<QString> names;
        for (const Candidate &candidate : candidates) {
            if (passes(candidate)) {
                lookup.found.append(candidate.rule->row);
                names.insert(titleKey(candidate.title));
            }
        }
        if (names.size() == 1)
            return lookup;
        // "Giant Rats" fits "Giant Rat (Diseased)" too.
        lookup.found.removeIf(
            [&](RuleId row) { return !forms.contains(titleKey(corpus.catalogue().find(row)->title)); });
        if (!lookup.found.isEmpty())
            return lookup;
    }
    return {{}, nearNamesAmong(candidates, name)};
}

} // namespace lorewright
