#include "ui/workbench/ProblemsTab.h"

#include "ui_ProblemsTab.h"

#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/workbench/FixDialog.h"
#include "ui/workbench/Fixing.h"

#include <QScrollBar>

namespace lorewright {

using Kind = ProblemModel::Node::Kind;

ProblemsTab::ProblemsTab(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ProblemsTab>())
    , m_workspace(workspace)
    , m_model(new ProblemModel(this))
{
    m_ui->setupUi(this);
    QTreeView *view = m_ui->problems;
    view->setModel(m_model);
    view->setItemDelegate(new FlatDelegate(9, Color::Selection, this));
    view->viewport()->setAttribute(Qt::WA_Hover);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsTab::showCurrent);
    connect(view, &QTreeView::clicked, this, &ProblemsTab::jumpTo);
    connect(view, &QTreeView::activated, this, &ProblemsTab::jumpTo);
    connect(view, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_unfolded.insert(m_model->keyOf(index)); });
    connect(view, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_unfolded.remove(m_model->keyOf(index)); });
    connect(m_ui->fixAllButton, &QToolButton::clicked, this, [this] { preview(safelyFixable()); });
    connect(&workspace.workbench, &Workbench::checked, this, &ProblemsTab::refresh);
    refresh();
}

ProblemsTab::~ProblemsTab() = default;

void ProblemsTab::refresh()
{
    QTreeView *view = m_ui->problems;
    const QString current = m_model->keyOf(view->currentIndex());
    const QString holder = m_model->keyOf(view->currentIndex().parent());
    const int row = std::max(0, view->currentIndex().row());
    const int scrolled = view->verticalScrollBar()->value();
    m_model->setFindings(m_workspace.workbench.findings());

    if (!view->currentIndex().isValid()) {
        // Once a finding is mended, the next one takes its place.
        QModelIndex same;
        QModelIndex parent;
        for (const QModelIndex &index : m_model->allIndexes()) {
            const bool isLeaf = m_model->nodeAt(index).kind == Kind::Finding;
            const QString key = isLeaf && index.parent() != parent && index.parent().isValid()
                                    ? QString()
                                    : m_model->keyOf(index);
            if (!isLeaf && m_unfolded.contains(key))
                view->expand(index);
            parent = key == holder ? index : parent;
            same = key == current ? index : same;
        }
        view->setCurrentIndex(
            same.isValid() ? same : m_model->index(std::min(row, m_model->rowCount(parent) - 1), 0, parent));
        view->verticalScrollBar()->setValue(scrolled);
    }
    showCounts();
    showCurrent();
}

void ProblemsTab::showCounts()
{
    std::array<int, 3> counts = {};
    for (const Finding &finding : m_model->findings())
        counts[size_t(finding.level())] += int(!finding.muted);
    const auto [errors, warnings, notes] = counts;
    m_ui->problemCount->setText(tr("%1, %2, %3")
                                    .arg(tr("%Ln error(s)", nullptr, errors),
                                         tr("%Ln warning(s)", nullptr, warnings),
                                         tr("%Ln note(s)", nullptr, notes)));
    m_ui->fixAllButton->setVisible(!safelyFixable().isEmpty());
    emit titleChanged(errors + warnings > 0 ? tr("Problems (%L1)").arg(errors + warnings) : tr("Problems"));
}

QList<Finding> ProblemsTab::safelyFixable() const
{
    QList<Finding> findings;
    std::ranges::copy_if(m_model->findings(), std::back_inserter(findings), [](const Finding &finding) {
        return !finding.muted && !finding.fixes.isEmpty() && !finding.fixes.first().changesMeaning;
    });
    return findings;
}

void ProblemsTab::showCurrent()
{
    const ProblemModel::Node &node = m_model->nodeAt(m_ui->problems->currentIndex());
    QString title;
    QString message;
    QString why;
    QList<Notice::Choice> choices;
    if (node.kind == Kind::Root) {
        title = m_workspace.workbench.graph() ? tr("No problems") : tr("Checking…");
        why = tr("The book is checked as you edit it, under the test bench’s settings.");
    } else if (node.kind == Kind::Notes || node.kind == Kind::Muted) {
        title = m_ui->problems->currentIndex().data().toString();
        why = node.kind == Kind::Notes
                  ? tr("These are worth knowing, and often intended. Unfold them to read more.")
                  : tr("These are not counted, and the command line leaves them out.");
    } else {
        const Finding &first = m_model->findings()[node.findings.first()];
        title = checkTitle(first.check);
        message = node.kind == Kind::Finding ? first.sentence() : QString();
        why = whyItMatters(first.check);
        choices = fixChoices(node.findings) + muteChoices(node.findings);
    }
    m_ui->problemTitle->setText(title);
    m_ui->problemMessage->setText(message);
    m_ui->problemMessage->setVisible(!message.isEmpty());
    m_ui->problemWhy->setText(why);
    setLinkButtons(m_ui->problemChoices, choices);
}

QList<Notice::Choice> ProblemsTab::fixChoices(const QList<int> &findings)
{
    QList<Finding> fixable;
    for (const int at : findings) {
        if (!m_model->findings()[at].fixes.isEmpty())
            fixable.append(m_model->findings()[at]);
    }
    QList<Notice::Choice> choices;
    if (findings.size() > 1 && !fixable.isEmpty())
        return {{tr("Preview %Ln fix(es)…", nullptr, int(fixable.size())),
                 [this, fixable] { preview(fixable); }}};
    for (const Fix &fix : fixable.value(0).fixes) {
        Finding with = fixable.first();
        with.fixes = {fix};
        choices.append({tr("%1…").arg(fix.label), [this, with] { preview({with}); }});
    }
    return choices;
}

QList<Notice::Choice> ProblemsTab::muteChoices(const QList<int> &findings)
{
    const Finding &first = m_model->findings()[findings.first()];
    const BookInfo &book = m_workspace.workbench.graph()->book().info();
    const auto choice = [this, id = book.id](const QString &text, const QList<Fix> &fixes) {
        return Notice::Choice{text,
                              [=, this] { applyFixes(m_workspace, this, fixes.first().label, id, fixes); }};
    };
    if (first.muted) {
        QList<Fix> fixes;
        for (const int at : findings)
            fixes.append(unmuting(first.check, m_model->findings()[at].entry.value_or(EntryLabel()).id));
        return {
            choice(isMuted(first.check, book, nullptr) ? tr("Unmute the whole check") : tr("Unmute"), fixes)};
    }
    QList<Notice::Choice> choices;
    if (findings.size() == 1 && first.entry)
        choices.append(choice(tr("Mute for this entry"), {muting(first.check, first.entry->id)}));
    return choices << choice(tr("Mute for the whole book"), {muting(first.check, {})});
}

void ProblemsTab::jumpTo(const QModelIndex &index)
{
    const ProblemModel::Node &node = m_model->nodeAt(index);
    if (node.kind != Kind::Finding)
        return;
    if (const Finding &finding = m_model->findings()[node.findings.first()]; finding.entry)
        emit fieldChosen(finding.entry->book, finding.entry->id, finding.field);
}

void ProblemsTab::preview(const QList<Finding> &findings)
{
    (new FixDialog(m_workspace, m_workspace.workbench.graph(), findings, this))->open();
}

} // namespace lorewright
