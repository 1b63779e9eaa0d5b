#pragma once

#include "bible/ElementLookUpTable.h"
#include "bible/Operation.h"

#include <QSet>

namespace lorewright {

/// Keeps the relations right while one batch removes, adds and moves what they point to.
class RelationKeeper
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RelationKeeper)

public:
    RelationKeeper(const ElementLookUpTable &table, ElementWriter &writer)
        : m_table(table)
        , m_writer(writer)
    {}

    /// Without descriptions it removes the relation. Returns the inverse.
    Result<RelationOperation> set(ResourceId source, const ResourceUri &target,
                                  const std::optional<QStringList> &descriptions);

    /// A relation into a part of the tree that is about to be replaced.
    struct Watched {
        IncomingRelation relation;
        bool hadTarget = false;
    };
    /// Those from outside `removed`.
    Result<QList<Watched>> watch(const QSet<ResourceUri> &tops, const QSet<ResourceId> &removed) const;
    /// Removes those whose target has gone. Returns what the inverse must put back after its own splice.
    Result<Batch> settle(const QList<Watched> &watched);
    /// Gives a URI that the batch has put back the relations that it had. Returns the inverse.
    Result<Batch> reattach();

    /// What the inverse of a move must put back after it has moved back. Ask before the move.
    Result<Batch> repairsAfterMove(const ResourceUri &from, const ResourceUri &to) const;
    Result<> redirect(const ResourceUri &from, const ResourceUri &to);

    /// Says whether the targets of a new resource's relations must exist by the end of the batch.
    void expectTargets(ResourceId source, const Relations &relations, bool expected);
    Result<> checkTargets() const;

private:
    /// Writes each source once, however many of the relations are its own.
    Result<> rewrite(const QList<IncomingRelation> &relations,
                     const std::function<void(DirectiveElement &, const IncomingRelation &)> &change);

    const ElementLookUpTable &m_table;
    ElementWriter &m_writer;
    QMap<std::pair<ResourceId, ResourceUri>, QStringList> m_detached;
    QSet<std::pair<ResourceId, ResourceUri>> m_expected;
};

} // namespace lorewright
