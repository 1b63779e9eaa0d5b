#pragma once

#include "storage/Library.h"

namespace lorewright {

/// What an author does to books. Each call is one undo step.
class BookEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookEditing)

public:
    explicit BookEditing(Library &library)
        : m_library(library)
    {}

    /// An empty book with a name that is free.
    Result<BookId> create();
    /// This, remove() and restore() take an embedded book's character along.
    Result<BookId> duplicate(BookId id, const Progress &progress = {});
    Result<> update(BookId id, const BookPatch &patch);
    Result<> remove(BookId id);
    /// Returns the book's name, which is a new one if another book has taken the old.
    Result<QString> restore(BookId id);

    /// Stores a whole book in slices, and shows it in one last small step, whose `label` has %1 for its name.
    /// If its name is taken it gets `note` in brackets, or, without a note, the result is a conflict.
    /// `also` is done in that step too.
    Result<BookId> add(const Book &book, const QString &label, const QString &note,
                       const Progress &progress = {},
                       const std::function<Result<>(Change &, BookId)> &also = {});

private:
    Library &m_library;
};

} // namespace lorewright
