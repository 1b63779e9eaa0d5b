#include "ui/bible/RelationGraph.h"

#include "core/Unicode.h"
#include "ui/bible/ShownName.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::RelationGraph)
};

using Node = GraphView::Node;
constexpr qsizetype mostOfAKind = 12;

Node nodeFor(const ResourceLabel &label, Node::Side side, const QStringList &descriptions,
             bool dashed = false)
{
    const QString name = shownName(label.uri, label.name);
    return {label.row.value(),
            name,
            {},
            0,
            side,
            unicode::excerpt(descriptions.value(0)),
            dashed,
            (QStringList{name} + descriptions).join(u'\n')};
}

} // namespace

Result<QList<Node>> graphAround(const ResourceStore &resources, const DirectiveElement &centre)
{
    using enum Node::Side;
    QList<Node> nodes = {nodeFor({centre.row, centre.uri, centre.displayName()}, Right, {})};
    const auto addRest = [&nodes](bool any, Node::Side side) {
        if (any)
            nodes.append({0, Text::tr("and more"), {}, 0, side});
    };
    if (centre.uri.parent().isResource()) {
        LW_TRY(const ResourceLabel parent, resources.label(centre.uri.parent()));
        nodes.append(nodeFor(parent, Left, {centre.childrenKey}, true));
    }
    LW_TRY(const QList<IncomingRelation> incoming, resources.relationsTo(centre.uri, mostOfAKind + 1));
    for (const IncomingRelation &relation : incoming.mid(0, mostOfAKind))
        nodes.append(nodeFor(relation.source, Left, relation.descriptions));
    addRest(incoming.size() > mostOfAKind, Left);

    for (const ResourceUri &target : centre.relations.keys().mid(0, mostOfAKind)) {
        LW_TRY(const ResourceLabel label, resources.label(target));
        nodes.append(nodeFor(label, Right, centre.relations[target]));
    }
    LW_TRY(const ResourceAspect aspect, resources.aspectOf(centre.uri));
    bool hasMore = centre.relations.size() > mostOfAKind;
    for (const QString &key : centre.uri.isAspect() ? QStringList{QString()} : aspect.childrenKeys) {
        LW_TRY(const QList<DirectiveElement> children,
               resources.children(centre.row, key, 0, mostOfAKind + 1));
        for (const DirectiveElement &child : children.mid(0, mostOfAKind))
            nodes.append(nodeFor({child.row, child.uri, child.displayName()}, Right, {key}, true));
        hasMore |= children.size() > mostOfAKind;
    }
    addRest(hasMore, Right);
    return nodes;
}

} // namespace lorewright
