#pragma once

#include "bible/ResourceAspect.h"

namespace lorewright {

/// A list of resources.
struct ResourceLocation {
    ResourceUri uri;
    QString childrenKey; ///< Empty for an aspect's own list.

    bool operator==(const ResourceLocation &) const = default;
};

/// Sets properties, each as a whole, and removes those that it gives no value.
struct PropertyOperation {
    ResourceUri uri;
    QMap<QString, std::optional<PropertyValue>> data;

    /// The one that gives `element` exactly these properties.
    static PropertyOperation between(const DirectiveElement &element, const Properties &properties);
    void applyTo(Properties &properties) const;

    bool operator==(const PropertyOperation &) const = default;
};

/// Replaces the items from `start` up to `end` of a list.
struct ResourceOperation {
    ResourceLocation location;
    qsizetype start = 0;
    qsizetype end = 0;
    QList<Element> data;
    bool restores = false; ///< It puts back an earlier state, so relations to what is missing are allowed.

    bool operator==(const ResourceOperation &) const = default;
};

/// Gives a resource another id, or an aspect another name.
struct RenameOperation {
    ResourceUri uri;
    QString id;

    bool operator==(const RenameOperation &) const = default;
};

struct MoveOperation {
    ResourceUri uri;
    ResourceLocation location;
    std::optional<qsizetype> index; ///< Where it then stands in that list. By default at the end.
    std::optional<QString> id;      ///< For when its own is taken there.

    bool operator==(const MoveOperation &) const = default;
};

/// Replaces what a resource says of a target. No descriptions remove the relation.
struct RelationOperation {
    ResourceUri uri;
    ResourceUri target;
    std::optional<QStringList> descriptions;
    bool restores = false; ///< Then an empty list is kept as one, and the target may be missing.

    bool operator==(const RelationOperation &) const = default;
};

struct AspectOperation {
    enum class Action { Add, Change, Remove };

    Action action = Action::Add;
    ResourceAspect aspect; ///< Removing needs only its name.
    QList<Element> data;   ///< What one that is added starts with.
    bool restores = false; ///< See ResourceOperation.

    bool operator==(const AspectOperation &) const = default;
};

using Operation = std::variant<PropertyOperation, ResourceOperation, RenameOperation, MoveOperation,
                               RelationOperation, AspectOperation>;
/// Each operation sees the result of the one before, and all of them happen or none.
using Batch = QList<Operation>;

} // namespace lorewright
