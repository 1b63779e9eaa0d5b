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
        for (const QString &name :
             candidate.title.section(u" ("_s, 0, 0).split(u'/') + QStringList{candidate.title})
            candidate.shortKeys.append(titleKey(name));
        candidates.append(candidate);
    }
    return candidates;
}

/// Real words are no slips: "fire wall" and "firewall" are not "Fireball".
bool mayBeMisspelled(const QString &name, const RuleCorpus &corpus)
{
    const auto isReal = [&](const QString &word) {
        for (qsizetype cut = 4; cut + 4 <= word.size(); ++cut) {
            if (corpus.hasWord(word.first(cut)) && corpus.hasWord(word.sliced(cut)))
                return true;
        }
        return corpus.hasWord(word) || isEverydayWord(word);
    };
    return !std::ranges::all_of(wordsOf(name), isReal);
}

/// One slip, or two in a long name. Short names differ from each other by one letter, as "ghast" and "ghost"
/// do, so there only a letter that is missing, doubled or out of place counts.
bool isCloseSpelling(const QString &typed, const QString &key)
{
    constexpr qsizetype longName = 12;
    constexpr qsizetype shortName = 7;
    const int allowed = std::min(typed.size(), key.size()) >= longName ? 2 : 1;
    if (typed.size() < 4 || typed.front() != key.front() || editDistance(typed, key, allowed) > allowed)
        return false;
    return key.size() > shortName
           || (key.size() > 4 && std::ranges::all_of(typed, [&](QChar c) { return key.contains(c); })
               && (typed.size() != key.size() || std::ranges::is_permutation(typed, key)));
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
    const bool mayHaveSlip = mayBeMisspelled(name, corpus);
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
        [&](const Candidate &each) { return mayHaveSlip && isCloseSpelling(key, titleKey(each.title)); },
    };
    for (const auto &passes : tests) {
        NameLookup lookup;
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
