#pragma once

#include "cli/Verb.h"

namespace lorewright {

/// `search`
class SearchVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::SearchVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `index`
class IndexVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::IndexVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `similar`
class SimilarVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::SimilarVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
