#pragma once

#include "rules/RuleCatalogue.h"

namespace lorewright {

/// Those that a rule of the user's takes the place of, among the built-in ones of its category and title.
QList<const RuleSummary *> overriddenBy(const RuleHeading &own, QList<const RuleSummary *> namesakes);

/// How many of the rules that count now would no longer, once `own` is saved.
qsizetype countOverridden(const RuleCatalogue &catalogue, const RuleHeading &own);

} // namespace lorewright
