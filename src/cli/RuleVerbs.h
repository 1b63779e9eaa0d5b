#pragma once

#include "cli/Verb.h"
#include "rules/Rule.h"

namespace lorewright {

/// `rules search`
class RuleSearchVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleSearchVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `rules spell`, `rules condition` and `rules monster`; without a category, `rules lookup`.
class RuleLookupVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleLookupVerb)

public:
    explicit RuleLookupVerb(std::optional<RuleCategory> category = {})
        : m_category(category)
    {}

    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;

private:
    std::optional<RuleCategory> m_category;
};

/// `rules prompt`
class RulePromptVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RulePromptVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
