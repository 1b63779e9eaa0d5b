#include "ui/assistant/ReviewPane.h"

#include "ui_ReviewPane.h"

#include "agent/Agent.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "services/review/BibleSteps.h"
#include "services/review/Proposing.h"
#include "storage/ProposalStore.h"
#include "ui/assistant/ProposalDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QShortcut>

namespace lorewright {

namespace {

QString summaryOf(const Library &library, const Proposal &proposal)
{
    QStringList fields;
    const auto *entry = std::get_if<EntryChange>(&proposal.change);
    if (entry && entry->before && entry->after)
        std::ranges::transform(differencesOf(*entry), std::back_inserter(fields), &FieldDifference::label);
    if (const auto *bible = std::get_if<BibleChange>(&proposal.change); bible && bible->steps.size() == 1) {
        if (const auto *set = std::get_if<PropertyOperation>(&bible->steps.first().operation))
            std::ranges::transform(set->data.keys(), std::back_inserter(fields), captionOf);
    }
    const QString title = shownTitleOf(library, proposal);
    return fields.isEmpty() ? title : ReviewPane::tr("%1: %2").arg(title, fields.join(u", "));
}

/// Libraries store the assistant's name in English.
QString authorOf(const Proposal &proposal)
{
    return proposal.author == Agent::author ? ReviewPane::tr("Assistant") : proposal.author;
}

QStringList firstOf(const QStringList &lines)
{
    constexpr int most = 5;
    return lines.size() <= most
               ? lines
               : lines.first(most) << ReviewPane::tr("and %L1 more").arg(lines.size() - most);
}

/// Names need not be unique.
QString urisOf(const Proposal &proposal)
{
    QStringList uris;
    if (const auto *bible = std::get_if<BibleChange>(&proposal.change))
        std::ranges::transform(bible_steps::subjectsOf(*bible), std::back_inserter(uris), &ResourceUri::text);
    uris.removeDuplicates();
    return firstOf(uris).join(u", ");
}

} // namespace

ReviewPane::ReviewPane(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ReviewPane>())
    , m_workspace(workspace)
{
    using enum Reviewing::Conflicts;
    m_ui->setupUi(this);
    m_ui->reviewSplitter->setSizes({300, 400});
    setFocusProxy(m_ui->proposals);
    m_ui->proposals->setUp({{tr("Proposal")}, {tr("From"), 20}},
                           [this](int row, int column, int role) { return cell(row, column, role); });
    m_ui->proposals->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_ui->proposals->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ReviewPane::inspect);
    connect(m_ui->acceptProposal, &QPushButton::clicked, this,
            [this] { accept(selected(), m_showsConflict ? Overwrite : Refuse); });
    connect(m_ui->rejectProposal, &QPushButton::clicked, this, [this] { reject(selected()); });
    connect(m_ui->acceptAllProposals, &QPushButton::clicked, this, [this] { accept(m_proposals, Refuse); });
    connect(m_ui->rejectAllProposals, &QPushButton::clicked, this, [this] { reject(m_proposals); });
    connect(m_ui->editProposal, &QPushButton::clicked, this, &ReviewPane::edit);
    connect(m_ui->proposals, &RowsView::rowActivated, m_ui->editProposal, &QPushButton::click);
    const auto addKey = [this](QPushButton *button, const QKeySequence &key) {
        new QShortcut(key, this, button, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
        button->setToolTip(key.toString(QKeySequence::NativeText));
    };
    addKey(m_ui->acceptProposal, Qt::CTRL | Qt::Key_Return);
    addKey(m_ui->rejectProposal, Qt::Key_Delete);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

ReviewPane::~ReviewPane() = default;

void ReviewPane::showInDialog(Workspace &workspace, const QSet<ProposalId> &only, QWidget *parent,
                              const QString &notes)
{
    auto *dialog = new QDialog(parent);
    auto *pane = new ReviewPane(workspace, dialog);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    pane->m_ui->reviewButtons->layout()->addWidget(buttons);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto *heading = new QLabel(dialog);
    heading->setObjectName("reviewNotes");
    heading->setProperty("look", u"warning"_s);
    heading->setTextFormat(Qt::PlainText);
    heading->setWordWrap(true);
    heading->setText(notes);
    heading->setVisible(!notes.isEmpty());
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(heading);
    layout->addWidget(pane, 1);
    setUpDialog(dialog, buttons);
    dialog->setWindowTitle(tr("Review"));
    dialog->resize(780, 640);
    connect(pane, &ReviewPane::emptied, dialog, &QDialog::close);
    dialog->addActions({workspace.actions.action("edit.undo"), workspace.actions.action("edit.redo")});
    pane->m_only = only;
    dialog->show();
}

void ReviewPane::showEvent(QShowEvent *event)
{
    reload();
    QWidget::showEvent(event);
}

QVariant ReviewPane::cell(int row, int column, int role) const
{
    if (row >= m_proposals.size())
        return {};
    const Proposal &proposal = m_proposals[row];
    if (role == Qt::DisplayRole)
        return column == 0 ? summaryOf(m_workspace.library(), proposal) : authorOf(proposal);
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            (QStringList{shownTitleOf(m_workspace.library(), proposal)} + warningsOf(proposal)).join(u'\n'));
    if (role == Qt::DecorationRole && column == 0)
        return warningsOf(proposal).isEmpty()
                   ? themedIcon(std::holds_alternative<EntryChange>(proposal.change) ? "book"_L1
                                                                                     : "resource"_L1,
                                Color::Secondary)
                   : themedIcon("warning"_L1, Color::Warning);
    return {};
}

QList<Proposal> ReviewPane::selected() const
{
    QList<Proposal> some;
    for (const int row : m_ui->proposals->selectedRows()) {
        if (row < m_proposals.size())
            some.append(m_proposals[row]);
    }
    return some;
}

void ReviewPane::reload()
{
    QList<Proposal> pending = m_workspace.shown(m_workspace.library().proposals().pending());
    pending.removeIf([this](const Proposal &each) { return !m_only.isEmpty() && !m_only.contains(each.id); });
    const ProposalId current = m_proposals.value(std::max(0, m_ui->proposals->currentRow())).id;
    const bool hasGrown = !m_proposals.isEmpty() && pending.size() > m_proposals.size()
                          && pending.last().id > m_proposals.last().id;
    if (std::exchange(m_proposals, pending) != pending) {
        m_ui->proposals->setRowCount(int(pending.size()));
        // They are in the order of their ids. Those before it may have gone with it.
        const qsizetype next =
            std::ranges::lower_bound(pending, current, {}, &Proposal::id) - pending.begin();
        if (pending.isEmpty())
            emit emptied();
        else
            m_ui->proposals->setCurrentRow(int(std::min(next, pending.size() - 1)));
    }
    // It is shown but not selected, or Accept would change its meaning under the author's hand.
    if (hasGrown && !m_ui->proposals->underMouse())
        m_ui->proposals->scrollToBottom();
    m_ui->nothingToReview->setVisible(pending.isEmpty());
    m_ui->reviewSplitter->setVisible(!pending.isEmpty());
    m_ui->reviewButtons->setVisible(!pending.isEmpty());
    countWarnings();
    inspect();
    m_workspace.lookUps.runLatest(
        m_findingConflicts, this,
        [pending](Library &library, const Progress &) {
            return Result<QSet<ProposalId>>(Reviewing(library).conflictingAmong(pending));
        },
        [this](const Result<QSet<ProposalId>> &found) {
            m_conflicting = found.value_or(QSet<ProposalId>());
            m_ui->proposals->refresh();
            countWarnings();
        });
}

QStringList ReviewPane::warningsOf(const Proposal &proposal) const
{
    return m_conflicting.contains(proposal.id)
               ? QStringList{tr("This has been changed since it was proposed.")} + proposal.warnings
               : proposal.warnings;
}

void ReviewPane::countWarnings()
{
    const auto warned = int(std::ranges::count_if(
        m_proposals, [this](const Proposal &each) { return !warningsOf(each).isEmpty(); }));
    m_ui->acceptAllProposals->setText(warned > 0 ? tr("Accept all (%Ln with warnings)", nullptr, warned)
                                                 : tr("Accept all"));
}

void ReviewPane::inspect()
{
    const QList<Proposal> some = selected();
    m_inspecting.request_stop();
    // One is accepted only once it has been shown.
    if (some.size() != 1 || m_shown != some.first()) {
        m_shown.reset();
        if (m_ui->acceptProposal->hasFocus())
            m_ui->proposals->setFocus();
        m_showsConflict = false;
        m_ui->acceptProposal->setText(some.size() > 1 ? tr("Accept %L1").arg(some.size()) : tr("Accept"));
        m_ui->acceptProposal->setEnabled(some.size() > 1);
    }
    m_ui->rejectProposal->setText(some.size() > 1 ? tr("Reject %L1").arg(some.size()) : tr("Reject"));
    m_ui->rejectProposal->setEnabled(!some.isEmpty());
    m_ui->editProposal->setEnabled(some.size() == 1 && !Reviewing::textsOf(some.first()).isEmpty());
    if (some.size() != 1) {
        m_ui->proposalHeading->setText(tr("%Ln proposal(s) selected.", nullptr, int(some.size())));
        QList<DifferenceView::Section> sections;
        for (const Proposal &proposal : some) {
            if (const QStringList warnings = warningsOf(proposal); !warnings.isEmpty())
                sections.append(DifferenceView::Section::plain(summaryOf(m_workspace.library(), proposal),
                                                               warnings.join(u'\n')));
        }
        showWarnings(sections.isEmpty() ? QStringList()
                                        : QStringList{tr("With warnings: %L1.").arg(sections.size())});
        m_ui->proposalDifferences->setSections(sections);
        return;
    }
    m_workspace.lookUps.runLatest(
        m_inspecting, this,
        [proposal = some.first()](Library &library, const Progress &) {
            return Reviewing(library).inspect(proposal);
        },
        [this, proposal = some.first()](const Result<Reviewing::Inspection> &found) {
            showInspection(proposal,
                           found ? *found : Reviewing::Inspection{.obstacle = found.error().message});
        });
}

void ReviewPane::showWarnings(const QStringList &warnings)
{
    m_ui->proposalWarnings->setText(firstOf(warnings).join(u'\n'));
    m_ui->proposalWarnings->setToolTip(plainToolTip(warnings.join(u'\n')));
    m_ui->proposalWarnings->setVisible(!warnings.isEmpty());
}

void ReviewPane::showInspection(const Proposal &proposal, const Reviewing::Inspection &inspection)
{
    QStringList heading = {inspection.place, urisOf(proposal), proposal.reason.simplified().left(400)};
    QStringList warnings = proposal.warnings;
    QStringList needs;
    for (const Proposal &base : inspection.needs) {
        needs.append(shownTitleOf(m_workspace.library(), base));
        for (const QString &warning : base.warnings)
            warnings.append(tr("%1: %2").arg(needs.last(), warning));
    }
    if (!needs.isEmpty())
        heading.append(
            tr("It builds on others, which are accepted with it: %1.").arg(firstOf(needs).join(u"; ")));
    heading.removeAll(QString());
    m_ui->proposalHeading->setText(heading.join(u" · "));

    QList<DifferenceView::Section> sections = {
        {shownTitleOf(m_workspace.library(), proposal), inspection.differences}};
    m_showsConflict = !inspection.conflicts.isEmpty();
    if (m_showsConflict) {
        warnings.prepend(
            tr("This has been changed since it was proposed. Accepting it overwrites that change."));
        sections.append({tr("Changed in the meantime"), inspection.conflicts});
    }
    if (!inspection.obstacle.isEmpty())
        warnings.prepend(tr("It cannot be accepted. %1").arg(inspection.obstacle));
    showWarnings(warnings);
    // Writing the same again would scroll it to the top.
    QStringList texts;
    for (const FieldDifference &field : inspection.differences + inspection.conflicts)
        texts += {field.before, field.after};
    if (const bool isNew = std::exchange(m_shown, proposal) != proposal;
        std::exchange(m_shownTexts, texts) != texts || isNew)
        m_ui->proposalDifferences->setSections(sections);
    m_ui->acceptProposal->setText(m_showsConflict ? tr("Accept anyway") : tr("Accept"));
    m_ui->acceptProposal->setEnabled(inspection.obstacle.isEmpty());
}

void ReviewPane::accept(const QList<Proposal> &proposals, Reviewing::Conflicts conflicts)
{
    // The pane's window may close with the last of them.
    m_workspace.write(
        proposals.size(), &m_workspace.navigation,
        [=](Library &library) { return Reviewing(library).accept(proposals, conflicts); },
        [&workspace = m_workspace](const QList<Proposal> &accepted) {
            workspace.offerUndo(tr("Accepted %Ln proposal(s).", nullptr, int(accepted.size())));
        });
}

void ReviewPane::reject(const QList<Proposal> &proposals)
{
    QList<ProposalId> ids;
    std::ranges::transform(proposals, std::back_inserter(ids), &Proposal::id);
    m_workspace.write(
        ids.size(), &m_workspace.navigation,
        [ids](Library &library) { return Reviewing(library).reject(ids); },
        [&workspace = m_workspace, asked = ids.size()](const QList<Proposal> &rejected) {
            workspace.offerUndo((rejected.size() > asked
                                     ? tr("Rejected %Ln proposal(s), with those that build on it.", nullptr,
                                          int(rejected.size()))
                                     : tr("Rejected %Ln proposal(s).", nullptr, int(rejected.size()))));
        });
}

void ReviewPane::edit()
{
    (new ProposalDialog(m_workspace, selected().value(0), this))->open();
}

} // namespace lorewright
