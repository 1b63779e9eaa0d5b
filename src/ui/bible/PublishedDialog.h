#pragma once

#include "services/Publishing.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class PublishedDialog;
}

/// Shows how a published entry's text differs from its resource's, and lets the author take either.
class PublishedDialog : public QDialog
{
    Q_OBJECT

public:
    PublishedDialog(Workspace &workspace, const PublishedState &state, QWidget *parent);
    ~PublishedDialog() override;

private:
    std::unique_ptr<Ui::PublishedDialog> m_ui;
};

} // namespace lorewright
