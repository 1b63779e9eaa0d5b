#include "bible/Operation.h"

namespace lorewright {

PropertyOperation PropertyOperation::between(const DirectiveElement &element, const Properties &properties)
{
    PropertyOperation operation = {element.uri};
    for (const QString &name : element.properties.keys()) {
        if (!properties.contains(name))
            operation.data.insert(name, std::nullopt);
    }
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        if (!element.properties.contains(name) || element.properties[name] != value)
            operation.data.insert(name, value);
    }
    return operation;
}

void PropertyOperation::applyTo(Properties &properties) const
{
    for (const auto &[name, value] : data.asKeyValueRange()) {
        if (value)
            properties.insert(name, *value);
        else
            properties.remove(name);
    }
}

} // namespace lorewright
