#pragma once

#include "ui/bible/ValueKinds.h"

namespace lorewright {

/// The changes to the make-up of a resource's properties. Each gives the new properties, or says why not.
class PropertyEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::PropertyEditing)

public:
    /// Without an aspect the properties are metadata, which has no secrets and no reserved names.
    PropertyEditing(Properties properties, std::optional<ResourceAspect> aspect)
        : m_properties(std::move(properties))
        , m_aspect(std::move(aspect))
    {}

    /// The last step of `path` need not exist yet.
    Properties set(const PropertyPath &path, const PropertyValue &value) const;
    Result<Properties> add(const PropertyPath &group, const QString &name, ValueKind kind) const;
    /// It is blank, and of the make-up of the last one.
    Properties addItem(const PropertyPath &list) const;
    Properties remove(const PropertyPath &path) const;
    /// What is secret stays so.
    Result<Properties> rename(const PropertyPath &path, const QString &name) const;
    Result<Properties> convert(const PropertyPath &path, ValueKind kind) const;
    Properties moveItem(const PropertyPath &path, int by) const;
    Properties setSecret(const QString &name, bool secret) const;

private:
    PropertyValue at(const PropertyPath &path) const { return PropertyValue(m_properties).at(path); }
    Result<> checkName(const PropertyPath &group, const QString &name) const;

    Properties m_properties;
    std::optional<ResourceAspect> m_aspect;
};

} // namespace lorewright
