#pragma once

#include "services/Worker.h"
#include "services/search/EmbedderSettings.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class MeaningDialog;
}

class Workspace;

/// Chooses the embedder. It downloads what is missing and tries it, and takes only one that works.
class MeaningDialog : public QDialog
{
    Q_OBJECT

public:
    MeaningDialog(Workspace &workspace, QWidget *parent);
    ~MeaningDialog() override;

    void reject() override;

private:
    EmbedderSettings chosen() const;
    bool needsDownload() const;
    void chooseFolder();
    void refresh();
    void setBusy(bool busy);
    void tryChosen();
    void adopt(const EmbedderSettings &settings, const QString &outcome);

    std::unique_ptr<Ui::MeaningDialog> m_ui;
    Workspace &m_workspace;
    QString m_folder;
    JobHandle m_job;
    Worker m_worker{QStringLiteral("embedder setup")};
};

} // namespace lorewright
