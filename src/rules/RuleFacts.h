#pragma once

#include "rules/Rule.h"

namespace lorewright {

/// What lists filter by. It is read from the content, so the user's own spells and monsters have it too.
struct RuleFacts {
    std::optional<int> spellLevel; ///< 0 for a cantrip.
    QStringList classes;
    std::optional<double> challenge;

    static RuleFacts of(const Rule &rule);

    bool operator==(const RuleFacts &) const = default;
};

/// "1/8" for 0.125.
QString challengeText(double rating);
/// "3rd" for 3, as the rules' English has it.
QString ordinal(int number);
/// The lines that a new rule of the category starts with, for its author to fill in.
QString contentSkeleton(RuleCategory category);

} // namespace lorewright
