#include "lore/scan/Timers.h"

namespace lorewright {

TurnTimers::TurnTimers(TimerState &state, int now, const SillyTavernSetup &setup)
    : m_state(state)
    , m_now(now)
{
    const auto rewound = [now](const Timer &timer) { return now <= timer.start && !timer.survivesRewind; };

    for (auto timer = state.sticky.begin(); timer != state.sticky.end();) {
        if (!rewound(*timer) && now < timer->end) {
            ++timer;
            continue;
        }
        const auto ref = rewound(*timer) ? std::nullopt : setup.find(timer.key());
        if (const int cooldown = ref ? setup.entry(*ref).cooldown.value() : 0; cooldown != 0)
            state.cooldown.insert(timer.key(), timerOf(cooldown, true));
        timer = state.sticky.erase(timer);
    }
    state.cooldown.removeIf([&](auto timer) { return rewound(timer.value()) || now >= timer.value().end; });
}

Timer TurnTimers::timerOf(int messages, bool survivesRewind) const
{
    return {m_now, m_now + std::min(messages, std::numeric_limits<int>::max() - m_now), survivesRewind};
}

void TurnTimers::start(const Entry &entry)
{
    if (entry.sticky.value() != 0 && !isSticky(entry.id))
        m_state.sticky.insert(entry.id, timerOf(entry.sticky.value()));
    if (entry.cooldown.value() != 0 && !isCooling(entry.id))
        m_state.cooldown.insert(entry.id, timerOf(entry.cooldown.value()));
}

} // namespace lorewright
