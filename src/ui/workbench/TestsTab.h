#pragma once

#include "ui/shell/Workspace.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class TestsTab;
}

/// The open book's lore tests, and how each stands now.
class TestsTab : public QWidget
{
    Q_OBJECT

public:
    TestsTab(Workspace &workspace, QWidget *parent);
    ~TestsTab() override;

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);
    void titleChanged(const QString &title);
    void benchLoaded();

private:
    void refresh();
    std::optional<LoreTest> current() const;
    void create();
    void edit();
    void load();
    void remove();

    std::unique_ptr<Ui::TestsTab> m_ui;
    Workspace &m_workspace;
    JobHandle m_job;
};

} // namespace lorewright
