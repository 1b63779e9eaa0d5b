#pragma once

#include "core/JsonFwd.h"
#include "rules/RuleCatalogue.h"
#include "storage/Database.h"
#include "storage/Records.h"

namespace lorewright {

struct StoredRule {
    RuleId row;
    Rule rule;
    RowState state = RowState::Live;
    Stamp stamp;

    qint64 rowId() const { return row.value(); }
    static BookId bookId() { return {}; }
};

/// The rules of a library. The user's own are part of its history; the installed ones are not. The methods
/// that are not const are for the library's own use, inside a transaction.
class RuleStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleStore)

public:
    using Record = StoredRule;
    static constexpr QLatin1StringView entity{"rule"};

    explicit RuleStore(Database &database)
        : m_database(database)
    {}

    /// It has no content, which get() reads on demand.
    Result<RuleCatalogue> catalogue() const;
    /// Differs from its last value if the catalogue or any rule does.
    Result<qint64> revision() const;
    /// Fails with ErrorKind::NotFound if it is gone.
    Result<StoredRule> get(RuleId row) const;
    /// By Rule::id.
    Result<std::optional<StoredRule>> find(const RuleSource &source, const QString &id) const;
    Result<QList<StoredRule>> of(const RuleSource &source) const;
    Result<QList<RuleSource>> switchedOff() const;
    Result<bool> hasThisQuickReference() const;

    /// A rule in any state.
    Result<std::optional<StoredRule>> row(qint64 id) const;
    Result<RuleId> insert(const Rule &rule);
    Result<> update(const StoredRule &before, const StoredRule &after);
    /// Leaves the source with exactly these rules. Those whose id it had keep their rows.
    Result<> replace(const RuleSet &set);
    Result<> installQuickReference();
    Result<> setSwitchedOff(const QList<RuleSource> &sources);
    /// Erases those that no step can bring back.
    Result<> sweep();

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredRule &stored);
    static Result<StoredRule> withValues(StoredRule stored, const Json &values);
    static QString nameOf(const StoredRule &stored) { return stored.rule.title; }

private:
    Result<QList<StoredRule>> select(const std::string &condition, SqlValues values) const;
    Result<RuleId> write(const StoredRule &stored);
    Result<> raiseRevision();

    Database &m_database;
};

} // namespace lorewright
