#pragma once

#include "cli/Verb.h"

namespace lorewright {

/// `rules install`
class RuleInstallVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleInstallVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `rules uninstall`
class RuleUninstallVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleUninstallVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `rules sources`
class RuleSourcesVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleSourcesVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `rules import`
class RuleImportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleImportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `rules export`
class RuleExportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleExportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
