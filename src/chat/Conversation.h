#pragma once

#include "lore/Conversation.h"
#include "lore/scan/ScanSettings.h"

namespace lorewright {

/// All that an author sets up for a chat.
struct Conversation {
    struct Book {
        BookId id; ///< It stays listed while the book is deleted.
        Attachment attachment = {BookScope::Chat};

        bool operator==(const Book &) const = default;
    };

    QString title;
    CharacterId character = {};
    QString characterName = Character().name; ///< For when it has no character, or that is gone.
    QString userName = Participants().userName;
    QString persona = {};
    QString systemPrompt = {}; ///< Empty for the card's, or else the usual one.
    QString authorsNote = {};
    int noteDepth = 4;
    ScanSettings scan = {};
    QList<Book> books = {}; ///< Without the character's own.
    StoryState story = {};
    bool isGameMaster = false;
    QByteArray keptHeader = {}; ///< Of the log that it came from. See Entry::kept.

    bool hasBook(BookId id) const { return std::ranges::count(books, id, &Book::id) > 0; }

    bool operator==(const Conversation &) const = default;
};

} // namespace lorewright
