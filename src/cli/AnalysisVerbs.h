#pragma once

#include "cli/Verb.h"

namespace lorewright {

class LintVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LintVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class TestVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::TestVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
