#pragma once

#include "cli/Verb.h"

namespace lorewright {

class CheckVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CheckVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class BackupVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BackupVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class BackupListVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BackupListVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class RestoreVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RestoreVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
