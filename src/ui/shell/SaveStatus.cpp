#include "ui/shell/SaveStatus.h"

namespace lorewright {

namespace {

constexpr auto topic = "unsaved"_L1;

} // namespace

SaveStatus::SaveStatus(Workspace &workspace)
    : m_workspace(workspace)
{
    setObjectName("saveStatus");
    connect(workspace.session.get(), &LibrarySession::busyChanged, this, &SaveStatus::refresh);
    connect(&workspace.draft, &EntryDraft::changed, this, &SaveStatus::refresh);
    connect(&workspace.draft, &EntryDraft::failed, this, &SaveStatus::reportFailure);
    refresh();
}

void SaveStatus::refresh()
{
    const bool unsaved = !m_workspace.draft.unsaved().isEmpty();
    if (!unsaved)
        m_workspace.notices.dismissProblem(topic);

    if (m_workspace.draft.hasFailed())
        setText(tr("Not saved"));
    else if (m_workspace.session->isWaitingForLock())
        setText(tr("Waiting for the library to be free…"));
    else
        setText(unsaved || m_workspace.session->isBusy() ? tr("Saving…") : tr("✓ All changes saved"));
}

void SaveStatus::reportFailure(const Error &error)
{
    EntryDraft *draft = &m_workspace.draft;
    m_workspace.notices.showProblem(
        {tr("Your edit is not saved. %1").arg(error.message),
         {{error.kind == ErrorKind::Conflict ? tr("Keep mine") : tr("Retry"), [draft] { draft->retry(); }},
          {tr("Discard my edit"), [draft] { draft->discardFailed(); }}},
         false},
        topic);
}

} // namespace lorewright
