#pragma once

#include "rules/RuleFacts.h"

#include <QHash>

namespace lorewright {

/// What a list needs of a rule.
struct RuleSummary : RuleHeading {
    RuleId row;
    RuleFacts facts;
    qsizetype length = 0; ///< Of its content.
};

/// Narrows a list or a search. What is not set allows all.
struct RuleFilter {
    std::optional<RuleCategory> category;
    std::optional<int> spellLevel;
    QString spellClass;
    std::optional<double> lowestChallenge;
    std::optional<double> highestChallenge;
    bool onlyOwn = false;

    bool allows(const RuleSummary &rule) const;

    bool operator==(const RuleFilter &) const = default;
};

/// The rules that count: those of the sources that are switched on, without the quick reference once the 2014
/// rules are there, and without those that one of the user's own overrides.
class RuleCatalogue
{
public:
    struct Source {
        RuleSource source;
        qsizetype size = 0;
        bool isOn = true;
    };

    RuleCatalogue() = default;
    RuleCatalogue(QList<RuleSummary> stored, const QList<RuleSource> &switchedOff);

    const QList<RuleSummary> &rules() const { return m_rules; }
    /// Null if it does not count.
    const RuleSummary *find(RuleId row) const;
    const QList<Source> &sources() const { return m_sources; }
    bool has(RuleSource::Kind kind) const;

private:
    QList<RuleSummary> m_rules;
    QHash<RuleId, qsizetype> m_places;
    QList<Source> m_sources;
};

} // namespace lorewright
