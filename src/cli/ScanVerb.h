#pragma once

#include "cli/Verb.h"

namespace lorewright {

class ScanVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ScanVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
