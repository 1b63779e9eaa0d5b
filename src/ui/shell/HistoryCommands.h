#pragma once

#include "ui/shell/Workspace.h"

namespace lorewright {

/// Undo and redo, and what the window says when typed text cannot be saved.
class HistoryCommands : public QObject
{
    Q_OBJECT

public:
    explicit HistoryCommands(Workspace &workspace);

signals:
    void replayed(const lorewright::ReplayedStep &step);

private:
    enum class Direction { Undo, Redo };

    void replay(Direction direction);
    void offerToSkip(const Error &error, Direction direction);
    void updateActions();
    void reportUnsaved(const Error &error);

    Workspace &m_workspace;
};

} // namespace lorewright
