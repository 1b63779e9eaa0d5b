#pragma once

#include "cli/Verb.h"

namespace lorewright {

class ReplayVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ReplayVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
