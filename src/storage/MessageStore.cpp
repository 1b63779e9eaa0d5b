#include "storage/MessageStore.h"

#include "chat/ChatJson.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Limits.h"
#include "core/Unicode.h"

namespace lorewright {

Result<QList<StoredMessage>> MessageStore::select(const std::string &rest, SqlValues values) const
{
    const std::string peers =
        "(SELECT count(*) FROM chat_messages WHERE conversation_id = m.conversation_id AND place = m.place";
    const std::string columns =
        "SELECT speaker, CAST(text AS BLOB), name, hidden, details, created_at, kept, id, " + peers
        + " AND id < m.id), " + peers + R"(),
    EXISTS (SELECT 1 FROM turn_records WHERE message_id = m.id), conversation_id, place, chosen, state, version
    FROM chat_messages m )";
    return m_database.rows(columns + rest, values, [](SqlRow &row) {
        ChatLine line = {{Speaker(row.integer()), row.exactText(), row.optional<QString>(), row.flag()}};
        chat_json::readDetails(json::parseOwn(row.bytes()).value_or(Json()), line);
        line.time = row.integer();
        line.kept = row.bytes();
        line.id = MessageId(row.integer());
        line.alternative = int(row.integer());
        line.alternatives = int(row.integer());
        line.hasRecord = row.flag();
        return StoredMessage{line,       ConversationId(row.integer()), row.integer(),
                             row.flag(), rowStateFromName(row.text()),  {.version = row.integer()}};
    });
}

Result<QList<ChatLine>> MessageStore::lines(ConversationId conversation, std::optional<qint64> last) const
{
    LW_TRY(const auto rows, select("WHERE id IN (SELECT id FROM chat_messages_shown WHERE conversation_id = "
                                   "? ORDER BY place DESC LIMIT ?) ORDER BY place",
                                   {conversation, last.value_or(-1)}));
    QList<ChatLine> all;
    std::ranges::transform(rows, std::back_inserter(all), &StoredMessage::line);
    return all;
}

Result<QList<Alternatives>> MessageStore::withAlternatives(ConversationId conversation) const
{
    LW_TRY(const auto rows, select(R"(WHERE conversation_id = ? AND place IN
    (SELECT place FROM chat_messages_shown WHERE conversation_id = ?) ORDER BY place, id)",
                                   {conversation, conversation}));
    QList<Alternatives> all;
    for (const StoredMessage &row : rows) {
        if (row.line.alternative == 0)
            all.emplace_back();
        all.last().lines.append(row.line);
        if (row.isChosen)
            all.last().chosen = row.line.alternative;
    }
    return all;
}

Result<std::optional<StoredMessage>> MessageStore::row(qint64 id) const
{
    LW_TRY(auto rows, select("WHERE id = ?", {id}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
}

Result<StoredMessage> MessageStore::get(MessageId id) const
{
    LW_TRY(auto stored, row(id.value()));
    if (!stored || stored->state != RowState::Live)
        return failure(ErrorKind::NotFound, tr("The message is no longer in the conversation."));
    return std::move(*stored);
}

Result<TurnRecord> MessageStore::recordOf(MessageId id) const
{
    LW_TRY(const auto packed, m_database.row("SELECT record FROM turn_records WHERE message_id = ?", {id},
                                             [](SqlRow &row) { return row.bytes(); }));
    if (!packed)
        return failure(ErrorKind::NotFound, tr("No request is stored for this message."));
    LW_TRY(const Json values, json::parseOwn(qUncompress(*packed)));
    TurnRecord record;
    chat_json::read(values, record);
    return record;
}

Result<> MessageStore::update(const StoredMessage &, const StoredMessage &after)
{
    const ChatLine &line = after.line;
    if (unicode::utf8Size(line.message.text) > limits::textBytes)
        return failure(limits::textTooLong());
    return m_database.run("UPDATE chat_messages SET state = ?, version = ?, text = CAST(? AS TEXT), hidden = "
                          "?, details = ? WHERE id = ?",
                          {rowStateName(after.state), after.stamp.version,
                           SqlValue::exactText(line.message.text), line.message.hidden,
                           json::compact(chat_json::writeDetails(line)), line.id});
}

Json MessageStore::values(const StoredMessage &stored)
{
    const ChatLine &line = stored.line;
    return {{"state", rowStateName(stored.state).latin1()},
            {"text", json::fromText(line.message.text)},
            {"hidden", line.message.hidden},
            {"problem", json::fromText(line.problem)}};
}

Result<StoredMessage> MessageStore::withValues(StoredMessage stored, const Json &values)
{
    stored.state = rowStateFromName(json::textIn(values, "state"));
    stored.line.message.text = json::textIn(values, "text");
    stored.line.message.hidden = json::member(values, "hidden") == true;
    stored.line.problem = json::textIn(values, "problem");
    return stored;
}

QString MessageStore::nameOf(const StoredMessage &stored)
{
    return unicode::excerpt(stored.line.message.text);
}

} // namespace lorewright
