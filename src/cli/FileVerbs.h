#pragma once

#include "cli/Verb.h"

namespace lorewright {

class ConvertVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ConvertVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class ImportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ImportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

class ExportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ExportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
