#pragma once

#include "cli/Verb.h"

#include <QCoreApplication>

namespace lorewright {

/// `tokens`
class TokensVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::TokensVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
