#include "ui/rules/RulesPage.h"

#include "ui_RulesPage.h"

#include "formats/RulePack.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/TabOrder.h"

#include <QFileInfo>

namespace lorewright {

namespace {

constexpr auto columnsKey = "rules/columns";

} // namespace

RulesPage::RulesPage(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(formOn<Ui::RulesPage>(this))
    , m_workspace(workspace)
    , m_shelves(workspace)
    , m_navigator(workspace, m_shelves, m_ui->shelfSlot)
    , m_list(workspace, m_shelves, m_ui->ruleListSlot)
    , m_commands(workspace, m_shelves, m_list)
    , m_sources(workspace, m_shelves, *this)
{
    m_ui->shelfSlot->layout()->addWidget(&m_navigator);
    m_ui->ruleListSlot->layout()->addWidget(&m_list);
    chainTabsAfter(m_ui->shelfSlot, &m_navigator);
    chainTabsAfter(m_ui->ruleListSlot, &m_list);
    const ActionRegistry &actions = workspace.actions;
    bindButton(m_ui->pinButton, actions.action("rules.pin"));
    bindButton(m_ui->addToBookButton, actions.action("rules.addToBook"));
    bindButton(m_ui->copyRuleButton, actions.action("rules.copy"));
    bindButton(m_ui->editRuleButton, actions.action("rules.edit"));
    m_ui->addToBookButton->setMenu(actions.action("rules.addToBook")->menu());
    m_ui->ruleColumns->setStretchFactor(2, 1);
    if (!m_ui->ruleColumns->restoreState(workspace.preferences.value(columnsKey).toByteArray()))
        m_ui->ruleColumns->setSizes({216, 400, 600});

    connect(&m_navigator, &RuleNavigator::shelfChanged, this,
            [this] { m_list.setShelf(m_navigator.shelf()); });
    connect(&m_navigator, &RuleNavigator::sourceMenuWanted, &m_sources, &RuleSourceCommands::showMenu);
    connect(&m_list, &RuleListPane::shelfWanted, &m_navigator, &RuleNavigator::open);
    connect(&m_list, &RuleListPane::selectionChanged, this, &RulesPage::showSelection);
    connect(&m_shelves, &RuleShelves::changed, this, &RulesPage::refresh);
    connect(&m_sources, &RuleSourceCommands::packImported, this,
            [this] { m_navigator.open({.isOwn = true}); });
}

RulesPage::~RulesPage() = default;

void RulesPage::showEvent(QShowEvent *event)
{
    start();
    QWidget::showEvent(event);
}

void RulesPage::start()
{
    if (std::exchange(m_started, true))
        return;
    refresh();
    if (m_shelves.sizeOf({.isPinned = true}) > 0)
        m_navigator.open({.isPinned = true});
    else
        m_list.setShelf(m_navigator.shelf());
}

void RulesPage::rememberLayout() const
{
    if (m_started)
        m_workspace.preferences.setValue(columnsKey, m_ui->ruleColumns->saveState());
}

bool RulesPage::takeFile(const QString &path)
{
    static const QStringList prose = {u"md"_s, u"markdown"_s};
    if (!isRulePack(path) && !(isVisible() && prose.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)))
        return false;
    m_sources.importPack(path);
    return true;
}

void RulesPage::showRule(RuleId row)
{
    start();
    m_list.reveal(row);
}

void RulesPage::refresh()
{
    m_navigator.refresh();
    m_list.refresh();
    m_sources.updateActions();
}

void RulesPage::showSelection()
{
    constexpr qsizetype mostShown = 12;
    const QList<Rule> rules = m_commands.selectedRules(mostShown);
    m_ui->ruleView->setRules(rules);
    m_ui->ruleView->markWords(m_list.wordsToMark());
    m_commands.updateActions();
    m_ui->pinButton->setText(m_commands.areAllPinned() ? tr("Unpin") : tr("Pin"));
    const bool isBuiltIn = rules.size() == 1 && !rules.first().source.isOwn();
    m_ui->editRuleButton->setText(isBuiltIn ? tr("Make my version") : tr("Edit"));
    m_workspace.actions.action("rules.edit")
        ->setText(isBuiltIn ? tr("&Make My Version…") : tr("&Edit Rule…"));
    const qsizetype selected = m_list.selected().size();
    const QString count = tr("%Ln rule(s)", nullptr, int(m_list.count()));
    emit statusChanged(
        selected > mostShown
            ? tr("%1, %L2 selected, the first %3 shown").arg(count).arg(selected).arg(mostShown)
            : count);
}

} // namespace lorewright
