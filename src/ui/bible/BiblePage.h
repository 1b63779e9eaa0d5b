#pragma once

#include "ui/bible/BibleFileCommands.h"
#include "ui/bible/ConnectionsPane.h"
#include "ui/bible/ResourceCommands.h"
#include "ui/bible/ResourcePane.h"

namespace lorewright {

namespace Ui {
class BiblePage;
}

/// The tree of resources, the open one's properties and graph, and its connections, side by side.
class BiblePage : public QWidget
{
    Q_OBJECT

public:
    explicit BiblePage(Workspace &workspace, QWidget *parent = nullptr);
    ~BiblePage() override;

    void rememberLayout() const;
    /// Saves a name that is being typed.
    void finishEditing() { m_pane.finishName(); }

    /// Imports it if it is a NovelRAG project, or a manuscript while this page is shown.
    bool takeFile(const QString &path);
    void showResource(ResourceId row);
    /// Brings what an undo or a redo changed into view.
    void showStep(const ReplayedStep &step);

signals:
    void statusChanged(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void start();
    void openCurrent();
    void travel(QList<ResourceId> &from, QList<ResourceId> &to);
    void refresh();

    std::unique_ptr<Ui::BiblePage> m_ui;
    Workspace &m_workspace;
    ResourceBrowser m_browser;
    ResourcePane m_pane;
    ConnectionsPane m_connections;
    ResourceCommands m_commands;
    BibleFileCommands m_files;
    bool m_started = false;
    QList<ResourceId> m_back;
    QList<ResourceId> m_forward;
    bool m_travelling = false;
};

} // namespace lorewright
