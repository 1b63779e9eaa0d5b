#include "bible/ResourceAspect.h"

#include "bible/Names.h"

namespace lorewright {

namespace {

using Kind = PropertyValue::Kind;

constexpr auto structureKey = "structure"_L1;
constexpr auto childrenKeysKey = "children_keys"_L1;
constexpr auto pathKey = "path"_L1;
constexpr auto typeKey = "type"_L1;

QString listOfFields(bool required)
{
    return required ? u"required_fields"_s : u"optional_fields"_s;
}

QList<AspectField> usualFields()
{
    return {
        {property::name, u"string"_s, ResourceAspect::tr("The name that the text uses."), true},
        {property::description, u"text"_s, ResourceAspect::tr("What anyone in the story could know."), true},
        {property::aliases, u"list"_s, ResourceAspect::tr("Other names")}};
}

/// It also gets a field for secrets.
ResourceAspect aspectWith(const QString &name, const std::optional<QString> &description,
                          const QStringList &keys, QList<AspectField> fields)
{
    const AspectField secrets = {u"secrets"_s, u"text"_s,
                                 ResourceAspect::tr("What no model or reader may know yet.")};
    ResourceAspect aspect = {name, description, keys, {{property::secrets, QStringList{secrets.name}}}};
    aspect.setFields(fields << secrets);
    return aspect;
}

} // namespace

PropertyValue AspectField::blankValue() const
{
    const QString lowered = type.toLower();
    const auto startsWithAny = [&](std::initializer_list<QStringView> words) {
        return std::ranges::any_of(words, [&](QStringView word) { return lowered.startsWith(word); });
    };
    if (startsWithAny({u"int", u"number", u"float"}))
        return 0;
    if (startsWithAny({u"bool"}))
        return false;
    if (startsWithAny({u"list", u"array"}))
        return PropertyList();
    return startsWithAny({u"object", u"dict", u"map"}) ? PropertyValue(Properties())
                                                       : PropertyValue(QString());
}

Result<ResourceAspect> ResourceAspect::fromFields(const QString &name, Properties fields)
{
    const PropertyValue description = fields.take(property::description);
    const PropertyValue keys = fields.take(childrenKeysKey);
    const QString path = fields.take(pathKey).readable();
    if (keys.kind() != Kind::Empty
        && (keys.kind() != Kind::List || keys.texts().size() != keys.items().size()))
        return failure(ErrorKind::Input,
                       tr("The children keys of the aspect “%1” are not a list of names.").arg(name));
    if (description.kind() == Kind::List || description.kind() == Kind::Group)
        return failure(ErrorKind::Input, tr("The description of the aspect “%1” is not a text.").arg(name));
    ResourceAspect aspect = {
        name, description.kind() == Kind::Empty ? std::nullopt : std::optional(description.readable()),
        keys.texts(), fields, path};
    LW_CHECK(aspect.check());
    return aspect;
}

Properties ResourceAspect::toFields() const
{
    Properties fields = metadata;
    fields.insert(property::description, description ? PropertyValue(*description) : PropertyValue());
    fields.insert(childrenKeysKey, childrenKeys);
    if (!path.isEmpty())
        fields.insert(pathKey, path);
    return fields;
}

Result<> ResourceAspect::check() const
{
    if (name.isEmpty())
        return failure(ErrorKind::Input, tr("An aspect needs a name."));
    LW_CHECK(ResourceUri::checkId(name));
    for (const QString &key : childrenKeys) {
        if (key.isEmpty() || key == property::name || key == property::secrets
            || (isReservedProperty(key) && key != relations_key::current))
            return failure(ErrorKind::Input,
                           tr("The aspect “%1” cannot have a list of children named “%2”.").arg(name, key));
        if (childrenKeys.count(key) > 1)
            return failure(ErrorKind::Input,
                           tr("The aspect “%1” has the children key “%2” twice.").arg(name, key));
    }
    for (const QString key : {property::description, childrenKeysKey, pathKey}) {
        if (metadata.contains(key))
            return failure(ErrorKind::Input,
                           tr("The aspect “%1” cannot have metadata named “%2”.").arg(name, key));
    }
    return {};
}

QList<AspectField> ResourceAspect::fields() const
{
    QList<AspectField> all;
    for (const bool required : {true, false}) {
        const PropertyValue list = metadata.value(structureKey).at({listOfFields(required)});
        for (const PropertyValue &item : list.items()) {
            Properties rest = item.fields();
            const QString field =
                item.kind() == Kind::Text ? item.text() : rest.take(property::name).readable();
            if (!field.isEmpty())
                all.append({field, rest.take(typeKey).readable(), rest.take(property::description).readable(),
                            required, rest});
        }
    }
    return all;
}

void ResourceAspect::setFields(const QList<AspectField> &fields)
{
    if (fields == this->fields())
        return;
    Properties structure = metadata.take(structureKey).fields();
    for (const bool required : {true, false}) {
        PropertyList list;
        for (const AspectField &field : fields) {
            Properties declaration = field.rest;
            declaration.insert({{property::name, field.name},
                                {typeKey, field.type},
                                {property::description, field.description}});
            if (field.required == required)
                list.append(declaration);
        }
        structure.remove(listOfFields(required));
        if (!list.isEmpty())
            structure.insert(listOfFields(required), list);
    }
    if (!structure.isEmpty())
        metadata.insert(structureKey, structure);
}

QStringList ResourceAspect::missingFields(const Properties &properties) const
{
    QStringList missing;
    for (const AspectField &field : fields()) {
        // Projects list the id, the relations and the children among the fields too.
        if (field.required && !isReservedProperty(field.name) && !childrenKeys.contains(field.name)
            && properties.value(field.name).isBlank())
            missing.append(field.name);
    }
    return missing;
}

QStringList ResourceAspect::secretsOf(const Properties &properties) const
{
    return metadata.value(property::secrets).texts() + properties.value(property::secrets).texts();
}

Properties ResourceAspect::withoutSecrets(Properties properties) const
{
    const auto isNamed = [&properties] {
        return !properties.value(property::name).isBlank() || !properties.value(property::title).isBlank();
    };
    const bool wasNamed = isNamed();
    for (const QString &secret : secretsOf(properties) + bookkeepingProperties())
        properties.remove(secret);
    // Its id would stand in for the name, and was most likely made from that.
    if (wasNamed && !isNamed())
        properties.insert(property::name, aliasesOf(properties).value(0, tr("Unnamed %1").arg(name)));
    return properties;
}

QStringList ResourceAspect::inReadingOrder(const QStringList &names) const
{
    QStringList ordered = {property::name, property::aliases, property::description};
    for (const AspectField &field : fields())
        ordered.append(field.name);
    ordered.removeIf([&](const QString &known) { return !names.contains(known); });
    ordered += names;
    ordered.removeDuplicates();
    return ordered;
}

qsizetype Bible::resourceCount() const
{
    qsizetype count = 0;
    forEach([&count](const ResourceUri &, const Element &) { ++count; });
    return count;
}

void Bible::forEach(const std::function<void(const ResourceUri &, const Element &)> &visit) const
{
    for (const auto &[aspect, elements] : aspects) {
        for (const Element &element : elements)
            element.forEach(aspect.uri().child(element.id), visit);
    }
}

ResourceAspect blankAspect()
{
    return aspectWith({}, {}, {}, usualFields());
}

QList<ResourceAspect> starterAspects()
{
    const auto text = [](const QString &name, const QString &description) {
        return AspectField{name, u"string"_s, description};
    };
    return {aspectWith(u"character"_s, ResourceAspect::tr("The people of the story."), {},
                       usualFields() << text(u"wants"_s, ResourceAspect::tr("What drives them."))),
            aspectWith(u"location"_s, ResourceAspect::tr("Places, nested from realm to room."), {u"places"_s},
                       usualFields()),
            aspectWith(u"faction"_s, ResourceAspect::tr("Guilds, houses, cults and crews."), {u"branches"_s},
                       usualFields() << text(u"goal"_s, ResourceAspect::tr("What it works towards."))),
            aspectWith(u"outline"_s, ResourceAspect::tr("Chapters and their scenes, in reading order."),
                       {u"scenes"_s},
                       {text(property::title, ResourceAspect::tr("Of the chapter or the scene.")),
                        {u"summary"_s, u"text"_s, ResourceAspect::tr("What happens.")}})};
}

} // namespace lorewright
