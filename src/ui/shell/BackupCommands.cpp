#include "ui/shell/BackupCommands.h"

#include "storage/LibraryCheck.h"
#include "ui/shell/BackupsDialog.h"
#include "ui/shell/TextDialog.h"

namespace lorewright {

BackupCommands::BackupCommands(QWidget &window, Notices &notices, UserPrompts &prompts, Holder holder)
    : m_window(window)
    , m_notices(notices)
    , m_prompts(prompts)
    , m_holder(std::move(holder))
{}

void BackupCommands::serve(Workspace &workspace)
{
    LibrarySession *session = workspace.session.get();
    const QString path = workspace.library().path();
    workspace.actions.handle("backup.list", session, [this, &workspace, path] {
        workspace.actions.action("library.save")->trigger();
        showBackups(path);
    });
    workspace.actions.handle("backup.check", session, [this, &workspace] { check(workspace); });
    connect(session, &LibrarySession::backupFailed, this, [this, path](const Error &error) {
        m_notices.showProblem({tr("Today’s backup failed. %1").arg(error.message), choicesFor(path)},
                              u"backup"_s);
    });

    // A file that was lost or emptied opens as a new library, and would look as if all were well.
    if (workspace.library().log().position() == 0 && !Backups(path).list().isEmpty())
        m_notices.showProblem(
            {tr("This library is empty, but there are backups under its name."), choicesFor(path)},
            u"backup"_s);
}

QList<Notice::Choice> BackupCommands::choicesFor(const QString &path)
{
    if (Backups(path).list().isEmpty())
        return {};
    return {{tr("Show its backups"), [this, path] { showBackups(path); }, false}};
}

void BackupCommands::showBackups(const QString &path)
{
    auto *dialog =
        new BackupsDialog(path, m_prompts, [this, path] { return m_holder.release(path); }, &m_window);
    connect(dialog, &BackupsDialog::restoreEnded, this, [this, path](const QString &message) {
        if (m_holder.open(path) && !message.isEmpty())
            m_notices.showToast({message});
    });
    dialog->open();
}

void BackupCommands::check(Workspace &workspace)
{
    workspace.runTask(
        tr("Checking the library…"), workspace.session.get(),
        [](const Library &library, const Progress &progress) {
            return checkLibrary(library.path(), progress);
        },
        [this, path = workspace.library().path()](const QStringList &problems) {
            // Its own topic, since the daily backup of a damaged library fails too.
            const QString topic = u"damage"_s;
            m_notices.dismissProblem(topic);
            if (problems.isEmpty())
                return m_notices.showToast({tr("The library is sound.")});
            const Notice::Choice details = {tr("Details"),
                                            [this, problems] {
                                                showTextDialog(&m_window, tr("Problems in the Library"),
                                                               problems.join(u"\n\n"));
                                            },
                                            false};
            m_notices.showProblem(
                {tr("The library is damaged. Export what you still can, or restore a backup."),
                 QList{details} + choicesFor(path)},
                topic);
        });
}

} // namespace lorewright
