#include "bible/ElementLookUpTable.h"

#include "bible/Names.h"
#include "core/Unicode.h"

namespace lorewright {

Result<DirectiveElement> ElementLookUpTable::get(const ResourceUri &uri) const
{
    LW_TRY(auto element, findByUri(uri));
    if (element)
        return std::move(*element);
    LW_TRY(const bool hasAspect, contains(uri.aspect()));
    return failure(ErrorKind::NotFound, hasAspect ? tr("There is no resource %1.").arg(uri.text())
                                                  : tr("There is no aspect “%1”.").arg(uri.aspect().id()));
}

Result<DirectiveElement> ElementLookUpTable::get(ResourceId row) const
{
    LW_TRY(auto element, find(row));
    if (!element)
        return failure(ErrorKind::NotFound, tr("The resource is no longer in the bible."));
    return std::move(*element);
}

Result<ResourceAspect> ElementLookUpTable::aspectOf(const ResourceUri &uri) const
{
    if (uri.isRoot())
        return failure(ErrorKind::Input, tr("“/” is the whole bible. Name an aspect or a resource."));
    LW_TRY(const DirectiveElement aspect, get(uri.aspect()));
    return ResourceAspect::fromFields(aspect.uri.id(), aspect.properties);
}

Element ElementLookUpTable::assemble(const QList<DirectiveElement> &subtree)
{
    qsizetype next = 0;
    const std::function<Element()> take = [&] {
        const DirectiveElement &own = subtree[next++];
        Element element = {own.uri.id(), own.properties, own.relations};
        while (next < subtree.size() && subtree[next].parent == own.row) {
            const QString &key = subtree[next].childrenKey;
            element.children[key].append(take());
        }
        return element;
    };
    return take();
}

Result<Element> ElementLookUpTable::element(const ResourceUri &uri) const
{
    LW_CHECK(get(uri));
    return subtree(uri).map(assemble);
}

Result<QList<ResourceAspect>> ElementLookUpTable::aspects() const
{
    LW_TRY(const DirectiveElement root, get(ResourceUri()));
    LW_TRY(const QList<DirectiveElement> rows, children(root.row, {}));
    QList<ResourceAspect> all;
    for (const DirectiveElement &row : rows) {
        LW_TRY(ResourceAspect aspect, ResourceAspect::fromFields(row.uri.id(), row.properties));
        all.append(std::move(aspect));
    }
    std::ranges::sort(all, unicode::naturalCollator(), &ResourceAspect::name);
    return all;
}

Result<Bible> ElementLookUpTable::bible() const
{
    LW_TRY(const DirectiveElement root, get(ResourceUri()));
    LW_TRY(const QList<ResourceAspect> all, aspects());
    Bible whole = {{}, root.properties};
    for (const ResourceAspect &aspect : all) {
        LW_TRY(const Element contents, element(aspect.uri()));
        whole.aspects.append({aspect, contents.children.value({})});
    }
    return whole;
}

Result<QString> ElementLookUpTable::freeId(const ResourceUri &parent, const QString &wanted,
                                           const QSet<QString> &alsoTaken) const
{
    for (int number = 1;; ++number) {
        QString id = numberedId(wanted, number);
        LW_TRY(const bool taken, alsoTaken.contains(id) ? true : contains(parent.child(id)));
        if (!taken)
            return id;
    }
}

Result<QString> ElementLookUpTable::publicName(const ResourceUri &uri) const
{
    LW_TRY(const auto element, findByUri(uri));
    if (!element)
        return nameFromId(uri.id());
    LW_TRY(const ResourceAspect aspect, aspectOf(uri));
    return readableName(uri, aspect.withoutSecrets(element->properties));
}

} // namespace lorewright
