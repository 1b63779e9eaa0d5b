#include "lore/StoryJson.h"

#include "core/Json.h"
#include "core/Literals.h"

#include <array>

namespace lorewright::story_json {

namespace {

constexpr auto comparisonNames =
    std::to_array<std::string_view>({"==", "!=", "<", "<=", ">", ">=", "contains", "set", "unset"});

/// People write 10 and true without quotes.
std::optional<QString> scalarText(const Json &value)
{
    return value.is_number() || value.is_boolean() ? QString::fromStdString(value.dump())
                                                   : json::toText(value);
}

bool readObject(const Json &value, const std::function<void(ObjectReader &)> &readMembers)
{
    std::optional<Error> fault;
    ObjectReader object(value, {}, fault);
    readMembers(object);
    object.refuseOthers();
    return value.is_object() && !fault;
}

template<class T>
bool readList(const Json &value, QList<T> &into, void (*readItem)(ObjectReader &, T &))
{
    return value.is_array() && std::all_of(value.begin(), value.end(), [&](const Json &item) {
               return readObject(item, [&](ObjectReader &object) { readItem(object, into.emplace_back()); });
           });
}

void readCondition(ObjectReader &object, Condition &into)
{
    object.read("variable", into.variable);
    object.read("comparison", into.comparison, comparisonNames);
    if (const auto text = scalarText(object.raw("value")))
        into.value = *text;
    else
        object.read("value", into.value);
}

void readStage(ObjectReader &object, StageContent &into)
{
    object.read("stage", into.stage);
    object.read("content", into.content);
}

} // namespace

Json write(const StoryState &story)
{
    Json object = {{"stage", json::fromText(story.stage)},
                   {"time", story.time ? json::fromNumber(*story.time) : Json()},
                   {"variables", Json::object()}};
    for (const auto &[name, value] : story.variables.asKeyValueRange())
        object["variables"][name.toStdString()] = json::fromText(value);
    return object;
}

Json write(const QList<Condition> &conditions)
{
    Json list = Json::array();
    for (const Condition &condition : conditions)
        list.push_back({{"variable", json::fromText(condition.variable)},
                        {"comparison", comparisonNames[size_t(condition.comparison)]},
                        {"value", json::fromText(condition.value)}});
    return list;
}

Json write(const QList<StageContent> &stages)
{
    Json list = Json::array();
    for (const auto &[stage, content] : stages)
        list.push_back({{"stage", json::fromText(stage)}, {"content", json::fromText(content)}});
    return list;
}

Json write(const Range &range)
{
    Json object = Json::object();
    if (range.from)
        object["from"] = json::fromNumber(*range.from);
    if (range.to)
        object["to"] = json::fromNumber(*range.to);
    return object;
}

void read(ObjectReader &owner, StoryState &into)
{
    ObjectReader story = owner.object("story");
    story.read("stage", into.stage);
    story.read("time", into.time);
    ObjectReader variables = story.object("variables");
    const Json &values = story.raw("variables");
    if (!values.is_object())
        return;
    for (const auto &variable : values.items()) {
        std::optional<QString> text = scalarText(variable.value());
        if (!text)
            variables.read(variable.key(), text);
        into.set(QString::fromStdString(variable.key()), text.value_or(QString()));
    }
}

bool read(const Json &value, QList<Condition> &into)
{
    return readList(value, into, readCondition);
}

bool read(const Json &value, QList<StageContent> &into)
{
    return readList(value, into, readStage);
}

bool read(const Json &value, Range &into)
{
    return readObject(value, [&](ObjectReader &object) {
        object.read("from", into.from);
        object.read("to", into.to);
    });
}

} // namespace lorewright::story_json
