#include "bible/Element.h"

#include "core/Limits.h"
#include "core/Unicode.h"

#include <QSet>

namespace lorewright {

namespace {

using Kind = PropertyValue::Kind;

bool isMapOfUris(const PropertyValue &value)
{
    const Properties &fields = value.fields();
    return value.kind() == Kind::Empty
           || (value.kind() == Kind::Group
               && std::all_of(fields.keyBegin(), fields.keyEnd(),
                              [](const QString &key) { return key.startsWith(u'/'); }));
}

Result<> addRelations(Relations &relations, const Properties &fields)
{
    for (const auto &[text, value] : fields.asKeyValueRange()) {
        LW_TRY(const ResourceUri target, ResourceUri::parse(text));
        const QStringList descriptions = value.texts();
        const qsizetype given =
            value.kind() == Kind::List ? value.items().size() : int(value.kind() != Kind::Empty);
        if (descriptions.size() != given)
            return failure(ErrorKind::Input,
                           Element::tr("The relation to %1 is not a list of texts.").arg(text));
        QStringList &known = relations[target];
        const QStringList earlier = known;
        std::ranges::copy_if(descriptions, std::back_inserter(known),
                             [&](const QString &description) { return !earlier.contains(description); });
    }
    return {};
}

Error faultIn(const ResourceUri &uri, const QString &cause)
{
    return {ErrorKind::Input, Element::tr("In %1: %2").arg(uri.text(), cause)};
}

Result<> takeChildren(Element &element, const QString &key)
{
    const PropertyValue list = element.properties.take(key);
    if (list.kind() != Kind::List && list.kind() != Kind::Empty)
        return failure(ErrorKind::Input, Element::tr("“%1” holds children, so it must be a list.").arg(key));
    for (const PropertyValue &item : list.items()) {
        LW_TRY(Element child, Element::fromFields(item.fields()));
        element.children[key].append(std::move(child));
    }
    return {};
}

/// `ids` are those of the parent's children so far, whatever their list.
Result<> sortOutList(QList<Element> &elements, const QStringList &childrenKeys, const ResourceUri &parent,
                     QSet<QString> &ids)
{
    if (!elements.isEmpty() && parent.depth() > limits::resourceDepth)
        return failure(
            faultIn(parent.aspect(), Element::tr("Resources are nested deeper than the limit of %1 levels.")
                                         .arg(limits::resourceDepth)));
    for (Element &element : elements) {
        if (const Result<> valid = ResourceUri::checkId(element.id); !valid)
            return failure(faultIn(parent, valid.error().message));
        if (ids.contains(element.id))
            return failure(faultIn(parent, Element::tr("The id “%1” is there twice.").arg(element.id)));
        ids.insert(element.id);
        const ResourceUri uri = parent.child(element.id);
        for (const QString &key : childrenKeys) {
            if (const Result<> taken = takeChildren(element, key); !taken)
                return failure(faultIn(uri, taken.error().message));
        }
        QSet<QString> inner;
        for (auto [key, list] : element.children.asKeyValueRange()) {
            if (!childrenKeys.contains(key))
                return failure(faultIn(uri, Element::tr("The aspect has no children key “%1”.").arg(key)));
            LW_CHECK(sortOutList(list, childrenKeys, uri, inner));
        }
    }
    return {};
}

} // namespace

bool isReservedProperty(const QString &name)
{
    static const QStringList reserved = {
        u"id"_s,     u"uri"_s,           relations_key::old, relations_key::current,
        u"aspect"_s, u"children_keys"_s, u"embedding"_s,     u"hash"_s};
    return reserved.contains(name);
}

QStringList bookkeepingProperties()
{
    return {property::secrets, u"embedding"_s, u"hash"_s};
}

Result<Element> Element::fromFields(Properties fields)
{
    const PropertyValue id = fields.take(u"id"_s);
    if (id.kind() != Kind::Text && id.kind() != Kind::Number)
        return failure(ErrorKind::Input,
                       id.kind() == Kind::Empty ? tr("A resource has no id.") : tr("An id is not a text."));
    Element element = {id.readable()};
    LW_CHECK(ResourceUri::checkId(element.id));
    for (const QString key : {relations_key::current, relations_key::old}) {
        if (isMapOfUris(fields.value(key)))
            LW_CHECK(addRelations(element.relations, fields.take(key).fields()));
    }
    for (const QString &derived : {u"uri"_s, u"aspect"_s, u"children_keys"_s})
        fields.remove(derived);
    if (fields.contains(relations_key::current) && fields.contains(relations_key::old))
        return failure(ErrorKind::Input, tr("Neither “relationships” nor “relations” of “%1” is a map from "
                                            "URIs to texts. One of them must be.")
                                             .arg(element.id));
    element.properties = std::move(fields);
    return element;
}

Properties Element::toFields(const QString &relationsKey, const QStringList &childrenKeys) const
{
    Properties fields = properties;
    fields.insert(u"id"_s, id);
    for (const QString &key : childrenKeys + children.keys()) {
        if (fields.contains(key))
            continue;
        PropertyList list;
        for (const Element &child : children.value(key))
            list.append(child.toFields(relationsKey, childrenKeys));
        fields.insert(key, list);
    }
    Properties targets;
    for (const auto &[target, descriptions] : relations.asKeyValueRange())
        targets.insert(target.text(), descriptions);
    const QString otherKey = relationsKey == relations_key::old ? relations_key::current : relations_key::old;
    fields.insert(fields.contains(relationsKey) ? otherKey : relationsKey, targets);
    return fields;
}

Result<> Element::sortOut(QList<Element> &elements, const QStringList &childrenKeys,
                          const ResourceUri &parent)
{
    QSet<QString> ids;
    return sortOutList(elements, childrenKeys, parent, ids);
}

QList<Element> Element::childrenInOrder(const QStringList &childrenKeys) const
{
    QList<Element> all;
    for (const QString &key : childrenKeys)
        all += children.value(key);
    return all;
}

void Element::forEach(const ResourceUri &uri,
                      const std::function<void(const ResourceUri &, const Element &)> &visit) const
{
    visit(uri, *this);
    for (const QList<Element> &list : children) {
        for (const Element &child : list)
            child.forEach(uri.child(child.id), visit);
    }
}

bool Element::operator==(const Element &other) const
{
    return id == other.id && properties == other.properties && relations == other.relations
           && children == other.children;
}

QString DirectiveElement::namingProperty() const
{
    const auto names = [this](const QString &key) {
        const PropertyValue value = properties.value(key);
        return (value.kind() == Kind::Text || value.kind() == Kind::Number) && !value.isBlank();
    };
    if (names(property::name))
        return property::name;
    // A name that is a group, such as a first and a last one, is not overwritten by a rename.
    return names(property::title) || !properties.value(property::name).isBlank() ? property::title
                                                                                 : property::name;
}

QString DirectiveElement::displayName() const
{
    const QString name =
        uri.isResource() ? properties.value(namingProperty()).readable().simplified() : QString();
    return name.isEmpty() ? uri.id() : name;
}

} // namespace lorewright
