#include "storage/ProposalStore.h"

#include "core/Json.h"
#include "core/JsonReader.h"

namespace lorewright {

Result<QList<StoredProposal>> ProposalStore::select(const std::string &condition, SqlValues values) const
{
    QList<StoredProposal> rows;
    LW_CHECK(m_database.forEachRow("SELECT body, id, status, version FROM proposals WHERE " + condition,
                                   values, [&](SqlRow &row) -> Result<> {
                                       LW_TRY(Proposal proposal,
                                              json::parseOwn(row.bytes()).and_then(Proposal::fromJson));
                                       proposal.id = ProposalId(row.integer());
                                       proposal.status = Proposal::Status(row.integer());
                                       rows.append({std::move(proposal), {.version = row.integer()}});
                                       return {};
                                   }));
    return rows;
}

Result<QList<Proposal>> ProposalStore::pending() const
{
    LW_TRY(const auto rows, select("status = 0 ORDER BY id", {}));
    QList<Proposal> all;
    std::ranges::transform(rows, std::back_inserter(all), &StoredProposal::proposal);
    return all;
}

Result<qint64> ProposalStore::pendingCount() const
{
    return m_database.integer("SELECT count(*) FROM proposals WHERE status = 0");
}

Result<std::optional<StoredProposal>> ProposalStore::row(qint64 id) const
{
    LW_TRY(auto rows, select("id = ?", {id}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
}

Result<StoredProposal> ProposalStore::get(ProposalId id) const
{
    LW_TRY(auto rows, select("id = ? AND status = 0", {id}));
    if (rows.isEmpty())
        return failure(ErrorKind::NotFound, tr("The proposal no longer waits for review."));
    return rows.takeFirst();
}

Result<QList<BookId>> ProposalStore::openBooks() const
{
    return m_database.rows("SELECT book_id FROM books_open_to_models", {},
                           [](SqlRow &row) { return BookId(row.integer()); });
}

Result<> ProposalStore::update(const StoredProposal &, const StoredProposal &after)
{
    return m_database.run("UPDATE proposals SET status = ?, version = ? WHERE id = ?",
                          {int(after.proposal.status), after.stamp.version, after.proposal.id});
}

Result<> ProposalStore::sweep()
{
    return m_database.run(R"(DELETE FROM proposals WHERE status <> 0
    AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = 'proposal' AND entity_id = proposals.id))");
}

Json ProposalStore::values(const StoredProposal &stored)
{
    return {{"status", int(stored.proposal.status)}};
}

Result<StoredProposal> ProposalStore::withValues(StoredProposal stored, const Json &values)
{
    stored.proposal.status = Proposal::Status(json::toInt(json::member(values, "status")).value_or(0));
    return stored;
}

} // namespace lorewright
