#pragma once

#include "cli/Verb.h"

namespace lorewright {

class StatsVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::StatsVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
