#include "ui/bible/ResourceFromEntry.h"

#include "services/ResourceEditing.h"
#include "ui/books/EntryListView.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

ResourceFromEntry::ResourceFromEntry(Workspace &workspace, const EntryListView &list)
    : m_workspace(workspace)
    , m_list(list)
{
    QAction *action = workspace.actions.action("entry.toResource");
    action->setMenu(&m_aspects);
    action->setEnabled(false);
    connect(&m_aspects, &QMenu::aboutToShow, this, &ResourceFromEntry::listAspects);
    connect(&list, &EntryListView::selectedEntriesChanged, this,
            [this, action] { action->setEnabled(m_list.hasSelectedEntry()); });
}

void ResourceFromEntry::listAspects()
{
    m_aspects.clear();
    const QList<ResourceAspect> own = m_workspace.shown(m_workspace.library().resources().aspects());
    for (const ResourceAspect &aspect : own.isEmpty() ? starterAspects() : own)
        m_aspects.addAction(plainMenuText(captionOf(aspect.name)), this,
                            [this, name = aspect.name] { make(name); });
}

void ResourceFromEntry::make(const QString &aspect)
{
    const QList<EntryId> entries = m_list.selectedEntries();
    m_workspace.write(
        entries.size(), this,
        [entries, aspect](Library &library) {
            return ResourceEditing(library).makeFromEntries(entries, aspect);
        },
        [this](const QList<ResourceId> &made) {
            m_workspace.offerUndo(tr("Made %Ln resource(s) in the bible.", nullptr, int(made.size())),
                                  {{tr("Open"), [this, row = made.first()] {
                                        emit m_workspace.navigation.resourceWanted(row);
                                    }}});
        });
}

} // namespace lorewright
