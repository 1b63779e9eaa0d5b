#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class AspectDialog;
}

/// Defines an aspect, or changes one.
class AspectDialog : public QDialog
{
    Q_OBJECT

public:
    /// Without a row the aspect is a new one.
    AspectDialog(Workspace &workspace, ResourceId row, ResourceAspect aspect, QWidget *parent);
    ~AspectDialog() override;

    void reject() override;

signals:
    void saved(lorewright::ResourceId row);

private:
    class FieldRow;

    FieldRow *addField(const AspectField &field, bool isSecret);
    Result<ResourceAspect> edited() const;
    void save();
    void showFault(const Error &error);

    std::unique_ptr<Ui::AspectDialog> m_ui;
    Workspace &m_workspace;
    ResourceId m_row;
    ResourceAspect m_aspect;
    ResourceAspect m_untouched; ///< What the form gives before any edit.
    QList<FieldRow *> m_fields;
};

} // namespace lorewright
