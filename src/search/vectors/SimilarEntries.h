#pragma once

#include "search/vectors/VectorCache.h"

namespace lorewright {

class Library;

/// Entries that say much the same, by the vectors that they have.
struct SimilarEntries {
    struct Pair {
        Item first;
        Item second;
        double likeness = 0;
    };

    QList<Pair> pairs; ///< The closest first.
    qsizetype unindexed =
        0; ///< Entries that could not be compared, since they have no vector of their present text.
    qsizetype unreadable = 0; ///< Those that the model does not understand.

    static constexpr double usualLikeness = 0.8;
    static constexpr qsizetype mostPairs = 500;

    /// Among the entries of one book.
    static Result<SimilarEntries> inBook(const Library &library, const VectorCache &cache, BookId book,
                                         double least, const Progress &progress = {});
    /// To one entry, in all books.
    static Result<SimilarEntries> to(const Library &library, const VectorCache &cache, EntryId entry,
                                     double least, const Progress &progress = {});
};

} // namespace lorewright
