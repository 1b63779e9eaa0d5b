#pragma once

#include "analysis/Statistics.h"
#include "chat/Conversation.h"
#include "core/JsonFwd.h"
#include "storage/Database.h"
#include "storage/Records.h"

#include <QCoreApplication>

namespace lorewright {

struct StoredConversation {
    ConversationId id;
    Conversation conversation;
    RowState state = RowState::Live;
    Stamp stamp = {};

    qint64 rowId() const { return id.value(); }
    static BookId bookId() { return {}; }
};

struct ConversationSummary {
    ConversationId id;
    QString title;
    CharacterId character;
    QString characterName;
    qint64 messages = 0;
    qint64 lastActive = 0;

    bool operator==(const ConversationSummary &) const = default;
};

/// What one turn of a conversation hands on to the next.
struct TurnState {
    int turns = 0;
    std::optional<TimerState> timers; ///< Not set before the first turn in this library.
};

/// The conversations of a library, without their messages. The methods that are not const are for the
/// library's own use, inside a transaction.
class ConversationStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ConversationStore)

public:
    using Record = StoredConversation;
    static constexpr QLatin1StringView entity{"conversation"};

    explicit ConversationStore(Database &database)
        : m_database(database)
    {}

    /// The last used first.
    Result<QList<ConversationSummary>> list() const;
    /// Fails with ErrorKind::NotFound if it is gone.
    Result<StoredConversation> get(ConversationId id) const;
    Result<TurnState> turnState(ConversationId id) const;
    /// What has been typed and not sent.
    Result<QString> draft(ConversationId id) const;
    Result<BookUsage> usageOf(BookId book) const;

    /// A conversation in any state.
    Result<std::optional<StoredConversation>> row(qint64 id) const;
    Result<> update(const StoredConversation &before, const StoredConversation &after);
    /// Erases the conversations and messages that no step can bring back.
    Result<> sweep();

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredConversation &stored);
    static Result<StoredConversation> withValues(StoredConversation stored, const Json &values);
    static QString nameOf(const StoredConversation &stored) { return stored.conversation.title; }

private:
    Database &m_database;
};

} // namespace lorewright
