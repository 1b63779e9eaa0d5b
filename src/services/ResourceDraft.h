#pragma once

#include "services/Draft.h"

namespace lorewright {

/// The resource, or the aspect, that is open in an editor.
class ResourceDraft : public Draft
{
    Q_OBJECT

public:
    explicit ResourceDraft(LibrarySession &session, QObject *parent = nullptr);

    /// Saves what is pending and turns to another resource, or to none.
    void open(ResourceId row);
    /// As stored, with the unsaved edits laid over it.
    const std::optional<DirectiveElement> &element() const { return m_element; }
    /// The one that element() is in.
    const ResourceAspect &aspect() const { return m_aspect; }
    /// None if nothing is open.
    ResourceId openId() const { return m_element ? m_row : ResourceId(); }

    /// Gives the resource these properties. Only those that differ are written.
    void edit(const Properties &properties, Pace pace);
    QList<PropertyOperation> unsaved() const;

private:
    struct PropertyEdit;

    void reload() override;

    ResourceId m_row;
    std::optional<DirectiveElement> m_element;
    ResourceAspect m_aspect;
    QStringList m_typedNames;
};

} // namespace lorewright
