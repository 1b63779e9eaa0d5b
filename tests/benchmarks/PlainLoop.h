#pragma once

#include "lore/Book.h"
#include "lore/Conversation.h"
#include "lore/keys/Key.h"
#include "lore/scan/ScanSettings.h"

namespace lorewright::test {

/// The baseline: each pass tries every entry's keys on the whole text. Unlike referenceScan() it compiles
/// and ranks beforehand and builds each text once, and it knows only what the workload uses.
class PlainLoop
{
public:
    PlainLoop(const Book &book, const SillyTavernSettings &settings);

    /// The uids that activate.
    QList<qint64> scan(const Turn &turn) const;

private:
    struct Ranked {
        Entry entry;
        std::vector<Key> keys = {};
        std::vector<Key> secondaryKeys = {};

        bool matches(const SearchText &text) const;
    };

    SillyTavernSettings m_settings;
    std::vector<Ranked> m_entries;
};

} // namespace lorewright::test
