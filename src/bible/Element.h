#pragma once

#include "bible/PropertyValue.h"
#include "bible/ResourceUri.h"
#include "core/Id.h"

namespace lorewright {

/// What a resource says of others, by their URIs. Each relation has one direction.
using Relations = QMap<ResourceUri, QStringList>;

/// The properties that Lorewright gives a meaning.
namespace property {
inline constexpr QLatin1StringView name("name");
inline constexpr QLatin1StringView title("title"); ///< Names a resource that has no name.
inline constexpr QLatin1StringView aliases("aliases");
inline constexpr QLatin1StringView description("description");
/// The names of those that are secret: in one resource, or, in an aspect's metadata, in all of its resources.
inline constexpr QLatin1StringView secrets("secret_properties");
} // namespace property

/// The names that files have for the relations of an element.
namespace relations_key {
inline constexpr QLatin1StringView current("relationships");
inline constexpr QLatin1StringView old("relations");
} // namespace relations_key

/// Whether files use the name for something else, so that no operation sets a property by it.
bool isReservedProperty(const QString &name);

/// Those that are kept, but are not for people to read: the marks of secrets, and NovelRAG's search data.
QStringList bookkeepingProperties();

/// A resource with all that is inside it, apart from any place in a tree.
struct Element {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Element)

public:
    QString id;
    Properties properties;
    Relations relations;
    QMap<QString, QList<Element>> children; ///< By children key. It has no empty lists.

    /// Reads the form that files and operations have. Children stay among the properties until sortOut().
    static Result<Element> fromFields(Properties fields);
    /// With each of `childrenKeys`, even if it has no such children.
    Properties toFields(const QString &relationsKey, const QStringList &childrenKeys) const;

    /// Makes children of the properties that have the name of a children key, and checks the ids at every
    /// depth. `parent` is where the elements are to go.
    static Result<> sortOut(QList<Element> &elements, const QStringList &childrenKeys,
                            const ResourceUri &parent);

    /// The lists of `childrenKeys`, one after the other.
    QList<Element> childrenInOrder(const QStringList &childrenKeys) const;
    /// Visits it and all inside it, a parent before its children.
    void forEach(const ResourceUri &uri,
                 const std::function<void(const ResourceUri &, const Element &)> &visit) const;

    bool operator==(const Element &other) const;
};

/// A resource at its place in the tree, without its children. An aspect and the root have this form too.
struct DirectiveElement {
    ResourceId row; ///< It outlasts renames and moves.
    ResourceId parent;
    QString childrenKey; ///< Of the parent's list that has it. Empty directly under an aspect.
    double place = 0;    ///< Rises along that list.
    ResourceUri uri;
    Properties properties;
    Relations relations;

    /// Its name, else its title, else its id.
    QString displayName() const;
    /// The property that displayName() comes from, or that would give it one.
    QString namingProperty() const;

    bool operator==(const DirectiveElement &) const = default;
};

/// Enough of a resource to list it and to open it.
struct ResourceLabel {
    ResourceId row;
    ResourceUri uri;
    QString name;

    bool operator==(const ResourceLabel &) const = default;
};

} // namespace lorewright
