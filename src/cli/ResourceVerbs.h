#pragma once

#include "cli/Verb.h"

namespace lorewright {

/// `resource import`
class ResourceImportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceImportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `resource export`
class ResourceExportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceExportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `resource get`
class ResourceGetVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceGetVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `resource apply`
class ResourceApplyVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceApplyVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `resource publish`
class ResourcePublishVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourcePublishVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
