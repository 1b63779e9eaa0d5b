#pragma once

#include "lore/scan/Scanner.h"

namespace lorewright {

/// The `sillytavern` profile; docs/activation.md has its rules.
std::unique_ptr<Scanner> makeSillyTavernScanner(const QList<AttachedBook> &books,
                                                const SillyTavernSettings &settings,
                                                const Participants &participants,
                                                std::shared_ptr<const Tokenizer> tokenizer = {});

} // namespace lorewright
