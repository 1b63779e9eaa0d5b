#include "services/Tool.h"

#include "core/Json.h"
#include "core/Literals.h"

namespace lorewright {

Json Tool::schema() const
{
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
    QStringList values;
    for (const Parameter &parameter : parameters) {
        values.append(
            json::toText(json::member(arguments, parameter.name.toStdString())).value_or(QString()));
        if (values.last().trimmed().isEmpty())
            return failure(
                ErrorKind::Input,
                u"%1 needs the parameter \"%2\", as a text that is not blank."_s.arg(name, parameter.name));
    }
    return run(values, progress);
}

} // namespace lorewright
