#include "storage/ConversationStore.h"

#include "chat/ChatJson.h"
#include "core/Json.h"
#include "core/JsonReader.h"

namespace lorewright {

namespace {

Json valuesIn(const QByteArray &column)
{
    return json::parseOwn(column).value_or(Json());
}

} // namespace

Result<QList<ConversationSummary>> ConversationStore::list() const
{
    return m_database.rows(
        R"(SELECT id, fields, (SELECT count(*) FROM chat_messages_shown WHERE conversation_id = c.id), last_active
    FROM conversations c WHERE state = 'live' ORDER BY last_active DESC, id DESC)",
        {}, [](SqlRow &row) {
            const ConversationId id(row.integer());
            Conversation read;
            chat_json::read(valuesIn(row.bytes()), read);
            return ConversationSummary{
                id, read.title, read.character, read.characterName, row.integer(), row.integer()};
        });
}

Result<std::optional<StoredConversation>> ConversationStore::row(qint64 id) const
{
    return m_database.row("SELECT kept, state, version, fields FROM conversations WHERE id = ?", {id},
                          [id](SqlRow &row) {
                              StoredConversation stored = {ConversationId(id),
                                                           {.keptHeader = row.bytes()},
                                                           rowStateFromName(row.text()),
                                                           {.version = row.integer()}};
                              chat_json::read(valuesIn(row.bytes()), stored.conversation);
                              return stored;
                          });
}

Result<StoredConversation> ConversationStore::get(ConversationId id) const
{
    LW_TRY(auto stored, row(id.value()));
    if (!stored || stored->state != RowState::Live)
        return failure(ErrorKind::NotFound, tr("The conversation is no longer in the library."));
    return std::move(*stored);
}

Result<TurnState> ConversationStore::turnState(ConversationId id) const
{
    LW_TRY(const auto state,
           m_database.row("SELECT turns, timers FROM conversations WHERE id = ?", {id}, [](SqlRow &row) {
               TurnState read = {int(row.integer())};
               if (const QByteArray timers = row.bytes(); !timers.isEmpty())
                   chat_json::read(valuesIn(timers), read.timers.emplace());
               return read;
           }));
    return state.value_or(TurnState());
}

Result<QString> ConversationStore::draft(ConversationId id) const
{
    LW_TRY(const auto text, m_database.row("SELECT CAST(draft AS BLOB) FROM conversations WHERE id = ?", {id},
                                           [](SqlRow &row) { return row.exactText(); }));
    return text.value_or(QString());
}

Result<BookUsage> ConversationStore::usageOf(BookId book) const
{
    LW_TRY(const qint64 turns, m_database.integer("SELECT turns FROM book_usage WHERE book_id = ?", {book}));
    BookUsage usage = {int(turns)};
    LW_CHECK(m_database.forEachRow(
        "SELECT id, activations FROM entries JOIN entry_usage ON entry_id = id WHERE book_id = ?", {book},
        [&](SqlRow &row) {
            const EntryId entry(row.integer());
            usage.activations.insert(entry, int(row.integer()));
            return Result<>();
        }));
    return usage;
}

Result<> ConversationStore::update(const StoredConversation &, const StoredConversation &after)
{
    return m_database.run("UPDATE conversations SET state = ?, version = ?, fields = ? WHERE id = ?",
                          {rowStateName(after.state), after.stamp.version,
                           json::compact(chat_json::write(after.conversation)), after.id});
}

Result<> ConversationStore::sweep()
{
    LW_CHECK(m_database.run(R"(DELETE FROM conversations WHERE state = 'absent'
    AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = 'conversation' AND entity_id = conversations.id))"));
    return m_database.run(R"(DELETE FROM chat_messages WHERE (conversation_id, place) IN
    (SELECT conversation_id, place FROM chat_messages gone WHERE state = 'absent'
        AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = 'message' AND entity_id = gone.id)))");
}

Json ConversationStore::values(const StoredConversation &stored)
{
    Json all = chat_json::write(stored.conversation);
    all["state"] = rowStateName(stored.state).latin1();
    return all;
}

Result<StoredConversation> ConversationStore::withValues(StoredConversation stored, const Json &values)
{
    stored.state = rowStateFromName(json::textIn(values, "state"));
    chat_json::read(values, stored.conversation);
    return stored;
}

} // namespace lorewright
