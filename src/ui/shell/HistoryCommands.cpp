#include "ui/shell/HistoryCommands.h"

#include "ui/widgets/Painting.h"

namespace lorewright {

namespace {

constexpr auto historyTopic = "history"_L1;

} // namespace

HistoryCommands::HistoryCommands(Workspace &workspace)
    : m_workspace(workspace)
{
    workspace.actions.handle("edit.undo", this, &HistoryCommands::undo);
    workspace.actions.handle("edit.redo", this, [this] { replay(Direction::Redo); });
    connect(workspace.session.get(), &LibrarySession::changed, this, [this] {
        // What the toast offered to undo is no longer the last step.
        m_workspace.notices.dismissToast();
        m_workspace.takeBackBenchChange = {};
        m_workspace.notices.dismissProblem(historyTopic);
        m_workspace.notices.dismissProblem({});
        updateActions();
    });
    for (const Draft *draft : workspace.drafts()) {
        connect(draft, &Draft::changed, this, [this] {
            if (m_workspace.hasUnsaved())
                m_workspace.actions.setEnabled({"edit.undo"}, true);
        });
    }
    updateActions();
}

void HistoryCommands::updateActions()
{
    const ChangeLog &log = m_workspace.library().log();
    const auto undo = m_workspace.shown(log.nextUndo());
    const auto redo = m_workspace.shown(log.nextRedo());
    m_workspace.actions.action("edit.undo")
        ->setText(undo ? tr("&Undo %1").arg(plainMenuText(undo->label)) : tr("&Undo"));
    m_workspace.actions.action("edit.redo")
        ->setText(redo ? tr("&Redo %1").arg(plainMenuText(redo->label)) : tr("&Redo"));
    m_workspace.actions.setEnabled({"edit.undo"}, undo.has_value());
    m_workspace.actions.setEnabled({"edit.redo"}, redo.has_value());
}

void HistoryCommands::undo()
{
    m_workspace.commitDrafts();
    if (const auto takeBack = std::exchange(m_workspace.takeBackBenchChange, {})) {
        takeBack();
        m_workspace.notices.showToast({tr("The test bench is as it was before.")});
        updateActions();
        return;
    }
    const auto step = m_workspace.shown(m_workspace.library().log().nextUndo());
    if (!step || !step->fromFile || m_workspace.session->isBusy()) {
        replay(Direction::Undo);
        return;
    }
    // It slipped in between the author's own steps, and undoing it would take someone else's work out of the
    // file.
    const auto skipAndUndo = [this, id = step->id] {
        m_workspace.write(
            1, this, [id](Library &library) { return library.skip(id); },
            [this] {
                updateActions();
                undo();
            });
    };
    m_workspace.notices.showProblem(
        {tr("The last step, “%1”, came from a linked file. Undoing it changes the file too.")
             .arg(step->label),
         {{tr("Keep it, and undo the step before"), skipAndUndo},
          {tr("Undo it"), [this] { replay(Direction::Undo); }}}},
        historyTopic);
}

void HistoryCommands::replay(Direction direction)
{
    const bool undoing = direction == Direction::Undo;
    m_workspace.commitDrafts();
    const ChangeLog &log = m_workspace.library().log();
    const auto next = m_workspace.shown(undoing ? log.nextUndo() : log.nextRedo());
    const qint64 rows = next ? log.sizeOf(next->id).value_or(0) : 0;

    m_workspace.session->write(
        LibrarySession::sizeFor(rows), this,
        [undoing](Library &library) { return undoing ? library.undo() : library.redo(); },
        [this, direction, undoing](const Result<ReplayedStep> &step) {
            if (step) {
                emit replayed(*step);
                m_workspace.notices.showToast(
                    {(undoing ? tr("Undone: %1") : tr("Redone: %1")).arg(step->label)});
            } else if (step.error().kind == ErrorKind::Conflict) {
                offerToSkip(step.error(), direction);
            } else if (step.error().kind != ErrorKind::NotFound) {
                m_workspace.notices.showError(step.error());
            }
        });
}

void HistoryCommands::offerToSkip(const Error &error, Direction direction)
{
    const ChangeLog &log = m_workspace.library().log();
    const auto step = m_workspace.shown(direction == Direction::Undo ? log.nextUndo() : log.nextRedo());
    const auto skip = [this, id = step.value_or(Step()).id] {
        m_workspace.write(
            1, this, [id](Library &library) { return library.skip(id); }, [this] { updateActions(); });
    };
    m_workspace.notices.showProblem({error.message, {{tr("Skip this step"), skip}}}, historyTopic);
}

} // namespace lorewright
