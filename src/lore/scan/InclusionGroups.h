#pragma once

#include "lore/scan/Scanner.h"

#include <QSet>

namespace lorewright {

/// An entry in the queue of a pass, as the groups see it.
struct Contender {
    const Entry *entry = nullptr;
    bool sticky = false;
    bool cooling = false;
    bool usesScore = false;
};

/// An entry that the groups took out of the queue. Contenders are named by their place in it.
struct GroupLoss {
    size_t contender = 0;
    Verdict verdict = Verdict::LostGroup;
    QString group;
    std::optional<size_t> winner; ///< Not set if the winner is from an earlier pass, or there is none.
};

struct GroupContest {
    std::vector<Contender> queue;
    QSet<QString> wonEarlier; ///< The whole `group` fields of the entries that are already active.
    std::function<int(size_t contender)> score;
    Dice dice;
};

/// Plays SillyTavern's three rounds of timers, scores and draws, with its faults.
std::vector<GroupLoss> contestGroups(const GroupContest &contest);

} // namespace lorewright
