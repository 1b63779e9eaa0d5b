#pragma once

#include "analysis/Duplicates.h"
#include "storage/Library.h"

namespace lorewright {

/// Merges and splits books. Each call is one undo step.
class BookCombining
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookCombining)

public:
    struct Merged {
        int added = 0;
        int changed = 0;
        int leftOut = 0;
    };

    explicit BookCombining(Library &library)
        : m_library(library)
    {}

    /// Copies the entries and folders of `other`, which stays as it is. `duplicates` are those that
    /// findDuplicates() gave for the two, with the author's choices.
    Result<Merged> merge(BookId target, Book other, const QList<Duplicate> &duplicates);
    /// Moves entries into a new book that has their folders, the tests that are only about them, and the old
    /// book's settings.
    Result<BookId> split(BookId source, const QList<EntryId> &entries);

private:
    Result<> settle(Change &change, const Duplicate &duplicate) const;

    Library &m_library;
};

} // namespace lorewright
