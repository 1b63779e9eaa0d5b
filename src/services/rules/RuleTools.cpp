#include "services/rules/RuleTools.h"

#include "rules/RuleContext.h"
#include "search/LibrarySearch.h"
#include "services/rules/RuleEditing.h"

namespace lorewright {

Result<RuleTools::Answer> RuleTools::lookUpRules(const QString &query, const Progress &progress) const
{
    LW_TRY(const Found<RuleHit> found, m_search.rules(m_library, {query}, progress));
    Answer answer;
    LW_TRY(answer.rules, readRules(m_library, rowsOf(found.hits)));
    answer.text = answer.rules.isEmpty()
                      ? u"No specific rules found for \"%1\". Use general D&D 5e knowledge."_s.arg(query)
                      : formatContext(answer.rules);
    return answer;
}

Result<RuleTools::Answer> RuleTools::lookUp(RuleCategory category, const QString &name) const
{
    LW_TRY(const NameLookup lookup, m_search.ruleNamed(m_library, category, name));
    LW_TRY(const QList<Rule> rules, readRules(m_library, lookup.found));
    if (!rules.isEmpty())
        return Answer{rules, {}, formatContext(rules)};
    QString text = u"No %1 named \"%2\" was found."_s.arg(categoryName(category).toLower().chopped(1), name);
    if (!lookup.nearNames.isEmpty())
        text += u" Near names: %1."_s.arg(lookup.nearNames.join(u"; "));
    return Answer{{}, lookup.nearNames, text};
}

Result<QString> RuleTools::gameMasterPromptFor(const QString &turn, const Progress &progress) const
{
    LW_TRY(const Answer answer, lookUpRules(turn, progress));
    return gameMasterPrompt(answer.rules);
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
