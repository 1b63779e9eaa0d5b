#include "bible/RelationKeeper.h"

namespace lorewright {

namespace {

std::optional<QStringList> descriptionsOf(const DirectiveElement &source, const ResourceUri &target)
{
    return source.relations.contains(target) ? std::optional(source.relations[target]) : std::nullopt;
}

RelationOperation restoring(const IncomingRelation &relation)
{
    return {relation.source.uri, relation.target, relation.descriptions, true};
}

} // namespace

Result<RelationOperation> RelationKeeper::set(ResourceId source, const ResourceUri &target,
                                              const std::optional<QStringList> &descriptions)
{
    LW_TRY(DirectiveElement element, m_table.get(source));
    const RelationOperation inverse = {element.uri, target, descriptionsOf(element, target), true};
    m_detached.remove({source, target});
    m_expected.remove({source, target});
    if (descriptions)
        element.relations.insert(target, *descriptions);
    else
        element.relations.remove(target);
    LW_CHECK(m_writer.update(element));
    return inverse;
}

Result<QList<RelationKeeper::Watched>> RelationKeeper::watch(const QSet<ResourceUri> &tops,
                                                             const QSet<ResourceId> &removed) const
{
    QList<ResourceUri> sorted = tops.values();
    std::sort(sorted.begin(), sorted.end());
    QList<Watched> watched;
    for (const ResourceUri &top : std::as_const(sorted)) {
        LW_TRY(const QList<IncomingRelation> relations, m_table.relationsInto(top));
        for (const IncomingRelation &relation : relations) {
            if (removed.contains(relation.source.row))
                continue;
            LW_TRY(const bool hadTarget, m_table.contains(relation.target));
            watched.append({relation, hadTarget});
        }
    }
    return watched;
}

Result<Batch> RelationKeeper::settle(const QList<Watched> &watched)
{
    Batch repairs;
    QList<IncomingRelation> orphaned;
    for (const auto &[relation, hadTarget] : watched) {
        LW_TRY(const bool hasTarget, m_table.contains(relation.target));
        // One that has just got its target is removed by the inverse splice, and so needs putting back too.
        if (hasTarget != hadTarget)
            repairs.append(restoring(relation));
        if (hadTarget && !hasTarget)
            orphaned.append(relation);
    }
    LW_CHECK(rewrite(orphaned, [this](DirectiveElement &source, const IncomingRelation &relation) {
        source.relations.remove(relation.target);
        m_expected.remove({source.row, relation.target});
        m_detached.insert({source.row, relation.target}, relation.descriptions);
    }));
    return repairs;
}

Result<Batch> RelationKeeper::reattach()
{
    Batch inverse;
    const auto detached = m_detached;
    for (const auto &[ends, descriptions] : detached.asKeyValueRange()) {
        const auto &[row, target] = ends;
        LW_TRY(const bool isBack, m_table.contains(target));
        LW_TRY(const auto source, isBack ? m_table.find(row) : std::optional<DirectiveElement>());
        if (source && !source->relations.contains(target)) {
            LW_TRY(RelationOperation undoing, set(row, target, descriptions));
            inverse.append(std::move(undoing));
        }
    }
    return inverse;
}

Result<Batch> RelationKeeper::repairsAfterMove(const ResourceUri &from, const ResourceUri &to) const
{
    // These point at nothing yet. Moving back would take them along.
    LW_TRY(const QList<IncomingRelation> waiting, m_table.relationsInto(to));
    Batch repairs;
    for (const IncomingRelation &relation : waiting) {
        LW_TRY(const DirectiveElement source, m_table.get(relation.source.row));
        const ResourceUri twin = relation.target.rebased(to, from);
        repairs << restoring(relation)
                << RelationOperation{source.uri, twin, descriptionsOf(source, twin), true};
    }
    return repairs;
}

Result<> RelationKeeper::redirect(const ResourceUri &from, const ResourceUri &to)
{
    LW_TRY(const QList<IncomingRelation> relations, m_table.relationsInto(from));
    return rewrite(relations, [&](DirectiveElement &source, const IncomingRelation &relation) {
        const ResourceUri target = relation.target.rebased(from, to);
        source.relations.remove(relation.target);
        source.relations[target] += relation.descriptions;
        if (m_expected.remove({source.row, relation.target}))
            m_expected.insert({source.row, target});
    });
}

Result<>
RelationKeeper::rewrite(const QList<IncomingRelation> &relations,
                        const std::function<void(DirectiveElement &, const IncomingRelation &)> &change)
{
    QMap<ResourceId, QList<IncomingRelation>> bySource;
    for (const IncomingRelation &relation : relations)
        bySource[relation.source.row].append(relation);
    for (const auto &[row, own] : std::as_const(bySource).asKeyValueRange()) {
        LW_TRY(DirectiveElement source, m_table.get(row));
        for (const IncomingRelation &relation : own)
            change(source, relation);
        LW_CHECK(m_writer.update(source));
    }
    return {};
}

void RelationKeeper::expectTargets(ResourceId source, const Relations &relations, bool expected)
{
    for (const ResourceUri &target : relations.keys()) {
        if (expected)
            m_expected.insert({source, target});
        else
            m_expected.remove({source, target});
    }
}

Result<> RelationKeeper::checkTargets() const
{
    for (const auto &[row, target] : m_expected) {
        LW_TRY(const bool exists, target.isRoot() ? false : m_table.contains(target));
        LW_TRY(const auto source, exists ? std::optional<DirectiveElement>() : m_table.find(row));
        if (source && source->relations.contains(target))
            return failure(ErrorKind::Input,
                           tr("%1 cannot be related to %2, because there is no such resource.")
                               .arg(source->uri.text(), target.text()));
    }
    return {};
}

} // namespace lorewright
