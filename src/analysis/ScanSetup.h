#pragma once

#include "analysis/Fix.h"
#include "lore/scan/ScanLimits.h"

namespace lorewright {

/// Compiled books and how to scan them. Copies share the books, so it is cheap to hand to another thread.
struct ScanSetup {
    QList<AttachedBook> books;
    ScanSettings settings;
    Participants participants;
    std::shared_ptr<const Tokenizer> tokenizer = {}; ///< Without one, the profile estimates.

    static ScanSetup of(Book book, const ScanSettings &settings = {}, const Participants &participants = {});

    /// Null if it is not among the books.
    std::shared_ptr<const CompiledBook> find(BookId id) const;
    /// Those of the books that are on.
    ScanLimits limits() const;
    std::unique_ptr<Scanner> scanner() const
    {
        return Scanner::create(books, settings, participants, tokenizer);
    }
    /// The end of a chat, with the timers of its earlier turns.
    ScanResult scan(const Turn &turn, int seed) const;

    /// With `book` in the place of the one that has the id `replaced`.
    ScanSetup replacing(BookId replaced, Book book) const;
    ScanSetup fixed(BookId book, const Fix &fix) const;
};

} // namespace lorewright
