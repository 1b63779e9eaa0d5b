#include "services/review/Reviewing.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "formats/OwnFields.h"
#include "lore/Folders.h"
#include "services/BookNames.h"
#include "services/review/BibleSteps.h"
#include "services/review/ProposalChecks.h"
#include "services/review/ProposalTexts.h"
#include "services/review/Proposing.h"
#include "services/review/Trial.h"
#include "storage/AssistantJournal.h"
#include "storage/EntryLock.h"

#include <ranges>

namespace lorewright {

namespace {

QString linesOf(const QList<BacklogItem> &items)
{
    QStringList lines;
    for (const BacklogItem &item : items)
        lines.append(Reviewing::tr("%1 (priority %2)").arg(item.description, QString::number(item.priority)));
    return lines.join(u'\n');
}

QList<FieldDifference> conflictsOf(const EntryChange &entry, Entry now)
{
    now.notes = {};
    const QList<FieldDifference> proposed = differencesOf(entry);
    QList<FieldDifference> conflicts = compareEntries(entry.before.value_or(Entry()), now);
    conflicts.removeIf([&](const FieldDifference &since) {
        const auto same = std::ranges::find(proposed, since.name, &FieldDifference::name);
        return entry.after && (same == proposed.end() || same->after == since.after);
    });
    return conflicts;
}

bool wasChangedSince(const FieldDifference &now, const QString &displacedThen)
{
    return now.before != displacedThen && now.before != now.after;
}

bool hasConflict(const Library &library, const EntryChange &entry)
{
    if (!entry.before)
        return false;
    const Result<StoredEntry> now = library.entries().get(entry.before->id);
    return now && !conflictsOf(entry, now->entry).isEmpty();
}

bool hasConflict(const ResourceStore &bible, const BibleChange &change)
{
    if (change.steps.size() != 1)
        return false;
    const QList<FieldDifference> differences = bible_steps::operationOf(bible, change.steps.first())
                                                   .and_then([&](const Operation &operation) {
                                                       return bible_steps::differencesOf(bible, operation);
                                                   })
                                                   .value_or(QList<FieldDifference>());
    for (qsizetype at = 0; at < differences.size(); ++at) {
        if (wasChangedSince(differences[at], change.displaced.value(at)))
            return true;
    }
    return false;
}

} // namespace

Result<> Reviewing::applyEntry(Change &change, const EntryChange &entry, bool isByModel,
                               Inspection &found) const
{
    found.differences = differencesOf(entry);
    LW_CHECK(m_library.books().get(entry.book));
    found.place = shownNameOf(m_library, entry.book);
    if (isByModel)
        LW_CHECK(checkOpenToModels(m_library, entry.book));
    if (!entry.before)
        return change.adoptEntries(entry.book, {entry.after.value_or(Entry())})
            .map([](const QList<EntryId> &) {});

    LW_TRY(StoredEntry now, m_library.entries().get(entry.before->id));
    if (isByModel) {
        LW_CHECK(checkOpenToModels(m_library, now.book));
        LW_CHECK(checkUnlocked(now.entry));
    }
    found.conflicts += conflictsOf(entry, now.entry);
    if (!entry.after)
        return change.deleteEntry(now.entry.id);
    return change.updateEntries({{now.entry.id, EntryPatch::between(*entry.before, *entry.after)}});
}

Result<> Reviewing::apply(Change &change, const Proposal &proposal, Inspection &found) const
{
    if (const auto *entry = std::get_if<EntryChange>(&proposal.change))
        return applyEntry(change, *entry, proposal.isByModel, found);
    found.place = tr("The bible");
    if (const auto *backlog = std::get_if<BacklogChange>(&proposal.change)) {
        found.differences = {{{}, tr("Backlog"), linesOf(backlog->removed), linesOf(backlog->added)}};
        return applyBacklog(m_library, change, *backlog);
    }
    const auto &bible = std::get<BibleChange>(proposal.change);
    for (const auto &[label, text] : textsOf(proposal))
        found.differences.append({{}, label, {}, text});
    LW_TRY(const StepsEffect effect, applySteps(m_library, change, bible.steps, proposal.isByModel));
    // Only a first step finds its place again, so the rest could hit a neighbour.
    for (const QString &uri : effect.removed) {
        if (!bible.removed.contains(uri))
            return failure(ErrorKind::Conflict,
                           tr("The bible has changed, so that it would now delete %1 too.").arg(uri));
    }
    found.differences = effect.differences;
    for (qsizetype at = 0; at < found.differences.size(); ++at) {
        FieldDifference &now = found.differences[at];
        const QString then = bible.displaced.value(at);
        if (!wasChangedSince(now, then))
            continue;
        found.conflicts.append({now.name, now.label, then, now.before});
        // The text of several steps may now span other resources.
        if (bible.steps.size() == 1)
            now.before = then;
    }
    return {};
}

Result<QList<Proposal>> Reviewing::withNeeds(const QList<Proposal> &proposals) const
{
    LW_TRY(const QList<Proposal> pending, m_library.proposals().pending());
    QSet<ProposalId> wanted;
    for (const Proposal &proposal : proposals)
        wanted.insert(proposal.id);
    QList<Proposal> all;
    for (const Proposal &each : std::views::reverse(pending)) {
        if (!wanted.contains(each.id))
            continue;
        wanted.unite({each.needs.begin(), each.needs.end()});
        all.prepend(each);
    }
    return all;
}

Result<Reviewing::Inspection> Reviewing::inspect(const Proposal &proposal) const
{
    LW_TRY(const QList<Proposal> chain, withNeeds({proposal}));
    Inspection found;
    const Result<> tried = tryOut(m_library, originOf(proposal.isByModel), [&](Change &change) -> Result<> {
        for (const Proposal &base : chain) {
            Inspection ignored;
            if (base.id != proposal.id && apply(change, base, ignored))
                found.needs.append(base);
        }
        return apply(change, proposal, found);
    });
    if (!tried && (tried.error().kind == ErrorKind::Busy || tried.error().kind == ErrorKind::System))
        return failure(tried.error());
    found.obstacle = tried ? QString() : tried.error().message;
    return found;
}

QString shownTitleOf(const Library &library, const Proposal &proposal)
{
    const auto *bible = std::get_if<BibleChange>(&proposal.change);
    if (!bible || bible->steps.isEmpty())
        return proposal.title;
    const QString first = bible_steps::namedTitleOf(library.resources(), bible->steps.first());
    const auto others = int(bible->steps.size()) - 1;
    return others == 0 ? first : Proposing::tr("%1, and %Ln more", nullptr, others).arg(first);
}

QSet<ProposalId> Reviewing::conflictingAmong(const QList<Proposal> &proposals) const
{
    const auto isWaiting = [this](ProposalId id) { return m_library.proposals().get(id).has_value(); };
    QSet<ProposalId> conflicting;
    for (const Proposal &proposal : proposals) {
        const auto *entry = std::get_if<EntryChange>(&proposal.change);
        const auto *bible = std::get_if<BibleChange>(&proposal.change);
        if ((entry && hasConflict(m_library, *entry))
            || (bible && std::ranges::none_of(proposal.needs, isWaiting)
                && hasConflict(m_library.resources(), *bible)))
            conflicting.insert(proposal.id);
    }
    return conflicting;
}

Result<> Reviewing::checkUnchanged(const Proposal &saw) const
{
    LW_TRY(const StoredProposal now, m_library.proposals().get(saw.id));
    if (now.proposal.toJson() != saw.toJson())
        return failure(ErrorKind::Conflict,
                       tr("%1: the proposal was amended a moment ago. Look at it again.").arg(saw.title));
    return {};
}

Result<QList<Proposal>> Reviewing::accept(const QList<Proposal> &saw, Conflicts conflicts)
{
    StepLabel label(saw.size() == 1 ? tr("Accept: %1").arg(shownTitleOf(m_library, saw.first()))
                                    : tr("Accept %Ln proposal(s)", nullptr, int(saw.size())));
    label.origin = originOf(std::ranges::any_of(saw, &Proposal::isByModel));
    return m_library.change(label, [&](Change &change) -> Result<QList<Proposal>> {
        for (const Proposal &proposal : saw)
            LW_CHECK(checkUnchanged(proposal));
        LW_TRY(QList<Proposal> all, withNeeds(saw));
        for (const Proposal &proposal : std::as_const(all)) {
            Inspection found;
            if (const Result<> applied = apply(change, proposal, found); !applied)
                return failure(
                    applied.error().kind,
                    tr("Nothing was accepted. %1: %2").arg(proposal.title, applied.error().message));
            if (!found.conflicts.isEmpty()
                && (conflicts == Conflicts::Refuse
                    || std::ranges::count(saw, proposal.id, &Proposal::id) == 0))
                return failure(ErrorKind::Conflict, tr("Nothing was accepted. %1: “%2” has been changed "
                                                       "since it was proposed. Review that one by itself.")
                                                        .arg(proposal.title, found.conflicts.first().label));
            LW_CHECK(change.settleProposal(proposal.id, true));
        }
        return all;
    });
}

Result<QList<Proposal>> Reviewing::reject(const QList<ProposalId> &ids)
{
    return m_library.change(tr("Reject %Ln proposal(s)", nullptr, int(ids.size())),
                            [&](Change &change) -> Result<QList<Proposal>> {
                                LW_TRY(const QList<Proposal> pending, m_library.proposals().pending());
                                QSet<ProposalId> gone(ids.begin(), ids.end());
                                QList<Proposal> rejected;
                                for (const Proposal &proposal : pending) {
                                    if (!gone.contains(proposal.id)
                                        && std::ranges::none_of(proposal.needs, [&](ProposalId need) {
                                               return gone.contains(need);
                                           }))
                                        continue;
                                    gone.insert(proposal.id);
                                    rejected.append(proposal);
                                    LW_CHECK(change.settleProposal(proposal.id, false));
                                }
                                return rejected;
                            });
}

QList<Reviewing::EditableText> Reviewing::textsOf(Proposal proposal)
{
    QList<EditableText> texts;
    rewriteTexts(proposal, [&](const QString &label, const QString &text) {
        texts.append({label, text});
        return text;
    });
    return texts;
}

Result<> Reviewing::edit(const Proposal &saw, const QStringList &texts)
{
    Proposal edited = saw;
    rewriteTexts(edited, [&, next = qsizetype(0)](const QString &, const QString &text) mutable {
        return texts.value(next++, text);
    });
    LW_TRY(const Inspection inspection, inspect(edited));
    QStringList others = saw.warnings;
    if (const auto *entry = std::get_if<EntryChange>(&edited.change)) {
        LW_TRY(const Book book, m_library.loadBook(entry->book));
        LW_TRY(const QList<QStringList> found, checkEntryChanges(m_library, book, {*entry}));
        others = found.first();
        edited.title = titleOf(*entry);
    } else {
        LW_TRY(const Inspection before, inspect(saw));
        for (const QString &outdated : checkLosses(before.differences))
            others.removeAll(outdated);
    }
    edited.warnings = checkLosses(inspection.differences) + others;
    return m_library.assistantJournal([&](AssistantJournal &journal) {
        return checkUnchanged(saw).and_then([&] { return journal.propose(edited); }).map([](ProposalId) {});
    });
}

} // namespace lorewright
