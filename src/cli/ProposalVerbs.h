#pragma once

#include "cli/Verb.h"

#include <QCoreApplication>

namespace lorewright {

struct Proposal;

/// `proposal list`
class ProposalListVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalListVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `proposal accept`
class ProposalAcceptVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalAcceptVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `proposal reject`
class ProposalRejectVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalRejectVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `proposal allow`
class ProposalAllowVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalAllowVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// With its differences, as [-removed-] and {+added+}, and its warnings.
Result<QString> describeProposal(Library &library, const Proposal &proposal);

} // namespace lorewright
