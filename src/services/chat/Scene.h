#pragma once

#include "chat/ChatLine.h"
#include "chat/Prompt.h"

namespace lorewright {

class Library;
struct Bench;

/// A conversation with what the library has for it now.
struct Scene {
    ConversationId id;
    Conversation conversation;
    CardTexts card;
    BookId characterBook; ///< None without a character, or while that is deleted.

    static Result<Scene> of(const Library &library, ConversationId id, const Conversation &conversation);
    static Result<Scene> load(const Library &library, ConversationId id);

    Participants participants() const { return PromptParts{conversation, card}.participants(); }
    /// The character's first, and then by falling priority.
    QList<Conversation::Book> books() const;
    QList<Message> chatOf(const QList<ChatLine> &lines) const;
    /// Sets the test bench up to scan this chat.
    void applyTo(Bench &bench, const QList<ChatLine> &lines) const;
};

} // namespace lorewright
