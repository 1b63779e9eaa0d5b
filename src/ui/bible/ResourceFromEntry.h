#pragma once

#include "ui/shell/Workspace.h"

#include <QMenu>

namespace lorewright {

class EntryListView;

/// The command that makes resources of the selected entries, with its menu of aspects.
class ResourceFromEntry : public QObject
{
    Q_OBJECT

public:
    ResourceFromEntry(Workspace &workspace, const EntryListView &list);

private:
    void listAspects();
    void make(const QString &aspect);

    Workspace &m_workspace;
    const EntryListView &m_list;
    QMenu m_aspects;
};

} // namespace lorewright
