#pragma once

#include "ui/shell/Workspace.h"

#include <QLabel>

namespace lorewright {

/// Says in the status bar whether all is saved, and in a banner when typed text could not be.
class SaveStatus : public QLabel
{
    Q_OBJECT

public:
    explicit SaveStatus(Workspace &workspace);

private:
    void refresh();
    void reportFailure(Draft *draft, const Error &error);
    QString bothSides() const;

    Workspace &m_workspace;
};

} // namespace lorewright
