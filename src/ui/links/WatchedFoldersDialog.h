#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class WatchedFoldersDialog;
}

/// The folders that are watched as shared libraries, and the files that they offer. It deletes itself.
class WatchedFoldersDialog : public QDialog
{
    Q_OBJECT

public:
    WatchedFoldersDialog(Workspace &workspace, QWidget *parent);
    ~WatchedFoldersDialog() override;

signals:
    void booksWanted(const QStringList &files);

private:
    void refresh();
    void updateButtons();
    void change(std::function<Result<>(Library &)> work, const QString &news = {});
    QStringList selectedOffers() const;

    std::unique_ptr<Ui::WatchedFoldersDialog> m_ui;
    Workspace &m_workspace;
};

} // namespace lorewright
