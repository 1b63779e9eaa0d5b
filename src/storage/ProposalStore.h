#pragma once

#include "storage/Database.h"
#include "storage/Proposal.h"
#include "storage/Records.h"

#include <QCoreApplication>

namespace lorewright {

struct StoredProposal {
    Proposal proposal;
    Stamp stamp = {};

    /// Only its status is part of the history.
    static constexpr RowState state = RowState::Live;
    qint64 rowId() const { return proposal.id.value(); }
    static BookId bookId() { return {}; }
};

/// The proposals of a library, and which books take those of a model. The methods that are not const are for
/// the library's own use, inside a transaction.
class ProposalStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalStore)

public:
    using Record = StoredProposal;
    static constexpr QLatin1StringView entity{"proposal"};

    explicit ProposalStore(Database &database)
        : m_database(database)
    {}

    /// The oldest first.
    Result<QList<Proposal>> pending() const;
    Result<qint64> pendingCount() const;
    /// Fails with ErrorKind::NotFound unless it is pending.
    Result<StoredProposal> get(ProposalId id) const;
    Result<QList<BookId>> openBooks() const;

    /// A proposal of any status.
    Result<std::optional<StoredProposal>> row(qint64 id) const;
    Result<> update(const StoredProposal &before, const StoredProposal &after);
    /// Erases those that are settled, and that no step can bring back.
    Result<> sweep();

    static Json values(const StoredProposal &stored);
    static Result<StoredProposal> withValues(StoredProposal stored, const Json &values);
    static QString nameOf(const StoredProposal &stored) { return stored.proposal.title; }

private:
    Result<QList<StoredProposal>> select(const std::string &condition, SqlValues values) const;

    Database &m_database;
};

} // namespace lorewright
