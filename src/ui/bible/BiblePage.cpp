#include "ui/bible/BiblePage.h"

#include "ui_BiblePage.h"

#include "core/Unicode.h"
#include "ui/bible/RelationGraph.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Forms.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace lorewright {

namespace {

constexpr auto columnsKey = "bible/columns";
constexpr auto rowsKey = "bible/rows";
constexpr auto lastLibraryKey = "bible/lastLibrary";
constexpr auto lastResourceKey = "bible/lastResource";
constexpr auto unfoldedKey = "bible/unfolded";

} // namespace

BiblePage::BiblePage(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(formOn<Ui::BiblePage>(this))
    , m_workspace(workspace)
    , m_browser(workspace, m_ui->browserSlot)
    , m_pane(workspace, m_ui->resourceSlot)
    , m_connections(workspace, m_ui->connectionsSlot)
    , m_commands(workspace, m_browser)
    , m_files(workspace, *this)
{
    m_ui->browserSlot->layout()->addWidget(&m_browser);
    m_ui->resourceSlot->layout()->addWidget(&m_pane);
    m_ui->connectionsSlot->layout()->addWidget(&m_connections);
    const ActionRegistry &actions = workspace.actions;
    bindButton(m_ui->starterButton, actions.action("aspect.starters"));
    bindButton(m_ui->firstAspectButton, actions.action("aspect.new"));
    bindButton(m_ui->firstProjectButton, actions.action("bible.import"));
    bindButton(m_ui->firstManuscriptButton, actions.action("bible.importManuscript"));
    actions.handle("bible.tree", this, [this] {
        if (m_ui->noBible->isVisible())
            m_ui->starterButton->setFocus(Qt::ShortcutFocusReason);
    });
    actions.handle("bible.back", this, [this] { travel(m_back, m_forward); });
    actions.handle("bible.forward", this, [this] { travel(m_forward, m_back); });
    actions.setEnabled({"bible.back", "bible.forward"}, false);

    m_ui->relationGraph->setNodeShare(0.42); // Its labels are sentences.
    m_ui->bibleColumns->setStretchFactor(1, 1);
    if (!m_ui->bibleColumns->restoreState(workspace.preferences.value(columnsKey).toByteArray()))
        m_ui->bibleColumns->setSizes({270, 600, 330});
    if (!m_ui->bibleRows->restoreState(workspace.preferences.value(rowsKey).toByteArray()))
        m_ui->bibleRows->setSizes({6900, 3100});

    connect(&m_browser, &ResourceBrowser::currentChanged, this, &BiblePage::openCurrent);
    connect(&m_browser, &ResourceBrowser::activated, &m_pane, &ResourcePane::focusProperties);
    connect(&m_pane, &ResourcePane::renameWanted, &m_commands, &ResourceCommands::rename);
    connect(&m_commands, &ResourceCommands::aboutToCreate, &m_pane, &ResourcePane::finishName);
    connect(&m_commands, &ResourceCommands::resourceStarted, &m_pane, &ResourcePane::focusName);
    connect(m_ui->relationGraph, &GraphView::chosen, this,
            [this](qint64 id) { showResource(ResourceId(id)); });
    connect(workspace.session.get(), &LibrarySession::changed, this, &BiblePage::refresh);
}

BiblePage::~BiblePage() = default;

void BiblePage::showEvent(QShowEvent *event)
{
    start();
    refresh();
    QWidget::showEvent(event);
}

void BiblePage::start()
{
    constexpr qint64 fewEnoughToUnfold = 200;
    if (std::exchange(m_started, true))
        return;
    const QSettings &preferences = m_workspace.preferences;
    const ResourceTreeModel &model = m_browser.model();
    QList<ResourceId> unfolded;
    QList<ResourceId> candidates;
    if (preferences.value(lastLibraryKey) == m_workspace.library().path()) {
        for (const QString &row : preferences.value(unfoldedKey).toStringList())
            unfolded.append(ResourceId(row.toLongLong()));
        candidates.append(ResourceId(preferences.value(lastResourceKey).toLongLong()));
    } else if (model.resourceCount() <= fewEnoughToUnfold) {
        for (int row = 0; row < model.rowCount(); ++row)
            unfolded.append(model.rowAt(model.index(row, 0)));
    }
    m_browser.unfold(unfolded);
    candidates << model.rowAt(model.index(0, 0, model.index(0, 0))) << model.rowAt(model.index(0, 0));
    const auto first = std::ranges::find_if(
        candidates, [this](ResourceId row) { return m_browser.model().indexOf(row).isValid(); });
    if (first != candidates.end())
        m_browser.select({*first});
    m_back.clear();
    m_workspace.actions.setEnabled({"bible.back"}, false);
}

void BiblePage::rememberLayout() const
{
    if (!m_started)
        return;
    QSettings &preferences = m_workspace.preferences;
    if (m_browser.current().isValid()) {
        preferences.setValue(columnsKey, m_ui->bibleColumns->saveState());
        if (!m_ui->graphSlot->isHidden())
            preferences.setValue(rowsKey, m_ui->bibleRows->saveState());
    }
    QStringList unfolded;
    for (const ResourceId row : m_browser.unfolded())
        unfolded.append(QString::number(row.value()));
    preferences.setValue(lastLibraryKey, m_workspace.library().path());
    preferences.setValue(lastResourceKey, m_browser.current().value());
    preferences.setValue(unfoldedKey, unfolded);
}

bool BiblePage::takeFile(const QString &path)
{
    static const QStringList prose = {u"md"_s, u"markdown"_s, u"txt"_s};
    if (novelrag::isProject(path))
        m_files.importProject(path);
    else if (isVisible() && prose.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        m_files.importManuscript(path);
    else
        return false;
    return true;
}

void BiblePage::showResource(ResourceId row)
{
    start();
    m_browser.select({row});
}

void BiblePage::showStep(const ReplayedStep &step)
{
    const auto isThere = [this](ResourceId row) {
        return row != ResourceStore::root && m_workspace.library().resources().get(row).has_value();
    };
    const auto first = std::ranges::find_if(step.resources, isThere);
    // If what the step was about has gone, the others in it only lost their relations to it.
    if (first != step.resources.end()
        && (first == step.resources.begin() || step.resources.first() == ResourceStore::root))
        showResource(*first);
}

void BiblePage::openCurrent()
{
    const ResourceId left = m_workspace.resourceDraft.openId();
    if (!m_travelling && left.isValid()) {
        m_back.append(left);
        m_forward.clear();
    }
    m_workspace.resourceDraft.open(m_browser.current());
    refresh();
}

void BiblePage::travel(QList<ResourceId> &from, QList<ResourceId> &to)
{
    const QScopedValueRollback travelling(m_travelling, true);
    const ResourceId here = m_browser.current();
    while (!from.isEmpty() && m_browser.current() == here) {
        if (const ResourceId row = from.takeLast(); m_workspace.library().resources().get(row))
            m_browser.select({row});
    }
    if (m_browser.current() != here)
        to.append(here);
    refresh();
}

void BiblePage::refresh()
{
    if (!isVisible())
        return;
    const ResourceStore &resources = m_workspace.library().resources();
    const std::optional<DirectiveElement> &element = m_workspace.resourceDraft.element();
    const bool isEmpty = m_workspace.shown(resources.childCount(ResourceStore::root, {})) == 0;
    m_ui->bibleStates->setCurrentWidget(isEmpty ? static_cast<QWidget *>(m_ui->noBible) : m_ui->bibleColumns);
    m_workspace.actions.setEnabled({"bible.back"}, !m_back.isEmpty());
    m_workspace.actions.setEnabled({"bible.forward"}, !m_forward.isEmpty());
    m_ui->relationGraph->setNodes(element ? m_workspace.shown(graphAround(resources, *element))
                                          : QList<GraphView::Node>());
    m_ui->graphSlot->setVisible(m_ui->relationGraph->nodes().size() > 1);
    m_connections.refresh();
    constexpr qsizetype longestUri = 70;
    const QString uri = element ? element->uri.text() : QString();
    emit statusChanged(isEmpty
                           ? QString()
                           : (uri.size() > longestUri ? u'…' + uri.right(longestUri) : uri) + u"      "_s
                                 + tr("%Ln resource(s)", nullptr, int(m_browser.model().resourceCount())));
}

} // namespace lorewright
