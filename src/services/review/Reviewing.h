#pragma once

#include "storage/Proposal.h"

#include <QCoreApplication>

namespace lorewright {

class Library;
class Change;

/// Its title as the author should read it, with names in place of URIs.
QString shownTitleOf(const Library &library, const Proposal &proposal);

/// What an author does with proposals. Accepting and rejecting are each one undo step.
class Reviewing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Reviewing)

public:
    /// A proposal against the library as it is now.
    struct Inspection {
        QString place; ///< Such as its book.
        QList<FieldDifference> differences;
        /// What has changed there since it was made: from what it was made against, to what is there now.
        QList<FieldDifference> conflicts = {};
        QString obstacle = {};      ///< Why it cannot be accepted at all.
        QList<Proposal> needs = {}; ///< Those that are accepted with it.
    };

    struct EditableText {
        QString label;
        QString text;
    };

    enum class Conflicts { Refuse, Overwrite };

    explicit Reviewing(Library &library)
        : m_library(library)
    {}

    Result<Inspection> inspect(const Proposal &proposal) const;
    /// The proposals that inspect() would find a conflict in. Unlike that, it only reads, and so leaves out
    /// changes to the bible that have several steps or build on one that still waits.
    QSet<ProposalId> conflictingAmong(const QList<Proposal> &proposals) const;
    /// All or none, with those that they build on. Each must still be as the author `saw` it.
    Result<QList<Proposal>> accept(const QList<Proposal> &saw, Conflicts conflicts = Conflicts::Refuse);
    /// With those that build on them.
    Result<QList<Proposal>> reject(const QList<ProposalId> &ids);

    static QList<EditableText> textsOf(Proposal proposal);
    /// `texts` are in the order of textsOf(). The proposal is checked again.
    Result<> edit(const Proposal &saw, const QStringList &texts);

private:
    Result<QList<Proposal>> withNeeds(const QList<Proposal> &proposals) const;
    Result<> checkUnchanged(const Proposal &saw) const;
    /// Adds to `found` as it goes, so that a failure leaves what is known.
    Result<> apply(Change &change, const Proposal &proposal, Inspection &found) const;
    Result<> applyEntry(Change &change, const EntryChange &entry, bool isByModel, Inspection &found) const;

    Library &m_library;
};

} // namespace lorewright
