#include "ui/workbench/ReplayTab.h"

#include "ui_ReplayTab.h"

#include "services/BookNames.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/FlatDelegate.h"

namespace lorewright {

ReplayTab::ReplayTab(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ReplayTab>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    setUpLists();
    bindButton(m_ui->replayLoadButton, workspace.actions.action("bench.loadChat"));
    auto *others = new OtherBookMenu(workspace, OtherBookMenu::Past::Offered, this);
    m_ui->replayCompareButton->setMenu(others);
    connect(others, &OtherBookMenu::chosen, this, [this](const OtherBook &other) {
        m_other = other;
        m_ui->replayView->setCurrentIndex(Differences);
        run();
    });
    connect(m_ui->replayView, &QComboBox::currentIndexChanged, this, &ReplayTab::showView);
    connect(m_ui->timeline, &TimelineView::currentCellChanged, this, &ReplayTab::showView);
    connect(m_ui->timeline, &TimelineView::entryChosen, this,
            [this](const EntryLabel &entry) { emit entryChosen(entry.book, entry.id); });
    connect(&workspace.bench, &BenchRunner::resultChanged, this, [this] {
        m_isStale = true;
        if (isVisible())
            run();
    });
    showView();
}

ReplayTab::~ReplayTab()
{
    m_job.request_stop();
}

void ReplayTab::setUpLists()
{
    m_ui->neverFired->setUp({{}}, [this](int row, int, int role) -> QVariant {
        const EntryLabel &entry = m_outcome.replay->neverFired[row];
        if (role == FlatDelegate::NoteRole && entry.book != m_book)
            return shownNameOf(m_workspace.library(), entry.book, entry.bookName);
        return role == Qt::DisplayRole ? entry.name : QVariant();
    });
    m_ui->turnDifferences->setUp(
        {{tr("Turn"), 26}, {tr("Change"), 12}, {tr("Entry")}, {tr("Tokens of the turn"), 20}},
        std::bind_front(&ReplayTab::shiftData, this));
    for (const auto signal : {&RowsView::rowClicked, &RowsView::rowActivated}) {
        connect(m_ui->neverFired, signal, this, [this](int row) {
            const EntryLabel entry = m_outcome.replay->neverFired[row];
            emit entryChosen(entry.book, entry.id);
        });
        connect(m_ui->turnDifferences, signal, this,
                [this](int row) { emit entryChosen(m_shifts[row].entry.book, m_shifts[row].entry.id); });
    }
}

QVariant ReplayTab::shiftData(int row, int column, int role) const
{
    const Shift &shift = m_shifts[row];
    if (role == FlatDelegate::InkRole && column == 1)
        return int(shift.gained ? Color::Success : Color::Danger);
    if (role != Qt::DisplayRole || !m_outcome.differences)
        return {};
    const TurnDifference &turn = m_outcome.differences->at(shift.difference);
    if (column == 1 || column == 2)
        return column == 2 ? shift.entry.name : (shift.gained ? tr("Gains") : tr("Loses"));
    if (row > 0 && m_shifts[row - 1].difference == shift.difference)
        return {};
    return column == 0 ? tr("%L1, after message %L2").arg(turn.turn + 1).arg(turn.messages)
                       : tr("%L1 → %L2").arg(turn.tokensBefore).arg(turn.tokensAfter);
}

void ReplayTab::showEvent(QShowEvent *event)
{
    if (m_isStale)
        run();
    QWidget::showEvent(event);
}

void ReplayTab::run()
{
    m_isStale = false;
    if (std::exchange(m_book, m_workspace.bench.openBook()) != m_workspace.bench.openBook())
        m_other.reset();
    m_ui->replaySummary->setText(tr("Replaying…"));
    const auto work = [scan = m_workspace.bench.lastScan(), book = m_book,
                       other = m_other](const Library &library, const Progress &progress) -> Result<Outcome> {
        LW_TRY(Replay replay, Replay::of(scan.setup, scan.turn, scan.seed, progress));
        Outcome outcome = {std::make_shared<const Replay>(std::move(replay))};
        if (other) {
            LW_TRY(Book before, other->load(library));
            LW_TRY(outcome.differences,
                   compareReplays(scan.setup, book, std::move(before), scan.turn, scan.seed, progress));
        }
        return outcome;
    };
    m_workspace.workbench.run(m_job, this, work, [this](Result<Outcome> outcome) {
        // Only the other book can fail, and the timeline does not need it.
        if (!outcome && std::exchange(m_other, std::nullopt))
            run();
        take(m_workspace.shown(std::move(outcome)));
    });
}

void ReplayTab::take(Outcome outcome)
{
    m_outcome = std::move(outcome);
    m_shifts.clear();
    const QList<TurnDifference> differences = m_outcome.differences.value_or(QList<TurnDifference>());
    for (int at = 0; at < differences.size(); ++at) {
        for (const EntryLabel &entry : differences[at].gained)
            m_shifts.append({at, entry, true});
        for (const EntryLabel &entry : differences[at].lost)
            m_shifts.append({at, entry, false});
    }
    const Replay &replay = *m_outcome.replay;
    m_ui->neverFired->setRowCount(int(replay.neverFired.size()));
    m_ui->turnDifferences->setRowCount(int(m_shifts.size()));
    m_ui->timeline->setReplay(m_outcome.replay);
    m_ui->replayView->setItemText(NeverFired, tr("Never fired (%L1)").arg(replay.neverFired.size()));

    qint64 tokens = 0;
    for (const Replay::Turn &turn : replay.turns)
        tokens += turn.tokens;
    m_ui->replaySummary->setText(tr("%Ln turn(s), ~%L1 tokens each", nullptr, int(replay.turns.size()))
                                     .arg(tokens / std::max<qsizetype>(1, replay.turns.size())));
    showView();
    emit replayed();
}

void ReplayTab::showView()
{
    const auto view = View(m_ui->replayView->currentIndex());
    QString instead;
    QString detail;
    if (view == Timeline) {
        detail = m_ui->timeline->describeCurrent();
        if (m_outcome.replay->tracks.isEmpty())
            instead =
                tr("No entry comes up in this chat. Load a chat log, or write messages in the test bench.");
    } else if (view == NeverFired) {
        detail = tr("These entries are on, and no turn of this chat gives them to the model.");
        if (m_outcome.replay->neverFired.isEmpty())
            instead = tr("Every entry that is on fires in this chat.");
    } else if (!m_other || !m_outcome.differences) {
        instead = tr("Under Compare with, choose an earlier state of this book, another book or a file.");
    } else {
        detail = tr("%Ln turn(s) gain or lose lore against %1.", nullptr, int(m_outcome.differences->size()))
                     .arg(m_other->name);
        if (m_shifts.isEmpty())
            instead = tr("Every turn gets the same entries as with %1.").arg(m_other->name);
    }
    m_ui->replayEmpty->setText(instead);
    m_ui->replayPages->setCurrentWidget(instead.isEmpty() ? m_ui->replayPages->widget(view)
                                                          : m_ui->replayEmpty);
    m_ui->replayDetail->setText(
        !instead.isEmpty() ? QString() : (detail.isEmpty() ? tr("Select a mark to see why.") : detail));
}

} // namespace lorewright
