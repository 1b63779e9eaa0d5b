#pragma once

#include "storage/ConversationStore.h"
#include "storage/MessageStore.h"

namespace lorewright {

struct Tables;

/// Writes down what happens in a chat, inside Library::journal(). None of it is an undo step: undo in a book
/// must never take back a reply, or a whole conversation with its making.
class ChatJournal
{
public:
    struct FinishedTurn {
        TimerState timers;
        QList<BookId> scanned; ///< The books that count it as one of their turns.
        QList<EntryId> given;
    };

    ChatJournal(Tables &tables, Author author)
        : m_tables(tables)
        , m_author(std::move(author))
    {}

    Result<ConversationId> create(const Conversation &conversation, const QList<Alternatives> &messages = {});
    /// Does nothing if anything but an untouched greeting is there.
    Result<> replaceGreeting(ConversationId conversation, const QList<ChatLine> &greetings);
    Result<MessageId> append(ConversationId conversation, const ChatLine &line);
    /// It becomes the chosen one at the place of `beside`.
    Result<MessageId> addAlternative(MessageId beside, const ChatLine &line);
    Result<> choose(MessageId beside, int alternative);
    /// For a reply that has grown.
    Result<> rewrite(const ChatLine &line);
    /// The record is erased with any of the books that it `quotes`.
    Result<> setRecord(MessageId reply, const TurnRecord &record, const QList<BookId> &quotes);
    Result<> finishTurn(ConversationId conversation, const FinishedTurn &turn);
    Result<> setDraft(ConversationId conversation, const QString &text);
    /// With its history. This cannot be undone.
    Result<> erase(ConversationId conversation);

private:
    Result<MessageId> insert(ConversationId conversation, qint64 place, bool isChosen, const ChatLine &line);
    Result<> announce(ConversationId conversation);

    Tables &m_tables;
    Author m_author;
};

} // namespace lorewright
