#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class RelationDialog;
}

/// Sets what a resource and another say of each other.
class RelationDialog : public QDialog
{
    Q_OBJECT

public:
    /// Without a target it asks for one.
    RelationDialog(Workspace &workspace, DirectiveElement source, const std::optional<ResourceUri> &target,
                   QWidget *parent);
    ~RelationDialog() override;

    void reject() override;

private:
    void showTarget(const ResourceLabel &target);
    void save(const QStringList &forward, const QStringList &back);

    std::unique_ptr<Ui::RelationDialog> m_ui;
    Workspace &m_workspace;
    DirectiveElement m_source;
    ResourceLabel m_target;
    QStringList m_forward; ///< This and the next: as they are stored.
    QStringList m_back;
};

} // namespace lorewright
