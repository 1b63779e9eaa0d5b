#include "services/EntryDraft.h"

#include "core/Unicode.h"

#include <QUuid>

namespace lorewright {

using namespace std::chrono_literals;

EntryDraft::EntryDraft(LibrarySession &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(350ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &EntryDraft::save);

    // Without this, one undo could take back an hour of writing.
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(2s);
    connect(&m_typingPause, &QTimer::timeout, this, &EntryDraft::commit);

    connect(&session, &LibrarySession::aboutToWrite, this, &EntryDraft::save);
    connect(&session, &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (changes.everything || !changes.books.isEmpty() || changes.entries.contains(m_id))
            reload();
    });
}

void EntryDraft::open(EntryId id)
{
    if (id == m_id)
        return;
    commit();
    m_id = id;
    reload();
}

void EntryDraft::reload()
{
    const auto stored = m_session.library().entries().get(m_id);
    m_entry = stored ? std::optional(stored->entry) : std::nullopt;
    for (const EditPointer &edit : std::as_const(m_edits)) {
        if (m_entry && edit->before.id == m_id)
            edit->patch.applyTo(*m_entry);
    }
    emit changed();
}

void EntryDraft::edit(const EntryPatch &patch, Pace pace)
{
    if (pace == Pace::Single || !patch.hasSameFields(m_typedFields))
        commit();
    if (!m_entry)
        return;
    if (pace == Pace::Typing && m_typingRun.isEmpty()) {
        m_typingRun = QUuid::createUuid().toString(QUuid::Id128);
        m_typedFields = patch;
    }

    // It replaces an edit of the same fields that has not been saved, which could otherwise overwrite it
    // later.
    const auto newest = std::find_if(m_edits.rbegin(), m_edits.rend(), [&](const EditPointer &edit) {
        return edit->before.id == m_id && edit->patch.overlaps(patch);
    });
    if (newest != m_edits.rend() && (*newest)->state != Edit::State::Submitted
        && (*newest)->patch.hasSameFields(patch)) {
        (*newest)->patch = patch;
        (*newest)->state = Edit::State::Open;
    } else {
        m_edits.append(std::make_shared<Edit>(Edit{*m_entry, patch, m_typingRun}));
    }
    ++m_editCount;
    patch.applyTo(*m_entry);

    if (pace == Pace::Single) {
        save();
    } else {
        m_typingPause.start();
        // Not restarted, or unbroken typing would never be saved.
        if (!m_saveTimer.isActive())
            m_saveTimer.start();
    }
    emit changed();
}

void EntryDraft::commit()
{
    save();
    m_typingRun.clear();
    m_typedFields = {};
}

Result<> EntryDraft::apply(Library &library, const Edit &edit)
{
    Entry after = edit.before;
    edit.patch.applyTo(after);
    const QString name = unicode::excerpt(after.displayName());
    return library.change({tr("Edit “%1”").arg(name), edit.mergeKey}, [&](Change &change) -> Result<> {
        LW_TRY(const StoredEntry stored, library.entries().get(after.id));
        // Another writer's changes to other fields are no obstacle.
        if (!edit.overwrite && EntryPatch::between(edit.before, stored.entry).overlaps(edit.patch))
            return failure(ErrorKind::Conflict,
                           tr("The same field of “%1” was changed elsewhere in the meantime.").arg(name));
        return change.updateEntries({{after.id, edit.patch}});
    });
}

void EntryDraft::save()
{
    m_saveTimer.stop();
    QList<EditPointer> due;
    for (const EditPointer &edit : std::as_const(m_edits)) {
        if (edit->state == Edit::State::Open) {
            edit->state = Edit::State::Submitted;
            due.append(edit);
        }
    }
    for (const EditPointer &edit : std::as_const(due)) {
        m_session.write(
            LibrarySession::Size::Small, this, [edit](Library &library) { return apply(library, *edit); },
            [this, edit](const Result<> &saved) {
                if (saved) {
                    m_edits.removeOne(edit);
                } else {
                    edit->state = saved.error().kind == ErrorKind::Conflict ? Edit::State::Conflicting
                                                                            : Edit::State::Failed;
                    edit->overwrite = false;
                    emit failed(saved.error());
                }
                emit changed();
            });
    }
}

QList<EntryEdit> EntryDraft::unsaved() const
{
    QList<EntryEdit> edits;
    for (const EditPointer &edit : m_edits)
        edits.append({edit->before.id, edit->patch});
    return edits;
}

bool EntryDraft::hasFailed() const
{
    return std::ranges::any_of(m_edits, [](const EditPointer &edit) { return edit->hasFailed(); });
}

void EntryDraft::retry()
{
    for (const EditPointer &edit : std::as_const(m_edits)) {
        if (edit->hasFailed()) {
            edit->overwrite = edit->state == Edit::State::Conflicting;
            edit->state = Edit::State::Open;
        }
    }
    save();
}

void EntryDraft::discardFailed()
{
    m_edits.removeIf([](const EditPointer &edit) { return edit->hasFailed(); });
    reload();
}

} // namespace lorewright
