#pragma once

#include "services/Worker.h"
#include "services/chat/ModelSettings.h"

#include <QDialog>

#include <memory>

namespace lorewright {

namespace Ui {
class ModelDialog;
}

class Workspace;

/// Chooses the chat's model and the tokenizer. It deletes itself.
class ModelDialog : public QDialog
{
    Q_OBJECT

public:
    ModelDialog(Workspace &workspace, QWidget *parent);
    ~ModelDialog() override;

    void accept() override;

private:
    struct Target {
        QString address;
        QString model = {};
    };

    void showSettings();
    void showReplyLimit();
    ModelSettings chosen() const;
    void takePreset();
    void takeAddress();
    void listModels();
    void test();
    void showStatus(const QString &text, bool isProblem = false);
    void chooseTokenizer();
    void showTokenizer(const QString &problem = {});

    std::unique_ptr<Ui::ModelDialog> m_ui;
    Workspace &m_workspace;
    ModelSettings m_settings; ///< Has what no control does.
    QList<ServerPreset> m_presets = ServerPreset::all();
    int m_shownPreset = -1;
    QHash<int, Target> m_targets; ///< By preset, so that a look at another one loses nothing.
    QString m_account;            ///< Whose key is in the field.
    JobHandle m_asking;
    JobHandle m_loading;
};

} // namespace lorewright
