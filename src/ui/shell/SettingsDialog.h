#pragma once

#include "ui/shell/ActionRegistry.h"

#include <QDialog>

class QSettings;

namespace lorewright {

namespace Ui {
class SettingsDialog;
}

/// The preferences of this computer, and the way to those that have dialogs of their own. Each choice is kept
/// as it is made. It deletes itself.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(QSettings &preferences, const ActionRegistry &actions, QWidget *parent);
    ~SettingsDialog() override;

signals:
    void restartWanted();

private:
    void offerLanguages(QSettings &preferences);
    void offerThemes(const ActionRegistry &actions);

    std::unique_ptr<Ui::SettingsDialog> m_ui;
};

} // namespace lorewright
