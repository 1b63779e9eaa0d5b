#pragma once

#include "storage/History.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class EntryHistoryDialog;
}

/// An entry's versions, with what each step changed, and a way back to any of them.
class EntryHistoryDialog : public QDialog
{
    Q_OBJECT

public:
    EntryHistoryDialog(Workspace &workspace, const Entry &entry, QWidget *parent);
    ~EntryHistoryDialog() override;

private:
    void showCurrent();
    void restore();

    std::unique_ptr<Ui::EntryHistoryDialog> m_ui;
    Workspace &m_workspace;
    QList<EntryVersion> m_versions;
    JobHandle m_job;
};

} // namespace lorewright
