#include "rules/RuleCatalogue.h"

#include "rules/Overrides.h"

#include <QSet>

#include <algorithm>

namespace lorewright {

namespace {

void removeOverridden(QList<RuleSummary> &rules)
{
    if (std::ranges::none_of(rules, &RuleSource::isOwn, &RuleSummary::source))
        return;
    const auto nameOf = [](const RuleSummary &rule) {
        return std::pair(int(rule.category), titleKey(rule.title));
    };
    QMultiHash<std::pair<int, QString>, const RuleSummary *> builtIn;
    for (const RuleSummary &rule : std::as_const(rules)) {
        if (!rule.source.isOwn())
            builtIn.insert(nameOf(rule), &rule);
    }
    QSet<RuleId> overridden;
    for (const RuleSummary &rule : std::as_const(rules)) {
        if (!rule.source.isOwn())
            continue;
        for (const RuleSummary *other : overriddenBy(rule, builtIn.values(nameOf(rule))))
            overridden.insert(other->row);
    }
    rules.removeIf([&](const RuleSummary &rule) { return overridden.contains(rule.row); });
}

} // namespace

bool RuleFilter::allows(const RuleSummary &rule) const
{
    const RuleFacts &facts = rule.facts;
    return category.value_or(rule.category) == rule.category && (!onlyOwn || rule.source.isOwn())
           && (!spellLevel || facts.spellLevel == spellLevel)
           && (spellClass.isEmpty() || facts.classes.contains(spellClass, Qt::CaseInsensitive))
           && (!lowestChallenge || facts.challenge >= lowestChallenge)
           && (!highestChallenge || (facts.challenge && facts.challenge <= highestChallenge));
}

RuleCatalogue::RuleCatalogue(QList<RuleSummary> stored, const QList<RuleSource> &switchedOff)
    : m_rules(std::move(stored))
{
    using Kind = RuleSource::Kind;
    if (std::ranges::any_of(m_rules,
                            [](const RuleSummary &rule) { return rule.source.kind == Kind::Srd2014; }))
        m_rules.removeIf([](const RuleSummary &rule) { return rule.source.kind == Kind::QuickReference; });

    for (const RuleSummary &rule : std::as_const(m_rules)) {
        if (const auto known = std::ranges::find(m_sources, rule.source, &Source::source);
            known != m_sources.end())
            ++known->size;
        else
            m_sources.append({rule.source, 1, !switchedOff.contains(rule.source)});
    }
    std::ranges::sort(m_sources, {},
                      [](const Source &each) { return std::tie(each.source.kind, each.source.pack); });
    m_rules.removeIf([&](const RuleSummary &rule) { return switchedOff.contains(rule.source); });

    removeOverridden(m_rules);
    for (qsizetype place = 0; place < m_rules.size(); ++place)
        m_places.insert(m_rules.at(place).row, place);
}

const RuleSummary *RuleCatalogue::find(RuleId row) const
{
    const qsizetype place = m_places.value(row, -1);
    return place < 0 ? nullptr : &m_rules[place];
}

bool RuleCatalogue::has(RuleSource::Kind kind) const
{
    return std::ranges::any_of(m_sources, [kind](const Source &each) { return each.source.kind == kind; });
}

} // namespace lorewright
