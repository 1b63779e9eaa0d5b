#include "storage/ResourceRows.h"

#include "bible/Names.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Limits.h"
#include "core/Unicode.h"

namespace lorewright::resource_rows {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceStore)
};

// In the log each property and each relation is a value of its own, so that undo minds only those of its
// step.
constexpr std::string_view propertyPrefix = "property:";
constexpr std::string_view relationPrefix = "relation:";

Error damaged()
{
    return {ErrorKind::System,
            QCoreApplication::translate("lorewright::ResourceStore",
                                        "The library’s record of a resource is damaged. Check the library.")};
}

Result<PropertyValue> parsed(const QByteArray &text)
{
    const auto value = json::parseOwn(text);
    return value ? Result<PropertyValue>(PropertyValue::fromJson(*value)) : failure(damaged());
}

std::string prefixed(std::string_view prefix, const QString &name)
{
    return std::string(prefix) + unicode::toUtf8(name).toStdString();
}

} // namespace

ResourceUri readUri(SqlRow &row)
{
    return ResourceUri::parse(row.exactText()).value_or(ResourceUri());
}

ResourceLabel readLabel(SqlRow &row)
{
    return {ResourceId(row.integer()), readUri(row), row.exactText()};
}

Result<Relations> readRelations(const QByteArray &column)
{
    LW_TRY(const PropertyValue targets, parsed(column));
    Relations relations;
    for (const auto &[text, descriptions] : targets.fields().asKeyValueRange()) {
        LW_TRY(const ResourceUri target, ResourceUri::parse(text));
        relations.insert(target, descriptions.texts());
    }
    return relations;
}

Result<StoredResource> read(SqlRow &row)
{
    DirectiveElement element = {ResourceId(row.integer()), ResourceId(row.integer()), row.exactText(),
                                row.real(), readUri(row)};
    LW_TRY(const PropertyValue properties, parsed(row.bytes()));
    element.properties = properties.fields();
    LW_TRY(element.relations, readRelations(row.bytes()));
    return StoredResource{std::move(element),
                          rowStateFromName(row.text()),
                          {row.integer(), row.integer(), row.text(), row.integer()}};
}

Result<QByteArray> propertiesColumn(const DirectiveElement &element)
{
    const PropertyValue all(element.properties);
    bool isTooLong = false;
    all.forEachText({}, [&](const PropertyPath &, const QString &text) {
        isTooLong |= unicode::utf8Size(text) > limits::textBytes;
    });
    if (isTooLong)
        return failure(ErrorKind::Input,
                       Text::tr("A text of %1 is longer than the limit of %2 MiB.")
                           .arg(element.uri.text(), QString::number(limits::textBytes / limits::mebibyte)));
    return json::compact(all.toJson());
}

QByteArray relationsColumn(const Relations &relations)
{
    json::ObjectBuilder targets;
    for (const auto &[target, descriptions] : relations.asKeyValueRange())
        targets.add(prefixed({}, target.text()), json::fromTextList(descriptions));
    return json::compact(targets.take());
}

QByteArray foldedNamesColumn(const DirectiveElement &element)
{
    const QStringList names = QStringList{element.displayName()} + aliasesOf(element.properties)
                              << element.uri.id();
    return unicode::toUtf8(foldedForSearch(u'\n' + names.join(u'\n') + u'\n'));
}

Json values(const StoredResource &stored)
{
    const DirectiveElement &element = stored.element;
    json::ObjectBuilder object;
    object.add("state", rowStateName(stored.state).latin1());
    object.add("parent", element.parent.value());
    object.add("children_key", json::fromText(element.childrenKey));
    object.add("place", element.place);
    object.add("uri", json::fromText(element.uri.text()));
    // As text, because Json takes 1 and 1.0 for equal.
    for (const auto &[name, value] : element.properties.asKeyValueRange())
        object.add(prefixed(propertyPrefix, name), json::compact(value.toJson()).toStdString());
    for (const auto &[target, descriptions] : element.relations.asKeyValueRange())
        object.add(prefixed(relationPrefix, target.text()), json::fromTextList(descriptions));
    return object.take();
}

Result<StoredResource> withValues(StoredResource stored, const Json &values)
{
    const auto text = [&](std::string_view name) {
        return json::toText(json::member(values, name)).value_or(QString());
    };
    LW_TRY(const ResourceUri uri, ResourceUri::parse(text("uri")));
    stored.state = rowStateFromName(text("state"));
    stored.element = {stored.element.row,
                      ResourceId(json::toInteger(json::member(values, "parent")).value_or(0)),
                      text("children_key"), json::toNumber(json::member(values, "place")).value_or(0), uri};
    for (const auto &member : values.items()) {
        const std::string_view name = member.key();
        if (name.starts_with(propertyPrefix)) {
            LW_TRY(const PropertyValue value,
                   parsed(unicode::toUtf8(json::toText(member.value()).value_or(QString()))));
            stored.element.properties.insert(unicode::fromUtf8(name.substr(propertyPrefix.size())), value);
        } else if (name.starts_with(relationPrefix)) {
            LW_TRY(const ResourceUri target,
                   ResourceUri::parse(unicode::fromUtf8(name.substr(relationPrefix.size()))));
            stored.element.relations.insert(target, json::toTextList(member.value()).value_or(QStringList()));
        }
    }
    return stored;
}

} // namespace lorewright::resource_rows
