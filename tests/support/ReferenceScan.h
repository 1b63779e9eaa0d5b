#pragma once

#include "lore/Book.h"
#include "lore/Conversation.h"
#include "lore/scan/ScanSettings.h"

namespace lorewright::test {

/// The uids that one book activates, found by the plainest means: in every pass, every key of every entry is
/// tried on the whole text. It knows keys, secondary keys, depth, card texts, recursion, deepening and the
/// budget; groups, timers and chance do not depend on how keys are found, so it leaves them out.
QList<qint64> referenceScan(const Book &book, const ScanSettings &settings, const Participants &participants,
                            const Turn &turn);

} // namespace lorewright::test
