#pragma once

#include "bible/RelationKeeper.h"
#include "core/Progress.h"

namespace lorewright {

/// Applies one batch of operations to a bible. Each is checked before it changes anything. If one fails, the
/// caller's transaction must take back those before it.
class ResourceRepository
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceRepository)

public:
    struct Applied {
        Batch inverse; ///< Restores the state exactly.
        QStringList warnings;
    };

    static Result<Applied> apply(const ElementLookUpTable &table, ElementWriter &writer, const Batch &batch,
                                 const Progress &progress = {});

private:
    /// A list, with what checking an operation on it needs.
    struct List {
        DirectiveElement parent;
        QString key;
        ResourceAspect aspect;
        qsizetype length = 0;
    };
    /// What a splice took out, and what its inverse has to do before and after putting that back.
    struct Replaced {
        QList<Element> elements;
        bool hadMissingTargets = false;
        Batch before;
        Batch after;

        Batch around(const Operation &inverse) const { return before + Batch{inverse} + after; }
    };
    struct Insertion {
        QList<Element> elements;
        QList<double> places;
        bool restores = false;
    };

    ResourceRepository(const ElementLookUpTable &table, ElementWriter &writer)
        : m_table(table)
        , m_writer(writer)
        , m_relations(table, writer)
    {}

    // Each returns its inverse.
    Result<Batch> run(const PropertyOperation &operation);
    Result<Batch> run(const ResourceOperation &operation);
    Result<Batch> run(const RenameOperation &operation);
    Result<Batch> run(const MoveOperation &operation);
    Result<Batch> run(const RelationOperation &operation);
    Result<Batch> run(const AspectOperation &operation);
    Result<Batch> changeAspect(const ResourceAspect &aspect);

    Result<List> listAt(const ResourceLocation &location) const;
    Result<> checkFree(const ResourceUri &parent, const QString &id) const;
    /// Places for `count` items that take the room of those from `start` up to `end`.
    Result<QList<double>> makeRoom(const List &list, qsizetype start, qsizetype end, qsizetype count);
    Result<Replaced> replace(const DirectiveElement &parent, const QString &key,
                             const QList<DirectiveElement> &old, const Insertion &insertion);
    Result<> insert(const Element &element, DirectiveElement at, bool restores);
    /// Gives the resource at `from` the place and URI of `moved`.
    Result<Batch> relocate(const ResourceUri &from, const DirectiveElement &moved, const Operation &inverse);

    const ElementLookUpTable &m_table;
    ElementWriter &m_writer;
    RelationKeeper m_relations;
    /// A URI that the batch puts back gets its row again, and so keeps the entries that were published from
    /// it.
    QHash<ResourceUri, ResourceId> m_removed;
    QStringList m_warnings;
    Progress m_progress;
    qint64 m_inserted = 0;
    qint64 m_toInsert = 0;
};

} // namespace lorewright
