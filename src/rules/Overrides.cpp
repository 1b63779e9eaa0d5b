#include "rules/Overrides.h"

#include <algorithm>

namespace lorewright {

QList<const RuleSummary *> overriddenBy(const RuleHeading &own, QList<const RuleSummary *> namesakes)
{
    // A bard's Extra Attack is not a fighter's, so one that names the section of a namesake overrides only
    // that.
    const auto isElsewhere = [&](const RuleSummary *other) { return other->section != own.section; };
    if (!own.section.isEmpty() && !std::ranges::all_of(namesakes, isElsewhere))
        namesakes.removeIf(isElsewhere);
    return namesakes;
}

qsizetype countOverridden(const RuleCatalogue &catalogue, const RuleHeading &own)
{
    const QString key = titleKey(own.title);
    QList<const RuleSummary *> namesakes;
    for (const RuleSummary &other : catalogue.rules()) {
        if (other.category != own.category || titleKey(other.title) != key)
            continue;
        if (!other.source.isOwn())
            namesakes.append(&other);
        else if (other.section == own.section)
            return 0; // That one has taken their place already.
    }
    return overriddenBy(own, namesakes).size();
}

} // namespace lorewright
