#include "lore/EntryJson.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "lore/StoryJson.h"

namespace lorewright {

namespace {

constexpr std::string_view atStartName = "at_start";
constexpr std::string_view atEndName = "at_end";

template<class T>
concept StoryValue = requires(const Json &value, T &into) { story_json::read(value, into); };

template<class T>
void writeField(json::ObjectBuilder &object, std::string_view name, const Field<T> &field);
template<class T>
bool readField(Field<T> &field, const Json &value);

template<class T>
Json toJson(const T &value)
{
    if constexpr (std::is_same_v<T, double>) {
        return json::fromNumber(value);
    } else if constexpr (std::is_same_v<T, QString>) {
        return json::fromText(value);
    } else if constexpr (std::is_same_v<T, QStringList>) {
        return json::fromTextList(value);
    } else if constexpr (std::is_same_v<T, RecursionDelay>) {
        return value.writtenAsFlag ? Json(value.level != 0) : Json(value.level);
    } else if constexpr (StoryValue<T>) {
        return story_json::write(value);
    } else {
        return value;
    }
}

Json toJson(Position position)
{
    if (position == Position::AtStart || position == Position::AtEnd)
        return position == Position::AtStart ? atStartName : atEndName;
    return int(position);
}

Json toJson(const CharacterFilter &filter)
{
    json::ObjectBuilder object;
    writeField(object, "isExclude", filter.exclude);
    writeField(object, "names", filter.names);
    writeField(object, "tags", filter.tags);
    const Json kept = keptMembers(filter.kept);
    for (const auto &member : kept.items())
        object.add(member.key(), member.value());
    return object.take();
}

std::optional<Position> toPosition(const Json &value)
{
    if (value.is_string()) {
        const auto &name = value.get_ref<const std::string &>();
        if (name == atStartName || name == atEndName)
            return name == atStartName ? Position::AtStart : Position::AtEnd;
    }
    const auto number = json::toInt(value);
    return number && *number < int(Position::AtStart) ? std::optional(Position(*number)) : std::nullopt;
}

std::optional<RecursionDelay> toRecursionDelay(const Json &value)
{
    if (const auto flag = json::toBool(value))
        return RecursionDelay{int(*flag), true};
    if (const auto level = json::toInt(value))
        return RecursionDelay{*level, false};
    return std::nullopt;
}

std::optional<CharacterFilter> toCharacterFilter(const Json &value)
{
    if (!value.is_object())
        return std::nullopt;
    CharacterFilter filter;
    json::ObjectBuilder kept;
    bool readable = true;
    for (const auto &member : value.items()) {
        if (member.key() == "isExclude")
            readable &= readField(filter.exclude, member.value());
        else if (member.key() == "names")
            readable &= readField(filter.names, member.value());
        else if (member.key() == "tags")
            readable &= readField(filter.tags, member.value());
        else
            kept.add(member.key(), member.value());
    }
    filter.kept = keptText(kept.take());
    return readable ? std::optional(filter) : std::nullopt;
}

template<class T>
std::optional<T> fromJson(const Json &value)
{
    if constexpr (std::is_same_v<T, bool>) {
        return json::toBool(value);
    } else if constexpr (std::is_same_v<T, double>) {
        return json::toNumber(value);
    } else if constexpr (std::is_same_v<T, QString>) {
        return json::toText(value);
    } else if constexpr (std::is_same_v<T, QStringList>) {
        return json::toTextList(value);
    } else if constexpr (std::is_same_v<T, Position>) {
        return toPosition(value);
    } else if constexpr (std::is_same_v<T, RecursionDelay>) {
        return toRecursionDelay(value);
    } else if constexpr (std::is_same_v<T, CharacterFilter>) {
        return toCharacterFilter(value);
    } else if constexpr (StoryValue<T>) {
        T read;
        return story_json::read(value, read) ? std::optional(read) : std::nullopt;
    } else {
        const auto number = json::toInt(value);
        return number ? std::optional(static_cast<T>(*number)) : std::nullopt;
    }
}

template<class T>
void writeField(json::ObjectBuilder &object, std::string_view name, const Field<T> &field)
{
    if (!field.isMissing())
        object.add(std::string(name), field.isNull() ? Json() : toJson(field.value()));
}

template<class T>
bool readField(Field<T> &field, const Json &value)
{
    if (value.is_null()) {
        field = Field<T>::null();
        return true;
    }
    std::optional<T> read = fromJson<T>(value);
    if (!read)
        return false;
    field = std::move(*read);
    return true;
}

} // namespace

void writeEntryFields(const Entry &entry, json::ObjectBuilder &object)
{
    for (const EntryField &field : entryFields())
        std::visit([&](auto member) { writeField(object, field.name, entry.*member); }, field.member);
}

void writeAllEntryFields(const Entry &entry, json::ObjectBuilder &object)
{
    for (const EntryField &field : allEntryFields())
        std::visit([&](auto member) { writeField(object, field.name, entry.*member); }, field.member);
}

bool readEntryField(Entry &entry, const EntryField &field, const Json &value)
{
    return std::visit([&](auto member) { return readField(entry.*member, value); }, field.member);
}

Json keptMembers(const QByteArray &kept)
{
    if (kept.isEmpty())
        return Json::object();
    auto members = json::parseOwn(kept);
    return members && members->is_object() ? std::move(*members) : Json::object();
}

QByteArray keptText(const Json &members)
{
    return members.empty() ? QByteArray() : json::compact(members);
}

Json entryFieldValue(const Entry &entry, const AnyEntryMember &member)
{
    return std::visit(
        [&](auto field) { return (entry.*field).isSet() ? toJson((entry.*field).value()) : Json(); }, member);
}

bool readEntryFields(Entry &entry, const Json &values)
{
    bool readable = values.is_object();
    for (const auto &member : values.items()) {
        if (const auto field = std::ranges::find(allEntryFields(), member.key(), &EntryField::name);
            field != allEntryFields().end())
            readable &= readEntryField(entry, *field, member.value());
    }
    return readable;
}

} // namespace lorewright
