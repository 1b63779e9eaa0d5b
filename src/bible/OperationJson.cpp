#include "bible/OperationJson.h"

#include "core/Json.h"
#include "core/ObjectReader.h"
#include "core/Unicode.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::OperationJson)
};

constexpr std::array<std::string_view, 3> aspectActions = {"add", "change", "remove"};

Error fault(const QString &message)
{
    return {ErrorKind::Input, message};
}

QString requiredText(ObjectReader &reader, std::string_view name)
{
    QString text;
    reader.require(name);
    reader.read(name, text);
    return text;
}

ResourceUri readUri(ObjectReader &reader, std::string_view name = "resource_uri")
{
    if (name == "resource_uri" && !reader.has(name) && reader.has("element_uri"))
        name = "element_uri";
    const Result<ResourceUri> uri = ResourceUri::parse(requiredText(reader, name));
    if (!uri)
        reader.fail(name, Text::tr("must be a URI such as /character/ilse"));
    return uri.value_or(ResourceUri());
}

ResourceLocation readLocation(ObjectReader &operation)
{
    operation.require("location");
    ObjectReader reader = operation.object("location");
    ResourceLocation location;
    reader.read("children_key", location.childrenKey);
    if (reader.has("resource_uri") || reader.has("element_uri") || !reader.has("aspect"))
        location.uri = readUri(reader);
    else if (const QString aspect = requiredText(reader, "aspect"); ResourceUri::checkId(aspect))
        location.uri = ResourceUri().child(aspect);
    else
        reader.fail("aspect", Text::tr("must be the name of an aspect"));
    return location;
}

Properties readFields(ObjectReader &reader, std::string_view name)
{
    if (reader.has(name) && !reader.raw(name).is_object())
        reader.fail(name, Text::tr("must be an object"));
    return PropertyValue::fromJson(reader.raw(name)).fields();
}

Result<QList<Element>> readElements(ObjectReader &reader)
{
    const Json &data = reader.raw("data");
    if (!data.is_null() && !data.is_array())
        return failure(fault(Text::tr("“data” must be a list of resources.")));
    QList<Element> elements;
    for (const Json &item : data) {
        auto element = Element::fromFields(PropertyValue::fromJson(item).fields());
        if (!element)
            return failure(fault(
                Text::tr("Item %1 of “data”: %2").arg(elements.size() + 1).arg(element.error().message)));
        elements.append(std::move(*element));
    }
    return elements;
}

PropertyOperation readProperties(ObjectReader &reader)
{
    PropertyOperation operation = {readUri(reader)};
    reader.require("data");
    QStringList nulls;
    reader.read("nulls", nulls);
    const Properties data = readFields(reader, "data");
    for (const auto &[name, value] : data.asKeyValueRange()) {
        const bool removes = value.kind() == PropertyValue::Kind::Empty && !nulls.contains(name);
        operation.data.insert(name, removes ? std::nullopt : std::optional(value));
    }
    return operation;
}

Result<Operation> readMembers(ObjectReader &reader)
{
    const QString target = requiredText(reader, "target");
    bool restores = false;
    reader.read("restore", restores);
    if (target == u"property")
        return readProperties(reader);
    if (target == u"rename")
        return RenameOperation{readUri(reader), requiredText(reader, "id")};
    if (target == u"resource" || target == u"element") {
        const ResourceLocation location = readLocation(reader);
        std::array<qint64, 2> range = {};
        for (const auto &[name, value] : {std::pair{"start", &range[0]}, {"end", &range[1]}}) {
            reader.require(name);
            reader.read(name, *value);
        }
        LW_TRY(const QList<Element> data, readElements(reader));
        return ResourceOperation{location, range[0], range[1], data, restores};
    }
    if (target == u"move") {
        MoveOperation move = {readUri(reader), readLocation(reader)};
        std::optional<qint64> index;
        reader.read("index", index);
        reader.read("id", move.id);
        move.index = index;
        return move;
    }
    if (target == u"relation") {
        RelationOperation relation = {readUri(reader), readUri(reader, "target_uri"), {}, restores};
        reader.read("descriptions", relation.descriptions);
        reader.refuseOthers(); // Or a misspelt "descriptions" would remove the relation.
        return relation;
    }
    if (target != u"aspect")
        return failure(fault(
            Text::tr("The target “%1” is none of property, resource, rename, move, relation and aspect.")
                .arg(unicode::excerpt(target))));
    AspectOperation operation = {.restores = restores};
    reader.require("action");
    reader.read("action", operation.action, aspectActions);
    const QString name = requiredText(reader, "name");
    LW_TRY(operation.aspect, ResourceAspect::fromFields(name, readFields(reader, "config")));
    LW_TRY(operation.data, readElements(reader));
    return operation;
}

Result<Operation> readOperation(const Json &value)
{
    if (!value.is_object())
        return failure(fault(Text::tr("An operation must be a JSON object.")));
    std::optional<Error> firstFault;
    ObjectReader reader(value, {}, firstFault);
    Result<Operation> operation = readMembers(reader);
    return firstFault ? failure(*firstFault) : operation;
}

Json startOf(const char *target, const ResourceUri &uri)
{
    return {{"target", target}, {"resource_uri", json::fromText(uri.text())}};
}

Json toJson(const ResourceLocation &location)
{
    return {{"resource_uri", json::fromText(location.uri.text())},
            {"children_key", location.childrenKey.isEmpty() ? Json() : json::fromText(location.childrenKey)}};
}

Json toJson(const QList<Element> &elements)
{
    Json list = Json::array();
    for (const Element &element : elements)
        list.push_back(PropertyValue(element.toFields(relations_key::current, {})).toJson());
    return list;
}

Json marked(Json operation, bool restores)
{
    if (restores)
        operation["restore"] = true;
    return operation;
}

Json toJson(const PropertyOperation &operation)
{
    Properties data;
    QStringList nulls;
    for (const auto &[name, value] : operation.data.asKeyValueRange()) {
        data.insert(name, value.value_or(PropertyValue()));
        if (value && value->kind() == PropertyValue::Kind::Empty)
            nulls.append(name);
    }
    Json written = startOf("property", operation.uri);
    written["data"] = PropertyValue(data).toJson();
    if (!nulls.isEmpty())
        written["nulls"] = json::fromTextList(nulls);
    return written;
}

Json toJson(const ResourceOperation &operation)
{
    return marked({{"target", "resource"},
                   {"location", toJson(operation.location)},
                   {"start", operation.start},
                   {"end", operation.end},
                   {"data", toJson(operation.data)}},
                  operation.restores);
}

Json toJson(const RenameOperation &operation)
{
    Json written = startOf("rename", operation.uri);
    written["id"] = json::fromText(operation.id);
    return written;
}

Json toJson(const MoveOperation &operation)
{
    Json written = startOf("move", operation.uri);
    written["location"] = toJson(operation.location);
    if (operation.index)
        written["index"] = *operation.index;
    if (operation.id)
        written["id"] = json::fromText(*operation.id);
    return written;
}

Json toJson(const RelationOperation &operation)
{
    Json written = startOf("relation", operation.uri);
    written["target_uri"] = json::fromText(operation.target.text());
    written["descriptions"] = operation.descriptions ? json::fromTextList(*operation.descriptions) : Json();
    return marked(written, operation.restores);
}

Json toJson(const AspectOperation &operation)
{
    Json written = {{"target", "aspect"},
                    {"action", aspectActions[size_t(operation.action)]},
                    {"name", json::fromText(operation.aspect.name)}};
    if (operation.action != AspectOperation::Action::Remove)
        written["config"] = PropertyValue(operation.aspect.toFields()).toJson();
    if (!operation.data.isEmpty())
        written["data"] = toJson(operation.data);
    return marked(written, operation.restores);
}

} // namespace

Result<Batch> readOperations(const Json &value)
{
    const Json *wrapped = json::find(value, "operations");
    const Json &list = wrapped ? *wrapped : value;
    if (!list.is_array())
        return readOperation(list).map([](const Operation &operation) { return Batch{operation}; });
    Batch batch;
    for (const Json &item : list) {
        auto operation = readOperation(item);
        if (!operation)
            return failure(
                fault(Text::tr("Operation %1: %2").arg(batch.size() + 1).arg(operation.error().message)));
        batch.append(std::move(*operation));
    }
    return batch;
}

Json writeOperation(const Operation &operation)
{
    return std::visit([](const auto &each) { return toJson(each); }, operation);
}

} // namespace lorewright
