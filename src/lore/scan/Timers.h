#pragma once

#include "lore/scan/SillyTavernSetup.h"

namespace lorewright {

/// The sticky and cooldown timers during one turn. Time is the number of visible messages.
class TurnTimers
{
public:
    /// Ends the timers that have run out, or that a swipe or a deletion has cancelled.
    TurnTimers(TimerState &state, int now, const SillyTavernSetup &setup);

    bool isSticky(EntryId id) const { return m_state.sticky.contains(id); }
    bool isCooling(EntryId id) const { return m_state.cooldown.contains(id); }
    /// How many more messages end the timer.
    int stickyFor(EntryId id) const { return m_state.sticky.value(id).end - m_now; }
    int coolingFor(EntryId id) const { return m_state.cooldown.value(id).end - m_now; }
    QList<EntryId> stickyEntries() const { return m_state.sticky.keys(); }

    /// Call after the last pass, for each activated entry. A running timer is never extended.
    void start(const Entry &entry);

private:
    Timer timerOf(int messages, bool survivesRewind = false) const;

    TimerState &m_state;
    int m_now;
};

} // namespace lorewright
