#pragma once

#include "lore/Conversation.h"
#include "lore/scan/CompiledBook.h"
#include "lore/scan/ScanSettings.h"

#include <functional>

namespace lorewright {

struct AttachedBook {
    std::shared_ptr<const CompiledBook> book;
    Attachment attachment;
};

/// Counted in visible messages.
struct Timer {
    int start = 0;
    int end = 0;
    bool survivesRewind = false;
};

/// All that one turn of a chat hands on to the next.
struct TimerState {
    QHash<EntryId, Timer> sticky;
    QHash<EntryId, Timer> cooldown;
};

/// Returns a number in [0, 1) for each draw.
using Dice = std::function<double()>;
Dice seededDice(quint32 seed);

/// The lengths that a chat had at its turns: before each of the character's replies, and at its end.
QList<qsizetype> turnsOf(const QList<Message> &chat);

/// Chooses and places lore for the turns of one chat.
class Scanner
{
public:
    /// The books must be compiled for the settings' profile. Those that are switched off are left out.
    /// With a tokenizer the budget is counted exactly.
    static std::unique_ptr<Scanner> create(QList<AttachedBook> books, const ScanSettings &settings,
                                           const Participants &participants,
                                           std::shared_ptr<const Tokenizer> tokenizer = {});

    Scanner() = default;
    virtual ~Scanner() = default;
    Q_DISABLE_COPY_MOVE(Scanner)

    virtual ScanResult scan(const Turn &turn, TimerState &timers, const Dice &dice) const = 0;

    /// Starts the timers of the turns before the end of a chat, and says whether chance played a part.
    bool runEarlierTurns(const Turn &turn, TimerState &timers, const Dice &dice) const;
    /// Scans the end of a chat with the timers that its earlier turns would have started.
    ScanResult scanWithHistory(const Turn &turn, const Dice &dice) const;

protected:
    virtual bool usesTimers() const = 0;
};

} // namespace lorewright
