#pragma once

#include "lore/BookExtras.h"
#include "lore/CharacterCard.h"
#include "lore/Entry.h"

#include <optional>

namespace lorewright {

/// A book's own scan settings. One that is not set has its default under `classic`, and no say otherwise.
struct BookSettings {
    static constexpr int defaultScanDepth = 3;
    static constexpr int defaultTokenBudget = 500;

    std::optional<int> scanDepth;
    std::optional<int> tokenBudget; ///< Zero or less is no limit.
    std::optional<bool> recursive;

    BookSettings withDefaults() const;
    /// Takes from `other` each setting that admits more lore.
    void widen(const BookSettings &other);

    bool operator==(const BookSettings &) const = default;
};

/// A book without its entries.
struct BookInfo {
    BookId id;
    QString name;
    QString description;
    BookSettings settings;
    bool enabled = true;
    QByteArray kept;       ///< See Entry::kept.
    CharacterId character; ///< The one that it is embedded in; none for a standalone book.
    BookExtras extras;
    bool isTemplate = false;

    bool operator==(const BookInfo &) const = default;
};

struct Book {
    BookInfo info;
    QList<Entry> entries; ///< In the order of Entry::place.
    /// For an embedded book on its way from or to a file. A scan has no use for it.
    std::optional<CharacterCard> card;

    /// Gives a book from outside the library the ids that a scan needs. They are negative, so they meet
    /// none of the library's, and differ for each `number`, which starts at 1.
    void assignTemporaryIds(int number);

    bool operator==(const Book &) const = default;
};

} // namespace lorewright
