#pragma once

#include "services/Mentions.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class RenameDialog;
}

/// After a rename: lists the places that have the old name, and updates those that stay ticked.
class RenameDialog : public QDialog
{
    Q_OBJECT

public:
    RenameDialog(Workspace &workspace, Renaming renaming, QList<NameHit> hits, QWidget *parent);
    ~RenameDialog() override;

private:
    QVariant cell(int row, int column, int role) const;
    void showCount();
    void apply();

    std::unique_ptr<Ui::RenameDialog> m_ui;
    Workspace &m_workspace;
    Renaming m_renaming;
    QList<NameHit> m_hits;
    QList<bool> m_ticked;
};

} // namespace lorewright
