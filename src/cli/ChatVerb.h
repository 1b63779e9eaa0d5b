#pragma once

#include "cli/Verb.h"

#include <QCoreApplication>

namespace lorewright {

/// `chat`
class ChatVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChatVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
