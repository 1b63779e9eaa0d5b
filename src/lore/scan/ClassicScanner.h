#pragma once

#include "lore/scan/Scanner.h"

namespace lorewright {

/// The `classic` profile; docs/activation.md has its rules.
std::unique_ptr<Scanner> makeClassicScanner(const QList<AttachedBook> &books, const ClassicSettings &settings,
                                            std::shared_ptr<const Tokenizer> tokenizer = {});

} // namespace lorewright
