#pragma once

#include "chat/ChatLine.h"
#include "chat/TurnRecord.h"
#include "core/JsonFwd.h"
#include "storage/Database.h"
#include "storage/Records.h"

#include <QCoreApplication>

namespace lorewright {

struct StoredMessage {
    ChatLine line;
    ConversationId conversation;
    qint64 place = 0; ///< Alternatives share it, and one of them is chosen. Deleting any hides them all.
    bool isChosen = true;
    RowState state = RowState::Live;
    Stamp stamp = {};

    qint64 rowId() const { return line.id.value(); }
    static BookId bookId() { return {}; }
};

/// The messages of a library's conversations. The methods that are not const are for the library's own use,
/// inside a transaction.
class MessageStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::MessageStore)

public:
    using Record = StoredMessage;
    static constexpr QLatin1StringView entity{"message"};

    explicit MessageStore(Database &database)
        : m_database(database)
    {}

    /// The chosen ones, the oldest first: all of them, or only the `last`.
    Result<QList<ChatLine>> lines(ConversationId conversation, std::optional<qint64> last = {}) const;
    Result<QList<Alternatives>> withAlternatives(ConversationId conversation) const;
    /// Fails with ErrorKind::NotFound if it is gone.
    Result<StoredMessage> get(MessageId id) const;
    Result<TurnRecord> recordOf(MessageId id) const;

    /// A message in any state.
    Result<std::optional<StoredMessage>> row(qint64 id) const;
    Result<> update(const StoredMessage &before, const StoredMessage &after);

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredMessage &stored);
    static Result<StoredMessage> withValues(StoredMessage stored, const Json &values);
    static QString nameOf(const StoredMessage &stored);

private:
    Result<QList<StoredMessage>> select(const std::string &rest, SqlValues values) const;

    Database &m_database;
};

} // namespace lorewright
