#pragma once

#include "services/ResourceEditing.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class MoveDialog;
}

/// Asks where resources are to go, for those who do not drag.
class MoveDialog : public QDialog
{
    Q_OBJECT

public:
    MoveDialog(Workspace &workspace, const QList<ResourceId> &rows, QWidget *parent);
    ~MoveDialog() override;

    ResourceSpot spot() const;

private:
    void showLists();

    std::unique_ptr<Ui::MoveDialog> m_ui;
    const ResourceStore &m_resources;
};

} // namespace lorewright
