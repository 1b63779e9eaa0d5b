#pragma once

#include "services/chat/ChatEngine.h"
#include "support/Models.h"

namespace lorewright::test {

/// A library with the character Mira, whose book has these entries, and a conversation with her.
struct ChatRoom {
    explicit ChatRoom(const QList<Entry> &entries = {}, const CardTexts &card = {.name = u"Mira"_s});

    void change(const std::function<void(Conversation &)> &edit) const;
    TurnOutcome say(const QString &text);
    TurnOutcome reply(bool regenerates = false, const ChatEngine::Listener &listener = {},
                      const Progress &progress = {});
    ChatEngine &engine();
    QList<ChatLine> lines() const { return must(library->messages().lines(id)); }
    QStringList texts() const;
    QStringList lastPrompt() const { return messagesOf(chatRequestsTo(server).last()); }

    TemporaryLibrary library;
    ConversationEditing editing{*library.library};
    LoopbackServer server{inTurn({saying(u"Aye."_s)})};
    ChatSetup setup = {{.server = {server.address()}}}; ///< It is read at the first turn.
    BookId book;
    ConversationId id;

private:
    std::unique_ptr<ChatEngine> m_engine;
};

/// The names of the entries that a request had.
QStringList givenIn(const TurnRecord &record);

} // namespace lorewright::test
