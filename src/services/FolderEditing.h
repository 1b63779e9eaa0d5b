#pragma once

#include "storage/Library.h"

namespace lorewright {

/// What an author does to a book's folders. Each call is one undo step.
class FolderEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::FolderEditing)

public:
    explicit FolderEditing(Library &library)
        : m_library(library)
    {}

    /// Makes one with a free name inside `parent`, and moves these entries into it.
    Result<FolderPath> create(BookId book, const FolderPath &parent, const QList<EntryId> &entries = {});
    /// Renames or moves it with all that is inside. It is a conflict if `to` is there already.
    Result<> move(BookId book, const FolderPath &from, const FolderPath &to);
    Result<> setEnabled(BookId book, const FolderPath &path, bool enabled);
    /// Its entries and folders move up to take its place.
    Result<> remove(BookId book, const FolderPath &path);
    /// An empty path takes them out of all folders.
    Result<> file(BookId book, const QList<EntryId> &entries, const FolderPath &path);

    /// Prepares for adding another book's entries: the book gets the folders that it lacks. An entry whose
    /// folder is off there and on here is switched off itself, so that it stays silent.
    Result<> adopt(Change &change, BookId book, Book &other) const;

private:
    /// With the folders that only entries name, so that one which loses its last entry stays.
    Result<BookExtras> extrasOf(BookId book) const;
    Result<> relocate(Change &change, BookId book, BookExtras extras, const FolderPath &from,
                      const FolderPath &to) const;

    Library &m_library;
};

} // namespace lorewright
