#pragma once

#include "analysis/ScanSetup.h"
#include "core/Progress.h"

#include <QHash>

namespace lorewright {

/// A whole chat, scanned turn by turn with its timers.
struct Replay {
    enum class State { Fired, Sticky, Cooling, Cut, Refused };

    struct Mark {
        State state = State::Fired;
        /// Nothing for an entry that cools down without having come up.
        std::shared_ptr<const TraceItem> trace;

        bool isGiven() const { return state == State::Fired || state == State::Sticky; }
        QString explanation() const;
    };

    struct Turn {
        qsizetype messages = 0; ///< How long the chat was.
        qint64 tokens = 0;
        std::optional<qint64> budget;
        QString newest; ///< The start of its last message.
    };

    struct Track {
        EntryLabel entry;
        QHash<int, Mark> marks; ///< By turn.
        int timesGiven = 0;
    };

    QList<Turn> turns;
    QList<Track> tracks;          ///< The entries that came up, in the order in which they first did.
    QList<EntryLabel> neverFired; ///< Among those that are on.

    /// The turns are those of turnsOf(); in a chat without replies, each message is one.
    static Result<Replay> of(const ScanSetup &setup, const lorewright::Turn &chat, int seed,
                             const Progress &progress = {});
};

/// The name for scripts, such as "cooling".
QString stateId(Replay::State state);
QString stateLabel(Replay::State state);

/// A turn in which the model gets other entries than it would have.
struct TurnDifference {
    int turn = 0;
    qsizetype messages = 0;
    QList<EntryLabel> gained;
    QList<EntryLabel> lost;
    qint64 tokensBefore = 0;
    qint64 tokensAfter = 0;
};

/// Replays a chat with `before` in the place of one of the setup's books, and as it is. All draws of a turn
/// come out the same in both, so that chance alone makes no difference.
Result<QList<TurnDifference>> compareReplays(const ScanSetup &setup, BookId book, Book before,
                                             const Turn &chat, int seed, const Progress &progress = {});

} // namespace lorewright
