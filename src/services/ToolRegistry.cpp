#include "services/ToolRegistry.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"

namespace lorewright {

void ToolRegistry::add(const QList<Tool> &tools)
{
    for (const Tool &tool : tools) {
        m_tools.removeIf([&](const Tool &known) { return known.name == tool.name; });
        m_tools.append(tool);
    }
}

QList<ToolSpec> ToolRegistry::specs() const
{
    QList<ToolSpec> all;
    for (const Tool &tool : m_tools)
        all.append({tool.name, tool.description, json::compact(tool.schema())});
    return all;
}

Result<const Tool *> ToolRegistry::find(const QString &name) const
{
    const auto tool = std::ranges::find(m_tools, name, &Tool::name);
    if (tool == m_tools.end()) {
        QStringList names;
        std::ranges::transform(m_tools, std::back_inserter(names), &Tool::name);
        return failure(ErrorKind::NotFound,
                       u"There is no tool \"%1\". These exist: %2."_s.arg(name, names.join(u", ")));
    }
    return &*tool;
}

Result<QString> ToolRegistry::call(const QString &name, const QByteArray &arguments,
                                   const Progress &progress) const
{
    LW_TRY(const Tool *tool, find(name));
    const Result<Json> values = json::parse(arguments);
    if (!values)
        return failure(ErrorKind::Input,
                       u"The arguments of %1 are not valid JSON. %2"_s.arg(name, values.error().message));
    return tool->call(*values, progress);
}

} // namespace lorewright
