#include "ui/shell/SaveStatus.h"

#include "lore/EntryValues.h"
#include "lore/FieldText.h"
#include "ui/shell/TextDialog.h"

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
    Notice notice = {
        tr("Your edit is not saved. %1").arg(error.message),
        {{error.kind == ErrorKind::Conflict ? tr("Keep mine") : tr("Retry"), [draft] { draft->retry(); }},
         {tr("Discard my edit"), [draft] { draft->discardFailed(); }}},
        false};
    if (error.kind == ErrorKind::Conflict) {
        notice.choices.prepend({tr("Show both"), [this, error] {
                                    reportFailure(error);
                                    showTextDialog(window(), tr("Both Sides"), bothSides());
                                }});
    }
    m_workspace.notices.showProblem(notice, topic);
}

QString SaveStatus::bothSides() const
{
    QMap<EntryId, std::pair<Entry, Entry>> sides;
    for (const EntryEdit &edit : m_workspace.draft.unsaved()) {
        if (!sides.contains(edit.entry)) {
            const Entry stored = m_workspace.shown(m_workspace.library().entries().get(edit.entry)).entry;
            sides.insert(edit.entry, {stored, stored});
        }
        edit.patch.applyTo(sides[edit.entry].first);
    }
    QStringList parts;
    for (const auto &[mine, theirs] : std::as_const(sides)) {
        for (const EntryField *field : noticeablyDifferingFields(mine, theirs)) {
            parts +=
                tr("%1, as it was changed elsewhere:\n%2").arg(fieldLabel(*field), fieldText(theirs, *field));
            parts += tr("%1, with your edit:\n%2").arg(fieldLabel(*field), fieldText(mine, *field));
        }
    }
    return parts.join(u"\n\n");
}

} // namespace lorewright
