#pragma once

#include "cli/Verb.h"

#include <QCoreApplication>

namespace lorewright {

/// `agent`
class AgentVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::AgentVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `mcp`
class McpVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::McpVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
