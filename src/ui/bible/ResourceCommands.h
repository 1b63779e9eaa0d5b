#pragma once

#include "ui/bible/ResourceBrowser.h"

namespace lorewright {

/// Carries out what the author asks for with aspects and resources.
class ResourceCommands : public QObject
{
    Q_OBJECT

public:
    ResourceCommands(Workspace &workspace, ResourceBrowser &browser);

    /// Then offers to update the places that have the old name.
    void rename(ResourceId row, const QString &name);

signals:
    void aboutToCreate();
    /// A new resource is open, and waits for its name.
    void resourceStarted();

private:
    DirectiveElement current() const
    {
        return m_workspace.resourceDraft.element().value_or(DirectiveElement());
    }
    qsizetype weightOf(const QList<ResourceId> &rows) const;
    qsizetype weightOfPlacing(ResourceId parent) const;
    void updateActions();
    void create(bool inside);
    void duplicate();
    void changeId();
    void move(const QList<ResourceId> &rows, const ResourceSpot &spot);
    void step(ResourceSpot::Side side);
    void remove();
    void editAspect(ResourceId row, const ResourceAspect &aspect);
    void addStarters();
    void offerMentions(const Renaming &renaming);

    Workspace &m_workspace;
    ResourceBrowser &m_browser;
    std::weak_ptr<const QList<ResourceId>> m_rowsBeingRemoved; ///< The write owns them.
};

} // namespace lorewright
