#include "ui/workbench/WorkbenchTabs.h"

#include "ui/widgets/TabOrder.h"
#include "ui/workbench/CompareDialog.h"
#include "ui/workbench/LinksTab.h"
#include "ui/workbench/ProblemsTab.h"
#include "ui/workbench/ReplayTab.h"
#include "ui/workbench/StatisticsDialog.h"
#include "ui/workbench/TestsTab.h"

#include <QTabWidget>

namespace lorewright {

WorkbenchTabs::WorkbenchTabs(Workspace &workspace, QTabWidget *tabs)
    : QObject(tabs)
    , m_workspace(workspace)
    , m_tabs(tabs)
{
    auto *problems = new ProblemsTab(workspace, tabs);
    auto *replay = new ReplayTab(workspace, tabs);
    auto *links = new LinksTab(workspace, tabs);
    auto *tests = new TestsTab(workspace, tabs);
    add(problems, tr("Problems"), "bench.problems");
    add(replay, tr("Replay"), "bench.replay");
    add(links, tr("Links"), "bench.links");
    add(tests, tr("Tests"), "bench.tests");

    const auto titleOf = [tabs](QWidget *tab) {
        return [=](const QString &title) { tabs->setTabText(tabs->indexOf(tab), title); };
    };
    connect(problems, &ProblemsTab::titleChanged, this, titleOf(problems));
    connect(tests, &TestsTab::titleChanged, this, titleOf(tests));
    connect(problems, &ProblemsTab::fieldChosen, this, &WorkbenchTabs::fieldChosen);
    connect(replay, &ReplayTab::entryChosen, this, &WorkbenchTabs::choose);
    connect(replay, &ReplayTab::replayed, this, [this, replay] {
        if (m_awaitingView == replay && (!m_tabs->hasFocus() || focusFirstView(*replay)))
            m_awaitingView = nullptr;
    });
    connect(links, &LinksTab::entryChosen, this, &WorkbenchTabs::choose);
    connect(tests, &TestsTab::entryChosen, this, &WorkbenchTabs::choose);
    connect(tests, &TestsTab::benchLoaded, this, [tabs] { tabs->setCurrentIndex(0); });

    workspace.actions.handle("book.compare", this, [this] {
        auto *dialog = new CompareDialog(m_workspace, m_tabs);
        connect(dialog, &CompareDialog::entryChosen, this, &WorkbenchTabs::choose);
        dialog->open();
    });
    workspace.actions.handle("book.statistics", this, [this] {
        if (const auto book = m_workspace.bench.openCompiled()) {
            auto *dialog = new StatisticsDialog(m_workspace, *book, m_tabs);
            connect(dialog, &StatisticsDialog::entryChosen, this, &WorkbenchTabs::choose);
            dialog->open();
        }
    });
    connect(&workspace.bench, &BenchRunner::resultChanged, this, [this] {
        m_workspace.actions.setEnabled({"book.chat", "book.compare", "book.statistics", "bench.problems",
                                        "bench.replay", "bench.links", "bench.tests", "bench.saveTest",
                                        "bench.expand"},
                                       m_workspace.bench.openCompiled() != nullptr);
    });
}

void WorkbenchTabs::add(QWidget *tab, const QString &title, const char *action)
{
    m_tabs->addTab(tab, title);
    m_workspace.actions.handle(action, this, [this, tab] {
        m_tabs->setCurrentWidget(tab);
        m_awaitingView = focusFirstView(*tab) ? nullptr : tab;
        if (m_awaitingView)
            m_tabs->setFocus(Qt::ShortcutFocusReason);
    });
}

} // namespace lorewright
