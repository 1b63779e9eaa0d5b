#pragma once

#include "services/Worker.h"
#include "storage/Backups.h"
#include "ui/shell/UserPrompts.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class BackupsDialog;
}

/// Lists, takes and restores the backups of a library, which need not be open. It deletes itself.
class BackupsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `release` closes the library before a restore, or says that the user would rather keep it open.
    BackupsDialog(const QString &libraryPath, UserPrompts &prompts, std::function<bool()> release,
                  QWidget *parent);
    ~BackupsDialog() override;

    void reject() override;

signals:
    /// The library that was released can be opened again. The message is empty if it is as it was.
    void restoreEnded(const QString &message);

private:
    void refresh();
    void updateButtons();
    void say(const Result<> &outcome, const QString &success);
    void run(std::function<Result<>()> work, std::function<void(const Result<> &)> done);
    void backUp();
    void saveCopy();
    void restore();
    void remove();
    QVariant cell(int row, int column, int role) const;

    std::unique_ptr<Ui::BackupsDialog> m_ui;
    QString m_libraryPath;
    Backups m_backups;
    UserPrompts &m_prompts;
    std::function<bool()> m_release;
    QList<Backup> m_list;
    bool m_isBusy = false;
    Worker m_worker{u"backups"_s};
};

} // namespace lorewright
