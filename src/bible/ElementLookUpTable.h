#pragma once

#include "bible/ResourceAspect.h"

#include <QSet>

namespace lorewright {

/// A relation as its target sees it.
struct IncomingRelation {
    ResourceLabel source;
    ResourceUri target;
    QStringList descriptions;
};

/// Reads the resources of a bible, wherever they are kept. It sees none that is deleted.
class ElementLookUpTable
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ElementLookUpTable)

public:
    ElementLookUpTable() = default;
    virtual ~ElementLookUpTable() = default;
    Q_DISABLE_COPY_MOVE(ElementLookUpTable)

    /// The root, an aspect or a resource, in one look-up.
    virtual Result<std::optional<DirectiveElement>> findByUri(const ResourceUri &uri) const = 0;
    virtual Result<std::optional<DirectiveElement>> find(ResourceId row) const = 0;
    virtual Result<bool> contains(const ResourceUri &uri) const = 0;

    /// Part of one list. A negative count is all the rest.
    virtual Result<QList<DirectiveElement>> children(ResourceId parent, const QString &key,
                                                     qsizetype start = 0, qsizetype count = -1) const = 0;
    virtual Result<qsizetype> childCount(ResourceId parent, const QString &key) const = 0;
    /// Where it stands in its list.
    virtual Result<qsizetype> indexOf(const DirectiveElement &element) const = 0;
    /// It and all inside it: a parent before its children, and each list in its order.
    virtual Result<QList<DirectiveElement>> subtree(const ResourceUri &uri) const = 0;
    /// The relations to it or to anything inside it, whether that exists or not.
    virtual Result<QList<IncomingRelation>> relationsInto(const ResourceUri &uri) const = 0;

    // These fail with ErrorKind::NotFound where there is nothing.
    Result<DirectiveElement> get(const ResourceUri &uri) const;
    Result<DirectiveElement> get(ResourceId row) const;
    /// The aspect that `uri` is, or lies in.
    Result<ResourceAspect> aspectOf(const ResourceUri &uri) const;
    /// With all inside it. An aspect has its resources under the empty key.
    Result<Element> element(const ResourceUri &uri) const;

    /// By name.
    Result<QList<ResourceAspect>> aspects() const;
    Result<Bible> bible() const;
    /// `wanted` if no child of `parent` has that id, and else the first free one of wanted_2, wanted_3...
    Result<QString> freeId(const ResourceUri &parent, const QString &wanted,
                           const QSet<QString> &alsoTaken = {}) const;
    /// What to call a resource outside the bible, where a name that is secret must not go.
    Result<QString> publicName(const ResourceUri &uri) const;

    /// Puts together what subtree() gave.
    static Element assemble(const QList<DirectiveElement> &subtree);
};

/// Writes single resources. It checks nothing: ResourceRepository does.
class ElementWriter
{
public:
    ElementWriter() = default;
    virtual ~ElementWriter() = default;
    Q_DISABLE_COPY_MOVE(ElementWriter)

    /// An element that has a row comes back to life in it.
    virtual Result<ResourceId> insert(const DirectiveElement &element) = 0;
    virtual Result<> update(const DirectiveElement &element) = 0;
    virtual Result<> remove(ResourceId row) = 0;
};

} // namespace lorewright
