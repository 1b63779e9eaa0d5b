#pragma once

#include "analysis/BookComparison.h"
#include "bible/Operation.h"
#include "bible/ProjectNotes.h"
#include "core/JsonFwd.h"

namespace lorewright {

using ProposalId = Id<struct ProposalTag>;

struct EntryChange {
    BookId book;
    std::optional<Entry> before; ///< As it was when this was proposed. None for a new entry.
    std::optional<Entry> after;  ///< None for a deletion.

    qint64 uid() const { return before ? before->uid : after.value_or(Entry()).uid; }
    void applyTo(QList<Entry> &entries) const;

    bool operator==(const EntryChange &) const = default;
};

struct BibleChange {
    /// An operation that finds its place again after the list has changed.
    struct Step {
        Operation operation;
        QString anchor = {}; ///< Of a splice: the id at its start. Empty at the end of the list.

        bool operator==(const Step &) const = default;
    };

    QList<Step> steps;
    QStringList displaced = {}; ///< What they replaced when this was proposed, in words.
    QStringList removed = {};   ///< The URIs that they took away then.

    bool operator==(const BibleChange &) const = default;
};

struct BacklogChange {
    QList<BacklogItem> added;
    QList<BacklogItem> removed = {};

    bool operator==(const BacklogChange &) const = default;
};

/// A change that is not applied yet, and that the author accepts or rejects as a whole.
struct Proposal {
    enum class Status { Pending, Accepted, Rejected };

    std::variant<EntryChange, BibleChange, BacklogChange> change;
    QString author;
    bool isByModel = true; ///< Locks and closed books refuse only those.
    QString reason = {};
    QString title = {};
    QStringList warnings = {};
    QList<ProposalId> needs = {}; ///< Those that it builds on.
    ProposalId id = {};
    Status status = Status::Pending;

    /// All but the last two, under names that never change.
    Json toJson() const;
    static Result<Proposal> fromJson(const Json &values);

    bool operator==(const Proposal &) const = default;
};

} // namespace lorewright
