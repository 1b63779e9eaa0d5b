#pragma once

#include "ui/books/BookNavigator.h"
#include "ui/books/EntryListPane.h"

#include <QMenu>

namespace lorewright {

/// Keeps the navigator's folders current, and carries out the commands on them.
class FolderCommands : public QObject
{
    Q_OBJECT

public:
    FolderCommands(Workspace &workspace, BookNavigator &navigator, EntryListModel &entries,
                   EntryListPane &pane);

private:
    void refresh();
    void updateActions();
    /// Leaves out the folder that is `moved`, and those inside it.
    void listFolders(QMenu &menu, const QString &none, const FolderPath &moved,
                     const std::function<void(const FolderPath &)> &choose);
    void create(const FolderPath &parent, const QList<EntryId> &entries);
    void move(const FolderPath &from, const FolderPath &to);
    void setEnabled(const FolderPath &path, bool enabled);
    void remove();
    void file(const QList<EntryId> &entries, const FolderPath &path);

    Workspace &m_workspace;
    BookNavigator &m_navigator;
    EntryListModel &m_entries;
    EntryListPane &m_pane;
    QMenu m_entryTargets;
    QMenu m_folderTargets;
};

} // namespace lorewright
