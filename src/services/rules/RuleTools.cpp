#include "services/rules/RuleTools.h"

#include "core/Unicode.h"
#include "rules/RuleContext.h"
#include "search/LibrarySearch.h"
#include "services/rules/RuleEditing.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

QString echoOf(const QString &asked)
{
    constexpr qsizetype longest = 500;
    return asked.size() > longest ? unicode::excerpt(asked, longest) : asked;
}

} // namespace

Result<RuleTools::Answer> RuleTools::lookUpRules(const QString &query, const Progress &progress) const
{
    LW_TRY(const Found<RuleHit> found, m_search.rules(m_library, {query}, progress));
    Answer answer;
    LW_TRY(answer.rules, readRules(m_library, rowsOf(found.hits)));
    answer.text =
        answer.rules.isEmpty()
            ? u"No specific rules found for \"%1\". Use general D&D 5e knowledge."_s.arg(echoOf(query))
            : formatContext(answer.rules);
    return answer;
}

Result<RuleTools::Answer> RuleTools::lookUp(RuleCategory category, const QString &name) const
{
    LW_TRY(const NameLookup lookup, m_search.ruleNamed(m_library, category, name));
    LW_TRY(const QList<Rule> rules, readRules(m_library, lookup.found));
    QString text =
        u"No %1 named \"%2\" was found."_s.arg(categoryName(category).toLower().chopped(1), echoOf(name));
    if (lookup.isCorrected)
        return Answer{
            rules, {}, formatContext(rules) + u"\n\n(%1 This is the closest spelling.)"_s.arg(text)};
    if (!rules.isEmpty())
        return Answer{rules, {}, formatContext(rules)};
    if (!lookup.nearNames.isEmpty())
        text += u" Near names: %1."_s.arg(lookup.nearNames.join(u"; "));
    return Answer{{}, lookup.nearNames, text};
}

Result<QString> RuleTools::gameMasterPromptFor(const QString &turn, const Progress &progress,
                                               const ContextLimits &limits) const
{
    // As one query, a long turn would drown the one sentence that needs a ruling.
    static const QRegularExpression sentenceEnd(uR"((?<=[.!?。])\s+|\n)"_s);
    constexpr qsizetype mostSentences = 16;
    constexpr qsizetype mostRules = 3;
    const QStringList sentences = turn.split(sentenceEnd, Qt::SkipEmptyParts);
    QList<RuleHit> hits;
    for (const QString &sentence : sentences.last(std::min(sentences.size(), mostSentences))) {
        LW_TRY(const Found<RuleHit> found, m_search.rules(m_library, {sentence}, progress));
        hits += found.hits;
    }
    std::ranges::stable_sort(hits, std::greater(), &RuleHit::score);
    QList<RuleId> rows;
    for (const RuleId row : rowsOf(hits)) {
        if (rows.size() < mostRules && !rows.contains(row))
            rows.append(row);
    }
    LW_TRY(const QList<Rule> rules, readRules(m_library, rows));
    return gameMasterPrompt(rules, limits);
}

QList<Tool> RuleTools::tools() const
{
    const auto byName = [this](RuleCategory category) {
        return [tools = *this, category](const QStringList &values, const Progress &) -> Result<QString> {
            LW_TRY(const Answer answer, tools.lookUp(category, values.first()));
            return answer.text;
        };
    };
    const auto bySearch = [tools = *this](const QStringList &values,
                                          const Progress &progress) -> Result<QString> {
        LW_TRY(const Answer answer, tools.lookUpRules(values.first(), progress));
        return answer.text;
    };
    return {
        {u"lookup_rules"_s,
         u"Search the fifth-edition rules on ability checks, combat, spells and conditions. Gives the three best entries."_s,
         {{u"query"_s, u"A few words or a question."_s}},
         bySearch},
        {u"lookup_spell"_s,
         u"Get one spell's casting time, range, components and effects."_s,
         {{u"spellName"_s, u"The spell's name."_s}},
         byName(RuleCategory::Spells)},
        {u"lookup_condition"_s,
         u"Get the effects of one condition."_s,
         {{u"condition"_s, u"The condition's name, such as \"prone\"."_s}},
         byName(RuleCategory::Conditions)},
        {u"lookup_monster"_s,
         u"Get one monster's stat block: armor class, hit points, abilities and attacks."_s,
         {{u"monsterName"_s, u"The monster's name."_s}},
         byName(RuleCategory::Monsters)}};
}

} // namespace lorewright
