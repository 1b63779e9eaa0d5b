#pragma once

#include "rules/Rule.h"

#include <limits>

namespace lorewright {

/// How much of the rules a model is given at once. The default holds the three longest of the SRD.
struct ContextLimits {
    qsizetype rules = 10;
    qsizetype characters = 18'100;

    static constexpr ContextLimits none()
    {
        return {std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
    }
};

/// Each as "## title" and its content, with "---" between them. A rule of 2024 says so in its heading.
/// Those that do not fit are left out, but for the first, which is cut.
QString formatContext(const QList<Rule> &rules, const ContextLimits &limits = {});
/// The system prompt of a game master who has these rules at hand.
QString gameMasterPrompt(const QList<Rule> &rules, const ContextLimits &limits = {});

} // namespace lorewright
