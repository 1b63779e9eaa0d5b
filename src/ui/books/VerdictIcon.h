#pragma once

#include "core/Literals.h"
#include "lore/scan/ScanResult.h"
#include "ui/widgets/Icons.h"

namespace lorewright {

inline QIcon verdictIcon(const TraceItem &item)
{
    switch (item.verdict) {
    case Verdict::Activated:
        return item.placedNowhere ? themedIcon("warning"_L1, Color::Warning)
                                  : themedIcon("activated"_L1, Color::Success);
    case Verdict::OverBudget:
    case Verdict::BudgetClosed:
        return themedIcon("scissors"_L1, Color::Warning);
    case Verdict::OutsideMessages:
    case Verdict::OutsideTime:
    case Verdict::Delayed:
    case Verdict::CoolingDown:
        return themedIcon("clock"_L1, Color::Secondary);
    case Verdict::LostGroup:
    case Verdict::FailedChance:
        return themedIcon("dice"_L1, Color::Secondary);
    default:
        return themedIcon("blocked"_L1, Color::Secondary);
    }
}

} // namespace lorewright
