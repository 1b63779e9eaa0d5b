#include "services/Tool.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "llm/chat/JsonAnswer.h"
#include "services/ToolRuntime.h"

namespace lorewright {

namespace {

/// Strict schemas make a model write null for what it leaves out. Values that the schema does not describe
/// keep theirs.
Json withoutNulls(Json value, const Json &schema)
{
    if (value.is_array()) {
        for (Json &item : value)
            item = withoutNulls(item, json::member(schema, "items"));
    }
    for (const auto &property : json::member(schema, "properties").items()) {
        if (const Json *member = json::find(value, property.key()); member && member->is_null())
            value.erase(property.key());
        else if (member)
            value[property.key()] = withoutNulls(*member, property.value());
    }
    return value;
}

} // namespace

Json Tool::schema() const
{
    if (!inputSchema.isEmpty())
        return json::parse(inputSchema).value_or(Json());
    Json schema = {{"type", "object"}, {"properties", Json::object()}};
    for (const Parameter &parameter : parameters) {
        schema["properties"][parameter.name.toStdString()] = {
            {"type", "string"}, {"description", json::fromText(parameter.description)}};
        schema["required"].push_back(json::fromText(parameter.name));
    }
    return schema;
}

Result<QString> Tool::call(const Json &arguments, const Progress &progress) const
{
    AgentChannel nobody;
    ToolRuntime runtime = {nobody, progress};
    return call(arguments, runtime);
}

Result<QString> Tool::call(const Json &arguments, ToolRuntime &runtime) const
{
    if (runWith) {
        const Json given = withoutNulls(arguments.is_null() ? Json::object() : arguments, schema());
        if (const auto checked = checkedJsonIn(QString::fromUtf8(json::compact(given)), inputSchema);
            !checked)
            return failure(ErrorKind::Input,
                           u"The arguments of %1 are wrong. %2"_s.arg(name, checked.error().message));
        return runWith(given, runtime);
    }
    QStringList values;
    for (const Parameter &parameter : parameters) {
        values.append(
            json::toText(json::member(arguments, parameter.name.toStdString())).value_or(QString()));
        if (values.last().trimmed().isEmpty())
            return failure(
                ErrorKind::Input,
                u"%1 needs the parameter \"%2\", as a text that is not blank."_s.arg(name, parameter.name));
    }
    return run(values, runtime.work);
}

} // namespace lorewright
