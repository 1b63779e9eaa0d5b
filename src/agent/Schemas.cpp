#include "agent/Schemas.h"

#include "core/Json.h"

namespace lorewright::schema {

namespace {

Json ofType(const char *type, const char *description)
{
    Json schema = {{"type", type}};
    if (description)
        schema["description"] = description;
    return schema;
}

} // namespace

Json text(const char *description)
{
    return ofType("string", description);
}

Json integer(const char *description)
{
    return ofType("integer", description);
}

Json boolean(const char *description)
{
    return ofType("boolean", description);
}

Json choice(const QStringList &values)
{
    return values.isEmpty() ? text() : Json{{"type", "string"}, {"enum", json::fromTextList(values)}};
}

Json list(const Json &item, int most)
{
    Json schema = {{"type", "array"}, {"items", item}};
    if (most > 0)
        schema["maxItems"] = most;
    return schema;
}

Json object(const Members &required, const Members &optional)
{
    Json schema = {{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
    for (const auto &[name, member] : required) {
        schema["properties"][name] = member;
        schema["required"].push_back(name);
    }
    for (const auto &[name, member] : optional)
        schema["properties"][name] = member;
    return schema;
}

Json strict(Json schema)
{
    if (schema.contains("items"))
        schema["items"] = strict(schema["items"]);
    if (schema.contains("anyOf")) {
        for (Json &alternative : schema["anyOf"])
            alternative = strict(alternative);
    }
    if (!schema.contains("properties"))
        return schema;
    const Json required = json::member(schema, "required");
    Json names = Json::array();
    for (auto &&member : schema["properties"].items()) {
        member.value() = strict(member.value());
        if (std::find(required.begin(), required.end(), member.key()) == required.end())
            member.value() = {{"anyOf", Json::array({{{"type", "null"}}, member.value()})}};
        names.push_back(member.key());
    }
    schema["required"] = names;
    schema["additionalProperties"] = false;
    return schema;
}

} // namespace lorewright::schema
