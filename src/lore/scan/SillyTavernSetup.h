#pragma once

#include "lore/scan/Macros.h"
#include "lore/scan/Scanner.h"

#include <set>

namespace lorewright {

struct RankedBook {
    std::shared_ptr<const CompiledBook> book;
    KeyIndex keys; ///< The book's, and its macro keys for these participants.
    int block = 0;
};

/// An entry of one of the setup's books.
struct EntryRef {
    int book = 0;
    int row = 0;

    auto operator<=>(const EntryRef &) const = default;
};

/// What all turns of a chat share under the `sillytavern` profile.
struct SillyTavernSetup {
    SillyTavernSettings settings;
    Macros macros;
    std::optional<qint64> budget;
    std::vector<RankedBook> books;
    std::set<int> levels; ///< The recursion levels of all entries, even disabled ones.
    TokenCounter counter = {};

    const CompiledBook &bookOf(EntryRef ref) const { return *books[size_t(ref.book)].book; }
    const Entry &entry(EntryRef ref) const { return bookOf(ref).entry(ref.row); }
    EntryLabel label(EntryRef ref) const { return bookOf(ref).label(ref.row); }

    std::optional<EntryRef> find(EntryId id) const
    {
        for (int book = 0; book < std::ssize(books); ++book) {
            if (const auto row = books[size_t(book)].book->rowOf(id))
                return EntryRef{book, *row};
        }
        return std::nullopt;
    }

    /// Sorts entries by rank.
    auto rank(EntryRef ref) const
    {
        return std::tuple(books[size_t(ref.book)].block, -entry(ref).effectiveOrder(), ref);
    }
};

} // namespace lorewright
