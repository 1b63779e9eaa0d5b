#pragma once

#include "cli/Verb.h"

namespace lorewright {

/// `embedder install`
class EmbedderInstallVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EmbedderInstallVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `embedder server`
class EmbedderServerVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EmbedderServerVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `embedder off`
class EmbedderOffVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EmbedderOffVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `embedder status`
class EmbedderStatusVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::EmbedderStatusVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
