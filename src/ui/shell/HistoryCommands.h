#pragma once

#include "ui/shell/Workspace.h"

namespace lorewright {

/// Undo and redo, and the offer to skip a step that cannot be replayed.
class HistoryCommands : public QObject
{
    Q_OBJECT

public:
    explicit HistoryCommands(Workspace &workspace);

signals:
    void replayed(const lorewright::ReplayedStep &step);

private:
    enum class Direction { Undo, Redo };

    void undo();
    void replay(Direction direction);
    void offerToSkip(const Error &error, Direction direction);
    void updateActions();

    Workspace &m_workspace;
};

} // namespace lorewright
