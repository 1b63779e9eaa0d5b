#include "ui/workbench/TestsTab.h"

#include "ui_TestsTab.h"

#include "services/LoreTestEditing.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"
#include "ui/workbench/LoreTestDialog.h"

#include <QHeaderView>
#include <QShortcut>

namespace lorewright {

namespace {

constexpr int entryRole = Qt::UserRole;

} // namespace

TestsTab::TestsTab(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::TestsTab>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    m_ui->loreTests->setItemDelegate(new FlatDelegate(9, Color::Selection, this));
    // The cause of a failure comes at the end of its sentence.
    m_ui->loreTests->setWordWrap(true);
    connect(m_ui->loreTests->header(), &QHeaderView::sectionResized, m_ui->loreTests,
            &QTreeView::doItemsLayout, Qt::QueuedConnection);
    (new QShortcut(QKeySequence::Delete, m_ui->loreTests, this, &TestsTab::remove, Qt::WidgetShortcut))
        ->setAutoRepeat(false);
    bindButton(m_ui->saveTestButton, workspace.actions.action("bench.saveTest"));
    workspace.actions.handle("bench.saveTest", this, &TestsTab::create);
    connect(m_ui->loadTestButton, &QPushButton::clicked, this, &TestsTab::load);
    connect(m_ui->editTestButton, &QPushButton::clicked, this, &TestsTab::edit);
    connect(m_ui->deleteTestButton, &QPushButton::clicked, this, &TestsTab::remove);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_ui->loreTests, signal, this, [this](const QModelIndex &index) {
            if (const EntryId id(index.data(entryRole).toLongLong()); id.isValid())
                emit entryChosen(m_workspace.bench.openBook(), id);
        });
    }
    connect(&workspace.workbench, &Workbench::checked, this, &TestsTab::refresh);
    refresh();
}

TestsTab::~TestsTab() = default;

void TestsTab::refresh()
{
    const QList<TestOutcome> &outcomes = m_workspace.workbench.testOutcomes();
    QTreeWidget *list = m_ui->loreTests;
    const QModelIndex before =
        list->currentIndex().parent().isValid() ? list->currentIndex().parent() : list->currentIndex();
    const int row = std::clamp(before.row(), 0, std::max(0, int(outcomes.size()) - 1));
    list->clear();
    int failed = 0;
    for (const TestOutcome &outcome : outcomes) {
        auto *item = new QTreeWidgetItem(list, {outcome.test});
        item->setIcon(0, outcome.passed() ? themedIcon("activated"_L1, Color::Success)
                                          : themedIcon("error"_L1, Color::Danger));
        item->setData(0, FlatDelegate::NoteRole, outcome.passed() ? tr("passes") : tr("fails"));
        for (const TestOutcome::Failure &fault : outcome.failures) {
            auto *child = new QTreeWidgetItem(item, {fault.message});
            child->setToolTip(0, plainToolTip(fault.message));
            child->setData(0, entryRole, fault.entry.value());
        }
        failed += int(!outcome.passed());
    }
    list->expandAll();
    list->setCurrentItem(list->topLevelItem(row));
    m_ui->testPages->setCurrentIndex(int(outcomes.isEmpty()));
    for (QPushButton *button : {m_ui->loadTestButton, m_ui->editTestButton, m_ui->deleteTestButton})
        button->setEnabled(!outcomes.isEmpty());
    emit titleChanged(failed > 0 ? tr("Tests (%Ln failing)", nullptr, failed) : tr("Tests"));
}

std::optional<LoreTest> TestsTab::current() const
{
    const QTreeWidgetItem *item = m_ui->loreTests->currentItem();
    const auto book = m_workspace.bench.openCompiled();
    if (!item || !book)
        return std::nullopt;
    const QList<LoreTest> &tests = book->book().info.extras.tests;
    const auto found =
        std::ranges::find(tests, (item->parent() ? item->parent() : item)->text(0), &LoreTest::name);
    return found == tests.end() ? std::nullopt : std::optional(*found);
}

void TestsTab::create()
{
    const auto book = m_workspace.bench.openCompiled();
    if (!book)
        return;
    LoreTest test = LoreTestDialog::fromBench(m_workspace.bench.bench());
    test.settings = m_workspace.bench.lastScan().setup.settings;
    m_workspace.workbench.runQuickly(
        m_job, this,
        [book, test](const Progress &) -> Result<ScanResult> {
            return ScanSetup{{{book}}, test.settings, test.participants}.scan(test.turn, test.seed);
        },
        [this, book, test](Result<ScanResult> result) {
            (new LoreTestDialog(m_workspace, book, test, m_workspace.shown(std::move(result)), this))->open();
        });
}

void TestsTab::edit()
{
    if (const std::optional<LoreTest> test = current())
        (new LoreTestDialog(m_workspace, m_workspace.bench.openCompiled(), *test, {}, this))->open();
}

void TestsTab::load()
{
    const std::optional<LoreTest> test = current();
    if (!test)
        return;
    const Bench before = m_workspace.bench.bench();
    m_workspace.bench.setBench(
        {test->settings, test->participants, test->turn, {}, before.attachments, test->seed});
    m_workspace.offerBenchBack(tr("The test bench has the test’s chat and settings."), before);
    emit benchLoaded();
}

void TestsTab::remove()
{
    if (const std::optional<LoreTest> test = current()) {
        m_workspace.write(
            1, this,
            [book = m_workspace.bench.openBook(), name = test->name](Library &library) {
                return LoreTestEditing(library).remove(book, name);
            },
            [this] { m_workspace.offerUndo(tr("Deleted the test.")); });
    }
}

} // namespace lorewright
