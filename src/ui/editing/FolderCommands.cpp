#include "ui/editing/FolderCommands.h"

#include "services/FolderEditing.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

FolderCommands::FolderCommands(Workspace &workspace, BookNavigator &navigator, EntryListModel &entries,
                               EntryListPane &pane)
    : m_workspace(workspace)
    , m_navigator(navigator)
    , m_entries(entries)
    , m_pane(pane)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("folder.new", this, [this] { create(m_navigator.openFolder(), {}); });
    actions.handle("folder.rename", &navigator, &BookNavigator::startRenamingFolder);
    actions.handle("folder.delete", this, &FolderCommands::remove);
    actions.handle("folder.toggle", this, [this] {
        const FolderPath off = silencingFolder(m_entries.folders(), m_navigator.openFolder());
        setEnabled(off.isEmpty() ? m_navigator.openFolder() : off, !off.isEmpty());
    });
    actions.action("entry.toFolder")->setMenu(&m_entryTargets);
    actions.action("folder.moveTo")->setMenu(&m_folderTargets);
    connect(&m_entryTargets, &QMenu::aboutToShow, this, [this] {
        listFolders(m_entryTargets, tr("&No Folder"), {},
                    [this](const FolderPath &path) { file(m_pane.view().selectedEntries(), path); });
        m_entryTargets.addAction(tr("Ne&w Folder"), this, [this] {
            create(m_navigator.openFolder(), m_pane.view().selectedEntries());
        });
    });
    connect(&m_folderTargets, &QMenu::aboutToShow, this, [this] {
        listFolders(m_folderTargets, tr("The &Top of the Book"), m_navigator.openFolder(),
                    [this, from = m_navigator.openFolder()](const FolderPath &parent) {
                        move(from, parent + from.last(1));
                    });
    });

    // Queued, because each can rearrange the rows of a view that is still handling the click or the drop.
    NavigatorModel &rows = navigator.model();
    connect(&rows, &NavigatorModel::entriesFiled, this, &FolderCommands::file, Qt::QueuedConnection);
    connect(&rows, &NavigatorModel::folderMoved, this, &FolderCommands::move, Qt::QueuedConnection);
    connect(&rows, &NavigatorModel::folderSwitched, this, &FolderCommands::setEnabled, Qt::QueuedConnection);
    connect(&navigator, &BookNavigator::folderChanged, this, [this] {
        m_entries.setFolder(m_navigator.openFolder());
        updateActions();
    });
    connect(&pane, &EntryListPane::wholeBookNeeded, &navigator, [&navigator] { navigator.showFolder({}); });
    connect(&entries, &EntryListModel::foldersChanged, this, &FolderCommands::refresh);
    connect(&pane.view(), &EntryListView::selectedEntriesChanged, this, &FolderCommands::updateActions);
    refresh();
}

void FolderCommands::refresh()
{
    m_navigator.setFolders(m_entries.book(), folderTree(m_entries.folders(), m_entries.entries()));
    updateActions();
}

void FolderCommands::updateActions()
{
    const ActionRegistry &actions = m_workspace.actions;
    const FolderPath &open = m_navigator.openFolder();
    actions.setEnabled({"folder.new"}, m_entries.book().isValid());
    actions.setEnabled({"folder.rename", "folder.toggle", "folder.moveTo", "folder.delete"}, !open.isEmpty());
    actions.setEnabled({"entry.toFolder"}, m_pane.view().selectionModel()->hasSelection());
    const FolderPath off = silencingFolder(m_entries.folders(), open);
    actions.action("folder.toggle")
        ->setText(off.isEmpty() ? tr("&Switch Folder Off")
                                : tr("&Switch Folder “%1” On").arg(plainMenuText(off.last())));
}

void FolderCommands::listFolders(QMenu &menu, const QString &none, const FolderPath &moved,
                                 const std::function<void(const FolderPath &)> &choose)
{
    menu.clear();
    const auto offer = [&](const QString &text, const FolderPath &path) {
        const bool isThereAlready = !moved.isEmpty() && path + moved.last(1) == moved;
        menu.addAction(text, this, [choose, path] { choose(path); })->setEnabled(!isThereAlready);
    };
    for (const FolderNode &folder : m_navigator.model().folders()) {
        if (moved.isEmpty() || !isWithin(folder.path, moved))
            offer(plainMenuText(folderLabel(folder.path)), folder.path);
    }
    menu.addSeparator();
    offer(none, {});
}

void FolderCommands::create(const FolderPath &parent, const QList<EntryId> &entries)
{
    m_workspace.write(
        entries.size(), this,
        [book = m_entries.book(), parent, entries](Library &library) {
            return FolderEditing(library).create(book, parent, entries);
        },
        [this, typedSince = m_workspace.watchTyping()](const FolderPath &path) {
            if (typedSince())
                return;
            m_navigator.showFolder(path);
            m_navigator.startRenamingFolder();
        });
}

void FolderCommands::move(const FolderPath &from, const FolderPath &to)
{
    m_workspace.write(
        m_navigator.model().folderAt(m_navigator.model().indexOf(from)).entries, this,
        [book = m_entries.book(), from, to](Library &library) {
            return FolderEditing(library).move(book, from, to);
        },
        [this, from, to, open = m_navigator.openFolder()] {
            if (isWithin(open, from))
                m_navigator.showFolder(to + open.sliced(from.size()));
        });
}

void FolderCommands::setEnabled(const FolderPath &path, bool enabled)
{
    m_workspace.write(
        1, this,
        [book = m_entries.book(), path, enabled](Library &library) {
            return FolderEditing(library).setEnabled(book, path, enabled);
        },
        [] {});
}

void FolderCommands::remove()
{
    const FolderPath path = m_navigator.openFolder();
    const bool silencedThem = silencingFolder(m_entries.folders(), path) == path;
    m_workspace.write(
        m_navigator.model().folderAt(m_navigator.model().indexOf(path)).entries, this,
        [book = m_entries.book(), path](Library &library) {
            return FolderEditing(library).remove(book, path);
        },
        [this, silencedThem] {
            m_workspace.offerUndo(
                silencedThem ? tr("Deleted the folder. Its entries are kept, and it no longer silences them.")
                             : tr("Deleted the folder. Its entries are kept."));
        });
}

void FolderCommands::file(const QList<EntryId> &entries, const FolderPath &path)
{
    const auto count = int(entries.size());
    const QString done = path.isEmpty()
                             ? tr("Took %Ln entries out of their folders.", nullptr, count)
                             : tr("Moved %Ln entries to “%1”.", nullptr, count).arg(folderLabel(path));
    m_workspace.write(
        count, this,
        [book = m_entries.book(), entries, path](Library &library) {
            return FolderEditing(library).file(book, entries, path);
        },
        [this, done] { m_workspace.offerUndo(done); });
}

} // namespace lorewright
