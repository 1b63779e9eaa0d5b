#include "storage/ChatJournal.h"

#include "chat/ChatJson.h"
#include "core/Json.h"
#include "core/Limits.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "storage/Tables.h"

namespace lorewright {

Result<> ChatJournal::announce(ConversationId conversation)
{
    LW_CHECK(m_tables.database.run("UPDATE conversations SET last_active = ? WHERE id = ?",
                                   {m_author.time, conversation}));
    return m_tables.log.append({.action = u"chat"_s,
                                .entity = ConversationStore::entity,
                                .entityId = conversation.value(),
                                .operation = u"update"_s,
                                .author = m_author});
}

Result<MessageId> ChatJournal::insert(ConversationId conversation, qint64 place, bool isChosen,
                                      const ChatLine &line)
{
    const Message &message = line.message;
    if (unicode::utf8Size(message.text) > limits::textBytes)
        return failure(limits::textTooLong());
    LW_TRY(
        const qint64 id,
        m_tables.database.insert(
            R"(INSERT INTO chat_messages (conversation_id, place, chosen, state, version, speaker, name, hidden,
        created_at, text, details, kept) VALUES (?, ?, ?, 'live', 1, ?, ?, ?, ?, CAST(? AS TEXT), ?, ?))",
            {conversation, place, isChosen, int(message.speaker), message.name, message.hidden, line.time,
             SqlValue::exactText(message.text), json::compact(chat_json::writeDetails(line)), line.kept}));
    return MessageId(id);
}

Result<ConversationId> ChatJournal::create(const Conversation &conversation,
                                           const QList<Alternatives> &messages)
{
    LW_TRY(const qint64 row,
           m_tables.database.insert(
               "INSERT INTO conversations (state, version, fields, kept) VALUES ('live', 1, ?, ?)",
               {json::compact(chat_json::write(conversation)), conversation.keptHeader}));
    const ConversationId id(row);
    for (qsizetype place = 0; place < messages.size(); ++place) {
        const auto &[lines, chosen] = messages[place];
        for (qsizetype at = 0; at < lines.size(); ++at)
            LW_CHECK(insert(id, place, at == chosen, lines[at]));
    }
    LW_CHECK(announce(id));
    return id;
}

Result<> ChatJournal::replaceGreeting(ConversationId conversation, const QList<ChatLine> &greetings)
{
    LW_TRY(const qint64 touched,
           m_tables.database.integer(R"(SELECT EXISTS (SELECT 1 FROM chat_messages WHERE conversation_id = ?
    AND (place > 0 OR speaker <> ? OR version > 1 OR length(kept) > 0)) OR (SELECT turns FROM conversations WHERE id = ?))",
                                     {conversation, int(Speaker::Assistant), conversation}));
    if (touched != 0)
        return {};
    LW_CHECK(m_tables.database.run("DELETE FROM chat_messages WHERE conversation_id = ?", {conversation}));
    for (qsizetype at = 0; at < greetings.size(); ++at)
        LW_CHECK(insert(conversation, 0, at == 0, greetings[at]));
    return announce(conversation);
}

Result<MessageId> ChatJournal::append(ConversationId conversation, const ChatLine &line)
{
    LW_TRY(const qint64 place,
           m_tables.database.integer("SELECT max(place) + 1 FROM chat_messages WHERE conversation_id = ?",
                                     {conversation}));
    LW_CHECK(announce(conversation));
    return insert(conversation, place, true, line);
}

Result<MessageId> ChatJournal::addAlternative(MessageId beside, const ChatLine &line)
{
    LW_TRY(const StoredMessage other, MessageStore(m_tables.database).get(beside));
    LW_TRY(const MessageId id, insert(other.conversation, other.place, false, line));
    LW_CHECK(choose(id, other.line.alternatives));
    return id;
}

Result<> ChatJournal::choose(MessageId beside, int alternative)
{
    LW_TRY(const StoredMessage other, MessageStore(m_tables.database).get(beside));
    LW_TRY(const qint64 id,
           m_tables.database.integer(
               "SELECT id FROM chat_messages WHERE conversation_id = ? AND place = ? ORDER BY id LIMIT 1 "
               "OFFSET ?",
               {other.conversation, other.place, std::clamp(alternative, 0, other.line.alternatives - 1)}));
    LW_CHECK(m_tables.database.run(
        "UPDATE chat_messages SET chosen = id = ? WHERE conversation_id = ? AND place = ?",
        {id, other.conversation, other.place}));
    return announce(other.conversation);
}

Result<> ChatJournal::rewrite(const ChatLine &line)
{
    MessageStore messages(m_tables.database);
    LW_TRY(const StoredMessage before, messages.get(line.id));
    StoredMessage after = before;
    after.line = line;
    return messages.update(before, after);
}

Result<> ChatJournal::setRecord(MessageId reply, const TurnRecord &record, const QList<BookId> &quotes)
{
    return m_tables.database.run(
        "INSERT OR REPLACE INTO turn_records VALUES (?, ?, ?)",
        {reply, SqlValue::list(quotes), qCompress(json::compact(chat_json::write(record)))});
}

Result<> ChatJournal::finishTurn(ConversationId conversation, const FinishedTurn &turn)
{
    Database &database = m_tables.database;
    LW_CHECK(database.run("UPDATE conversations SET turns = turns + 1, timers = ? WHERE id = ?",
                          {json::compact(chat_json::write(turn.timers)), conversation}));
    LW_CHECK(database.run(
        R"(INSERT INTO book_usage SELECT id, 1 FROM books WHERE id IN (SELECT value FROM json_each(?))
    ON CONFLICT DO UPDATE SET turns = turns + 1)",
        {SqlValue::list(turn.scanned)}));
    LW_CHECK(database.run(
        R"(INSERT INTO entry_usage SELECT id, 1 FROM entries WHERE id IN (SELECT value FROM json_each(?))
    ON CONFLICT DO UPDATE SET activations = activations + 1)",
        {SqlValue::list(turn.given)}));
    return announce(conversation);
}

Result<> ChatJournal::setDraft(ConversationId conversation, const QString &text)
{
    return m_tables.database.run("UPDATE conversations SET draft = CAST(? AS TEXT) WHERE id = ?",
                                 {SqlValue::exactText(text), conversation});
}

Result<> ChatJournal::erase(ConversationId conversation)
{
    Database &database = m_tables.database;
    LW_CHECK(database.run(R"(DELETE FROM change_log WHERE (entity = 'conversation' AND entity_id = ?)
    OR (entity = 'message' AND entity_id IN (SELECT id FROM chat_messages WHERE conversation_id = ?)))",
                          {conversation, conversation}));
    LW_CHECK(m_tables.log.dropEmptySteps());
    LW_CHECK(database.run("DELETE FROM conversations WHERE id = ?", {conversation}));
    return announce(conversation);
}

} // namespace lorewright
