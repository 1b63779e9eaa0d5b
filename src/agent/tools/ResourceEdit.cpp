#include "agent/tools/ResourceEdit.h"

#include "agent/BibleView.h"
#include "agent/Schemas.h"
#include "bible/Names.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "core/ObjectReader.h"
#include "storage/ResourceStore.h"

namespace lorewright {

namespace {

constexpr auto actionNames = std::to_array<std::string_view>({"create", "update", "delete", "move"});

QString wordsFor(const Json &value)
{
    return PropertyValue::fromJson(value).readable().trimmed();
}

/// Of the kind that the property has now, or that its aspect declares.
PropertyValue valueFrom(const QString &text, const QString &name, const Properties &now,
                        const ResourceAspect &aspect)
{
    using enum PropertyValue::Kind;
    PropertyValue::Kind kind = name == property::aliases ? List : now.value(name).kind();
    for (const AspectField &field : aspect.fields()) {
        if (field.name == name && kind == Empty)
            kind = field.blankValue().kind();
    }
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); kind == Number && isNumber && std::isfinite(number))
        return PropertyValue::fromJson(json::fromNumber(number));
    const bool isOn = text == u"true" || text == u"yes";
    if (kind == Switch && (isOn || text == u"false" || text == u"no"))
        return isOn;
    if (kind != List)
        return text;
    QStringList items;
    for (const QString &item : text.split(text.contains(u'\n')  ? u'\n'
                                          : text.contains(u';') ? u';'
                                                                : u',',
                                          Qt::SkipEmptyParts))
        items.append(item.trimmed());
    return items;
}

Result<ResourceLocation> locationFor(const ResourceStore &bible, const ResourceUri &uri,
                                     const QString &wantedKey = {})
{
    if (!uri.isResource())
        return failure(ErrorKind::Input,
                       u"%1 is not the URI of a resource, such as /character/ana_roe."_s.arg(uri.text()));
    LW_TRY(const ResourceAspect aspect, bible.aspectOf(uri));
    if (uri.parent().isAspect())
        return ResourceLocation{uri.parent()};
    if (aspect.childrenKeys.isEmpty())
        return failure(ErrorKind::Input,
                       u"The resources of %1 cannot have others inside them."_s.arg(aspect.uri().text()));
    return ResourceLocation{
        uri.parent(), aspect.childrenKeys.contains(wantedKey) ? wantedKey : aspect.childrenKeys.first()};
}

Result<Batch> creating(const ResourceEdit &edit, const ResourceStore &bible, const ResourceUri &uri)
{
    LW_TRY(const ResourceAspect aspect, bible.aspectOf(uri));
    Element element = {uri.id()};
    for (const auto &[name, text] : edit.properties) {
        if (!text.isEmpty() && !isReservedProperty(name) && !aspect.childrenKeys.contains(name))
            element.properties.insert(name, valueFrom(text, name, {}, aspect));
    }
    // Given only its aspect, it is called after its name.
    if (const QString name = element.properties.value(property::name).readable();
        uri.isAspect() && !name.isEmpty())
        element.id = idFromName(name);
    LW_TRY(const ResourceLocation location,
           locationFor(bible, element.id == uri.id() ? uri : uri.child(element.id)));
    LW_TRY(const qsizetype length, bible.get(location.uri).and_then([&](const DirectiveElement &parent) {
        return bible.childCount(parent.row, location.childrenKey);
    }));
    const qsizetype at = edit.position ? std::clamp<qsizetype>(*edit.position - 1, 0, length) : length;
    return Batch{ResourceOperation{location, at, at, {element}}};
}

Result<Batch> moving(const ResourceEdit &edit, const ResourceStore &bible, const DirectiveElement &element)
{
    LW_TRY(const ResourceUri to, edit.to.isEmpty() ? element.uri : bible_view::uriFrom(edit.to));
    if (to.parent() == element.uri.parent() && !edit.position)
        return Batch{RenameOperation{element.uri, to.id()}};
    LW_TRY(const ResourceLocation location, locationFor(bible, to, element.childrenKey));
    return Batch{MoveOperation{
        element.uri, location,
        edit.position ? std::optional<qsizetype>(std::max(0, *edit.position - 1)) : std::nullopt, to.id()}};
}

} // namespace

Json ResourceEdit::schema()
{
    using namespace schema;
    return object({{"action", choice({u"create"_s, u"update"_s, u"delete"_s, u"move"_s})},
                   {"uri", text()},
                   {"properties", list(object({{"property", text()}, {"value", text()}}), 12)}},
                  {{"to", text()}, {"position", integer()}});
}

void ResourceEdit::read(ObjectReader &object)
{
    object.require("action");
    object.require("uri");
    object.read("action", action, actionNames);
    object.read("uri", uri);
    object.read("to", to);
    object.read("position", position);
    for (ObjectReader &item : object.objects("properties")) {
        QString name;
        item.require("property");
        item.read("property", name);
        properties.append({name.trimmed(), wordsFor(item.raw("value"))});
    }
}

Result<Batch> ResourceEdit::toBatch(const ResourceStore &bible) const
{
    LW_TRY(const ResourceUri subject, bible_view::uriFrom(uri));
    if (action == Action::Create)
        return creating(*this, bible, subject);
    LW_CHECK(locationFor(bible, subject));
    LW_TRY(const DirectiveElement element, bible.get(subject));
    if (action == Action::Move)
        return moving(*this, bible, element);
    if (action == Action::Delete) {
        LW_TRY(const qsizetype index, bible.indexOf(element));
        return Batch{ResourceOperation{{subject.parent(), element.childrenKey}, index, index + 1}};
    }
    LW_TRY(const ResourceAspect aspect, bible.aspectOf(subject));
    PropertyOperation operation = {subject};
    for (const auto &[name, text] : properties) {
        if (!isReservedProperty(name))
            operation.data.insert(
                name, text.isEmpty() ? std::nullopt
                                     : std::optional(valueFrom(text, name, element.properties, aspect)));
    }
    return Batch{operation};
}

} // namespace lorewright
