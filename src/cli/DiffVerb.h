#pragma once

#include "cli/Verb.h"

namespace lorewright {

class DiffVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::DiffVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
