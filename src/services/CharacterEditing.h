#pragma once

#include "storage/Library.h"

namespace lorewright {

/// What an author does to characters and their books. Each call is one undo step.
class CharacterEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CharacterEditing)

public:
    explicit CharacterEditing(Library &library)
        : m_library(library)
    {}

    /// Returns the character's book: `book` if one is given, which must be standalone, and else a new empty
    /// one.
    Result<BookId> create(const CharacterCard &card, BookId book = {});
    /// Writes only the texts that differ from `before`, so that another writer's changes to the rest survive.
    Result<> update(CharacterId id, const CardTexts &before, const CardTexts &after,
                    const std::optional<QByteArray> &picture = {});

    /// Moves a standalone book into a character. The book that it had becomes standalone, unless it is empty;
    /// the result is then that book's name.
    Result<QString> embed(BookId book, CharacterId character);
    /// Moves a book out of its character, which gets an empty one, and attaches it to that character's
    /// conversations. Returns the book's name, which is a new one if a standalone book has the old.
    Result<QString> makeStandalone(BookId book);
    /// The card keeps its book.
    Result<BookId> copyAsStandalone(BookId book, const Progress &progress = {});

private:
    Result<StoredBook> embedded(BookId book) const;
    Result<StoredBook> standalone(BookId book) const;

    Library &m_library;
};

} // namespace lorewright
