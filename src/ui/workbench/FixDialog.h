#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class FixDialog;
}

/// Shows what the first fix of each finding would change, and applies those that stay ticked.
class FixDialog : public QDialog
{
    Q_OBJECT

public:
    /// `book` is the one that the findings are about.
    FixDialog(Workspace &workspace, std::shared_ptr<const LinkGraph> book, QList<Finding> findings,
              QWidget *parent);
    ~FixDialog() override;

private:
    void tickAll(bool on);
    void showCount();
    void preview();
    void apply();

    std::unique_ptr<Ui::FixDialog> m_ui;
    Workspace &m_workspace;
    std::shared_ptr<const LinkGraph> m_graph;
    QList<Finding> m_findings;
    QList<bool> m_ticked;
};

} // namespace lorewright
