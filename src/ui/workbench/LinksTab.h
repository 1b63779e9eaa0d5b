#pragma once

#include "ui/shell/Workspace.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class LinksTab;
}

/// What pulls in the open entry, and what that pulls in.
class LinksTab : public QWidget
{
    Q_OBJECT

public:
    LinksTab(Workspace &workspace, QWidget *parent);
    ~LinksTab() override;

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    std::unique_ptr<Ui::LinksTab> m_ui;
    Workspace &m_workspace;
    EntryId m_shown;
};

} // namespace lorewright
