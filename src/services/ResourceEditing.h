#pragma once

#include "storage/Library.h"

namespace lorewright {

/// Where resources go: next to a child of `parent`, or else at the end of one of its lists.
struct ResourceSpot {
    enum class Side { After, Before };

    ResourceId parent;
    ResourceId neighbour;
    Side side = Side::After;
    QString childrenKey =
        {}; ///< Without it or a neighbour: a resource's own if there is such a list, else the first.
};

struct Renaming {
    ResourceId row;
    QString from; ///< Empty if prose cannot have called it so.
    QString to;
    QString mergeKey; ///< Lets the updating of its mentions join the same undo step.
};

/// What an author does to resources. Each call is one undo step, and all of it happens or none.
class ResourceEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceEditing)

public:
    explicit ResourceEditing(Library &library)
        : m_library(library)
        , m_resources(library.resources())
    {}

    Result<BibleOutcome> apply(const Batch &batch);

    /// If its aspect has no list for resources inside others, it gets one.
    Result<ResourceId> create(const ResourceSpot &spot);
    Result<QList<ResourceId>> duplicate(const QList<ResourceId> &rows);
    /// An id that was made from the old name follows. An aspect's name is its id.
    Result<Renaming> rename(ResourceId row, const QString &name);
    Result<> changeId(ResourceId row, const QString &id);
    /// One whose id is taken there gets a number.
    Result<PublishTally> move(const QList<ResourceId> &rows, ResourceSpot spot);
    /// One place up or down its list. At the end of the list nothing happens.
    Result<PublishTally> movePast(ResourceId row, ResourceSpot::Side side);
    /// Resources or whole aspects.
    Result<PublishTally> remove(const QList<ResourceId> &rows);

    /// Sets what each says of the other. An empty list removes that direction.
    Result<> relate(ResourceId source, const ResourceUri &target, const QStringList &descriptions,
                    const std::optional<QStringList> &back = {});

    /// Each entry gets a resource in that aspect, made if need be, and follows it from then on. One that has
    /// a resource is passed over.
    Result<QList<ResourceId>> makeFromEntries(const QList<EntryId> &entries, const QString &aspectName);

private:
    /// Such as “Ilse”, or "3 resources".
    QString describe(const QList<ResourceId> &rows) const;
    /// Without those that are inside another of them.
    Result<QList<ResourceId>> outermost(const QList<ResourceId> &rows) const;
    Result<std::pair<ResourceLocation, qsizetype>> locate(const ResourceSpot &spot,
                                                          const QString &ownKey) const;
    Result<ResourceId> insert(Change &change, const ResourceSpot &spot, Element element) const;

    Library &m_library;
    const ResourceStore &m_resources;
};

} // namespace lorewright
