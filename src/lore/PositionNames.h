#pragma once

#include "core/Literals.h"

#include <array>

namespace lorewright {

/// As notes and the command line have them: SillyTavern's in the order of their numbers, and then
/// Lorewright's own.
inline constexpr std::array positionNames = {
    "before_char"_L1, "after_char"_L1,   "authors_note_top"_L1, "authors_note_bottom"_L1,
    "at_depth"_L1,    "examples_top"_L1, "examples_bottom"_L1,  "outlet"_L1,
    "at_start"_L1,    "at_end"_L1};

} // namespace lorewright
