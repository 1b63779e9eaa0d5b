#pragma once

#include "lore/scan/SillyTavernSetup.h"

namespace lorewright {

/// Runs the passes of one turn, starts its timers and assembles its text.
ScanResult scanSillyTavernTurn(const SillyTavernSetup &setup, const Turn &turn, TimerState &timers,
                               const Dice &dice);

} // namespace lorewright
