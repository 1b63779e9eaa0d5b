#pragma once

#include "cli/Verb.h"

namespace lorewright {

class LinkVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LinkVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class UnlinkVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::UnlinkVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class SyncVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::SyncVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class WatchVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::WatchVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
