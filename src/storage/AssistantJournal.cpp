#include "storage/AssistantJournal.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "storage/Tables.h"

namespace lorewright {

Result<> AssistantJournal::announce()
{
    return m_tables.log.append({.action = u"assist"_s,
                                .entity = ProposalStore::entity,
                                .operation = u"update"_s,
                                .author = m_author});
}

Result<ProposalId> AssistantJournal::propose(const Proposal &proposal)
{
    if (proposal.id.isValid())
        LW_CHECK(ProposalStore(m_tables.database).get(proposal.id));
    const auto *entry = std::get_if<EntryChange>(&proposal.change);
    LW_TRY(const qint64 id, m_tables.database.integer(R"(INSERT INTO proposals VALUES (?, 0, 1, ?, ?, ?)
    ON CONFLICT DO UPDATE SET body = excluded.body RETURNING id)",
                                                      {proposal.id, entry ? entry->book : BookId(),
                                                       m_author.time, json::compact(proposal.toJson())}));
    LW_CHECK(announce());
    return ProposalId(id);
}

Result<> AssistantJournal::openBook(BookId book, bool open)
{
    LW_CHECK(m_tables.database.run(open ? "INSERT OR IGNORE INTO books_open_to_models VALUES (?)"
                                        : "DELETE FROM books_open_to_models WHERE book_id = ?",
                                   {book}));
    return announce();
}

Result<qint64> AssistantJournal::startExchange(const Exchange &exchange)
{
    LW_CHECK(announce());
    return m_tables.database.insert(
        "INSERT INTO assistant_exchanges (at, request, response, status) VALUES (?, ?, ?, ?)",
        {m_author.time, exchange.request, exchange.response, exchange.status});
}

Result<> AssistantJournal::finishExchange(qint64 id, const QString &response, const QString &status)
{
    LW_CHECK(announce());
    return m_tables.database.run("UPDATE assistant_exchanges SET response = ?, status = ? WHERE id = ?",
                                 {response, status, id});
}

Result<> AssistantJournal::addCall(const ModelCall &call)
{
    LW_TRY(const qint64 id,
           m_tables.database.insert("INSERT INTO model_calls (at, phase, milliseconds, prompt_tokens, "
                                    "reply_tokens, problem, prompt, reply) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                    {m_author.time, call.phase, call.milliseconds, call.promptTokens,
                                     call.replyTokens, call.problem, call.prompt, call.reply}));
    LW_CHECK(announce());
    return m_tables.database.run("DELETE FROM model_calls WHERE id <= ?", {id - AssistantStore::callsKept});
}

Result<> AssistantJournal::clearCalls()
{
    return m_tables.database.run("DELETE FROM model_calls");
}

Result<> AssistantJournal::clear()
{
    LW_CHECK(m_tables.database.run("DELETE FROM assistant_exchanges"));
    LW_CHECK(clearCalls());
    return announce();
}

} // namespace lorewright
