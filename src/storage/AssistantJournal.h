#pragma once

#include "storage/AssistantStore.h"
#include "storage/ProposalStore.h"

namespace lorewright {

struct Tables;

/// Writes down what a model does and may do, inside Library::assistantJournal(). None of it is an undo step,
/// and none changes what the author has written.
class AssistantJournal
{
public:
    AssistantJournal(Tables &tables, Author author)
        : m_tables(tables)
        , m_author(std::move(author))
    {}

    /// One with an id replaces that one, which must still be pending.
    Result<ProposalId> propose(const Proposal &proposal);
    Result<> openBook(BookId book, bool open);
    Result<qint64> startExchange(const Exchange &exchange);
    Result<> finishExchange(qint64 id, const QString &response, const QString &status);
    Result<> addCall(const ModelCall &call);
    Result<> clearCalls();
    /// The exchanges and the calls.
    Result<> clear();

private:
    Result<> announce();

    Tables &m_tables;
    Author m_author;
};

} // namespace lorewright
