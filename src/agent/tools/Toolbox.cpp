#include "agent/tools/Toolbox.h"

#include "agent/ModelCalls.h"
#include "agent/ResourceContext.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/Reviewing.h"
#include "services/rules/RuleTools.h"
#include "storage/Library.h"
#include "storage/ProposalStore.h"

namespace lorewright {

ToolRegistry allTools(const ToolContext &context)
{
    ToolRegistry registry;
    registry.add({resourceWriteTool(context)});
    registry.add(entryTools(context));
    registry.add(bibleTools(context));
    registry.add(RuleTools(context.proposing.library(), context.search).tools());
    return registry;
}

Result<QString> ToolContext::segments() const
{
    return resources->render(model->room() / 2).map(&ResourceContext::Rendered::text);
}

Result<QString> ToolContext::submit(const QList<Proposal> &proposals, ToolRuntime &runtime) const
{
    using enum AgentChannel::Verdict;
    Reviewing reviewing(proposing.library());
    QStringList lines;
    qsizetype rejected = 0;
    for (const Proposal &proposal : proposals) {
        // It may have gone with one that it builds on.
        const Result<StoredProposal> stored = proposing.library().proposals().get(proposal.id);
        if (!stored && stored.error().kind != ErrorKind::NotFound)
            return failure(stored.error());
        const AgentChannel::Verdict verdict = stored ? runtime.channel.review(proposal) : Reject;
        if (verdict != Later)
            LW_CHECK(verdict == Accept ? reviewing.accept({proposal}) : reviewing.reject({proposal.id}));
        rejected += int(verdict == Reject);
        QString line = (verdict == Later    ? u"Done, and it waits for the author's review: %1"_s
                        : verdict == Accept ? u"Done: %1"_s
                                            : u"The author refused: %1"_s)
                           .arg(proposal.title);
        // The warnings about the bible can quote books that are closed.
        if (const auto *entry = std::get_if<EntryChange>(&proposal.change))
            line += QStringList{u" (uid %1)."_s.arg(entry->uid()), proposal.warnings.join(u' ')}.join(u' ');
        lines.append(line.trimmed());
        runtime.progress[proposalsKey].append((verdict == Later    ? Proposing::tr("Proposed: %1")
                                               : verdict == Accept ? Proposing::tr("Accepted: %1")
                                                                   : Proposing::tr("Rejected: %1"))
                                                  .arg(proposal.title));
    }
    runtime.wasRefused = rejected > 0 && rejected == proposals.size();
    return proposals.isEmpty() ? u"That is how it is already, so nothing was changed."_s : lines.join(u'\n');
}

QString textOf(const Json &value)
{
    return QString::fromUtf8(json::compact(value));
}

} // namespace lorewright
