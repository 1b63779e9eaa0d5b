#include "analysis/Replay.h"

#include "analysis/BookComparison.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/scan/Explanation.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Replay)
};

using State = Replay::State;

QList<qsizetype> replayedTurns(const QList<Message> &chat)
{
    if (std::ranges::find(chat, Speaker::Assistant, &Message::speaker) != chat.end())
        return turnsOf(chat);
    QList<qsizetype> lengths;
    while (lengths.size() < chat.size())
        lengths.append(lengths.size() + 1);
    return lengths;
}

State stateOf(const TraceItem &item)
{
    switch (item.verdict) {
    case Verdict::Activated:
        if (item.placedNowhere)
            return State::Refused;
        return item.cause == Cause::Sticky ? State::Sticky : State::Fired;
    case Verdict::CoolingDown:
        return State::Cooling;
    case Verdict::OverBudget:
    case Verdict::BudgetClosed:
        return State::Cut;
    default:
        return State::Refused;
    }
}

QList<EntryLabel> neverGiven(const ScanSetup &setup, const QList<Replay::Track> &tracks)
{
    QSet<EntryId> known;
    for (const Replay::Track &track : tracks) {
        if (track.timesGiven > 0)
            known.insert(track.entry.id);
    }
    QList<EntryLabel> labels;
    for (const auto &[book, attachment] : setup.books) {
        for (int row = 0; book->book().info.enabled && row < book->book().entries.size(); ++row) {
            if (!book->isOff(row) && !known.contains(book->entry(row).id))
                labels.append(book->label(row));
        }
    }
    return labels;
}

/// The entries that `result` gives the model and `other` does not.
QList<EntryLabel> onlyIn(const ScanResult &result, const ScanResult &other)
{
    QSet<EntryId> there;
    for (const TraceItem &item : other.activated()) {
        if (!item.placedNowhere)
            there.insert(item.entry.id);
    }
    QList<EntryLabel> labels;
    for (const TraceItem &item : result.activated()) {
        if (!item.placedNowhere && !there.contains(item.entry.id))
            labels.append(item.entry);
    }
    return labels;
}

} // namespace

QString Replay::Mark::explanation() const
{
    return trace ? explain(*trace) : Text::tr("Cooling down");
}

Result<Replay> Replay::of(const ScanSetup &setup, const lorewright::Turn &chat, int seed,
                          const Progress &progress)
{
    const std::unique_ptr<Scanner> scanner = setup.scanner();
    const Dice dice = seededDice(quint32(seed));
    const QList<qsizetype> lengths = replayedTurns(chat.chat);
    Replay replay;
    QHash<EntryId, qsizetype> trackOf;
    TimerState timers;
    for (int turn = 0; turn < lengths.size(); ++turn) {
        LW_CHECK(progress.advance(turn, lengths.size()));
        ScanResult result = scanner->scan(chat.upTo(lengths[turn]), timers, dice);
        replay.turns.append({lengths[turn], result.tokensUsed, result.budget,
                             unicode::excerpt(chat.chat[lengths[turn] - 1].text, 80)});
        for (TraceItem &item : result.trace) {
            if (!trackOf.contains(item.entry.id)) {
                trackOf.insert(item.entry.id, replay.tracks.size());
                replay.tracks.append({item.entry});
            }
            Track &track = replay.tracks[trackOf.value(item.entry.id)];
            const State state = stateOf(item);
            const Mark mark = {state, std::make_shared<const TraceItem>(std::move(item))};
            track.timesGiven += int(mark.isGiven());
            track.marks.insert(turn, mark);
        }
        for (auto id = timers.cooldown.keyBegin(); id != timers.cooldown.keyEnd(); ++id) {
            if (auto &marks = replay.tracks[trackOf.value(*id)].marks; !marks.contains(turn))
                marks.insert(turn, {State::Cooling});
        }
    }
    replay.neverFired = neverGiven(setup, replay.tracks);
    return replay;
}

QString stateId(State state)
{
    constexpr std::array ids = {"fired", "sticky", "cooling", "cut", "refused"};
    return QLatin1StringView(ids[size_t(state)]);
}

QString stateLabel(State state)
{
    return QStringList{Text::tr("Fired"), Text::tr("Sticky"), Text::tr("Cooling"), Text::tr("Cut"),
                       Text::tr("Refused")}
        .at(int(state));
}

Result<QList<TurnDifference>> compareReplays(const ScanSetup &setup, BookId book, Book before,
                                             const Turn &chat, int seed, const Progress &progress)
{
    const auto current = setup.find(book);
    if (!current)
        return failure(ErrorKind::NotFound, Text::tr("The book is no longer scanned."));
    // Counterparts get the same ids, and the others ids that no scanned book has.
    const QList<EntryMatch> matches = matchEntries(before.entries, current->book().entries);
    before.assignTemporaryIds(int(setup.books.size()) + 1);
    for (const EntryMatch &match : matches) {
        if (match.before >= 0 && match.after >= 0)
            before.entries[match.before].id = current->entry(int(match.after)).id;
    }
    before.info.id = book;

    const std::array scanners = {setup.replacing(book, std::move(before)).scanner(), setup.scanner()};
    std::array<TimerState, 2> timers;
    const Dice dice = seededDice(quint32(seed));
    const QList<qsizetype> lengths = replayedTurns(chat.chat);
    QList<TurnDifference> differences;
    for (int turn = 0; turn < lengths.size(); ++turn) {
        LW_CHECK(progress.advance(turn, lengths.size()));
        const Turn moment = chat.upTo(lengths[turn]);
        const Dice fixed = [roll = dice()] { return roll; };
        const ScanResult then = scanners[0]->scan(moment, timers[0], fixed);
        const ScanResult now = scanners[1]->scan(moment, timers[1], fixed);
        TurnDifference difference = {
            turn, lengths[turn], onlyIn(now, then), onlyIn(then, now), then.tokensUsed, now.tokensUsed};
        if (!difference.gained.isEmpty() || !difference.lost.isEmpty())
            differences.append(std::move(difference));
    }
    return differences;
}

} // namespace lorewright
