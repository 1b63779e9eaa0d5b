#pragma once

#include "ui/shell/Workspace.h"

namespace lorewright {

/// Backups, restoring and checking, for the open library and for one that would not open.
class BackupCommands : public QObject
{
    Q_OBJECT

public:
    /// What it needs of the window that holds the library.
    struct Holder {
        /// Closes the library at this path if it is open, or says that the user would rather not.
        std::function<bool(const QString &)> release;
        std::function<bool(const QString &)> open;
    };

    BackupCommands(QWidget &window, Notices &notices, UserPrompts &prompts, Holder holder);

    /// For as long as the workspace lasts.
    void serve(Workspace &workspace);
    /// The way out of a problem with a library; empty if it has no backups.
    QList<Notice::Choice> choicesFor(const QString &path);

private:
    void showBackups(const QString &path);
    void check(Workspace &workspace);

    QWidget &m_window;
    Notices &m_notices;
    UserPrompts &m_prompts;
    Holder m_holder;
};

} // namespace lorewright
