#pragma once

#include "lore/Book.h"
#include "search/LibrarySearch.h"
#include "search/vectors/MeaningMeter.h"
#include "services/BookCache.h"
#include "services/ToolRegistry.h"
#include "services/chat/ConversationEditing.h"
#include "services/chat/ModelSettings.h"
#include "services/search/EmbedderSettings.h"
#include "storage/ChatJournal.h"

#include <QCoreApplication>

namespace lorewright {

/// What a chat depends on outside the library.
struct ChatSetup {
    ModelSettings model;
    EmbedderSettings embedder = {};
    std::shared_ptr<const Tokenizer> tokenizer = {};
    QList<Book> looseBooks = {}; ///< From files, with temporary ids. They join every conversation's own.

    bool operator==(const ChatSetup &) const = default;
};

struct TurnAsk {
    ConversationId conversation;
    bool regenerates = false; ///< If the last message is a reply, this one becomes its alternative.
    QString unsent = {};      ///< For a preview: the user's next message.
    MessageId writing = {};   ///< What has been stored of this reply, which is no part of its own prompt.
};

struct TurnPlan {
    ChatRequest request;
    TurnRecord record; ///< Without the requests.
    ChatJournal::FinishedTurn turn;
    QList<BookId> quoted;
    MessageId replaces;
    QString speaker;
    ToolRegistry tools;
};

/// Works out the request for a turn, and writes nothing. The same state gives the same request, chance
/// included. It belongs to one thread and one library.
class TurnPlanner
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::TurnPlanner)

public:
    struct Room {
        int context = 0;
        int reply = 0;
        double undercount = 1; ///< How many of the model's tokens one counted here has turned out to be.

        bool isAssumed = false;

        qint64 forPrompt() const { return qint64((context - reply) / undercount); }
    };

    TurnPlanner(const Library &library, const ChatSetup &setup);

    /// `calls` are the tool calls of this turn so far, and their results.
    Result<TurnPlan> plan(const TurnAsk &ask, const Room &room, const QList<ChatMessage> &calls,
                          const Progress &progress);

private:
    Result<ScanResult> scan(const Scene &scene, Turn turn, qint64 room, TurnPlan &plan,
                            const Progress &progress);
    Result<QString> addRules(const QList<Message> &chat, qint64 room, TurnPlan &plan,
                             const Progress &progress);

    const Library &m_library;
    ChatSetup m_setup;
    BookCache m_books;
    std::unique_ptr<MeaningMeter> m_meaning;
    std::unique_ptr<LibrarySearch> m_search;
};

} // namespace lorewright
