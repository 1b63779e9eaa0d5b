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
    for (Draft *draft : workspace.drafts()) {
        connect(draft, &Draft::changed, this, &SaveStatus::refresh);
        connect(draft, &Draft::failed, this,
                [this, draft](const Error &error) { reportFailure(draft, error); });
    }
    refresh();
}

void SaveStatus::refresh()
{
    const bool unsaved = m_workspace.hasUnsaved();
    if (!unsaved)
        m_workspace.notices.dismissProblem(topic);

    if (std::ranges::any_of(m_workspace.drafts(), &Draft::hasFailed))
        setText(tr("Not saved"));
    else if (m_workspace.session->isWaitingForLock())
        setText(tr("Waiting for the library to be free…"));
    else
        setText(unsaved || m_workspace.session->isBusy() ? tr("Saving…") : tr("✓ All changes saved"));
}

void SaveStatus::reportFailure(Draft *draft, const Error &error)
{
    Notice notice = {
        tr("Your edit is not saved. %1").arg(error.message),
        {{error.kind == ErrorKind::Conflict ? tr("Keep mine") : tr("Retry"), [draft] { draft->retry(); }},
         {tr("Discard my edit"), [draft] { draft->discardFailed(); }}},
        false};
    if (error.kind == ErrorKind::Conflict) {
        notice.choices.prepend({tr("Show both"), [this, draft, error] {
                                    reportFailure(draft, error);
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
    const auto add = [&parts](const QString &label, const QString &theirs, const QString &mine) {
        parts += tr("%1, as it was changed elsewhere:\n%2").arg(label, theirs);
        parts += tr("%1, with your edit:\n%2").arg(label, mine);
    };
    for (const auto &[mine, theirs] : std::as_const(sides)) {
        for (const EntryField *field : noticeablyDifferingFields(mine, theirs))
            add(fieldLabel(*field), fieldText(theirs, *field), fieldText(mine, *field));
    }
    for (const PropertyOperation &edit : m_workspace.resourceDraft.unsaved()) {
        const DirectiveElement stored =
            m_workspace.library().resources().get(edit.uri).value_or(DirectiveElement());
        for (const auto &[name, value] : edit.data.asKeyValueRange())
            add(captionOf(name), stored.properties.value(name).readable(),
                value.value_or(PropertyValue()).readable());
    }
    return parts.join(u"\n\n");
}

} // namespace lorewright
