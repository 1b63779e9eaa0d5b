#include "chat/TurnRecord.h"

#include "lore/scan/Explanation.h"

namespace lorewright {

void TurnRecord::describe(const ScanResult &scan, const QStringList &emptyOutlets)
{
    QHash<EntryId, std::pair<Placement, QString>> placed;
    for (const PromptSection &section : scan.prompt) {
        for (const PromptPiece &piece : section.pieces)
            placed.insert(piece.entry, {section.placement, piece.text});
    }
    constexpr qsizetype mostRefusals = 1000;
    const qsizetype listed = std::min(scan.trace.size(), scan.activatedCount + mostRefusals);
    for (const TraceItem &item : scan.trace.first(listed)) {
        Lore &row = lore.emplace_back(Lore{item.entry, false, {}, explain(item), item.tokens});
        const auto found = placed.constFind(item.entry.id);
        if (item.verdict != Verdict::Activated || found == placed.cend())
            continue;
        const auto &[placement, text] = *found;
        row.place = placement.label();
        row.isGiven = placement.position != Position::Outlet || !emptyOutlets.contains(placement.outlet);
        if (row.isGiven)
            row.text = text;
        else
            row.reason += u' '
                          + tr("But no text of the prompt has {{outlet::%1}}, so it was not sent.")
                                .arg(placement.outlet);
    }
    if (listed < scan.trace.size())
        notes.append(
            tr("%Ln more refused entries are not listed.", nullptr, int(scan.trace.size() - listed)));
    for (const KeyProblem &problem : scan.problems)
        notes.append(tr("%1: %2").arg(problem.entry.name, explain(problem)));
    loreTokens = scan.tokensUsed;
    loreBudget = scan.budget.value_or(0);
}

QString TurnRecord::summary() const
{
    QStringList lines = {
        tr("The prompt has %L1 tokens, in a context of %L2.").arg(promptTokens).arg(contextSize) + u' '
            + (loreBudget > 0 ? tr("Lore takes %L1 of its budget of %L2.").arg(loreTokens).arg(loreBudget)
                              : tr("Lore takes %L1.").arg(loreTokens)),
        counting};
    if (story != StoryState())
        lines.append(tr("The story: %1").arg(story.summary()));
    if (serverPromptTokens > 0)
        lines.append(tr("The server counted %L1 for the prompt and %L2 for the reply.")
                         .arg(serverPromptTokens)
                         .arg(serverReplyTokens));
    return (lines + notes).join(u'\n');
}

} // namespace lorewright
