#pragma once

#include "lore/CharacterCard.h"

namespace lorewright {

/// What a card says about being played, beyond its texts.
struct CardPlay {
    QString linkedBook; ///< The name of a book that is not embedded.
    int noteDepth = 4;
    Speaker noteSpeaker = Speaker::System;

    static CardPlay of(const CharacterCard &card);
};

} // namespace lorewright
