#include "services/EntryDraft.h"

#include "core/Unicode.h"

namespace lorewright {

struct EntryDraft::FieldEdit final : Edit {
    Result<> apply(Library &library) const override
    {
        Entry after = before;
        patch.applyTo(after);
        const QString name = unicode::excerpt(after.displayName());
        return library.change(
            {EntryDraft::tr("Edit “%1”").arg(name), mergeKey}, [&](Change &change) -> Result<> {
                LW_TRY(const StoredEntry stored, library.entries().get(after.id));
                // Another writer's changes to other fields are no obstacle.
                if (!overwrite && EntryPatch::between(before, stored.entry).overlaps(patch))
                    return failure(
                        ErrorKind::Conflict,
                        EntryDraft::tr("The same field of “%1” was changed elsewhere in the meantime.")
                            .arg(name));
                return change.updateEntries({{after.id, patch}});
            });
    }

    Entry before;
    EntryPatch patch;
};

EntryDraft::EntryDraft(LibrarySession &session, QObject *parent)
    : Draft(session, parent)
{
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
    const auto stored = library().entries().get(m_id);
    m_entry = stored ? std::optional(stored->entry) : std::nullopt;
    for (const auto &edit : edits<FieldEdit>()) {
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
    m_typedFields = patch;

    // It replaces an edit of the same fields that has not been saved, which could otherwise overwrite it
    // later.
    std::shared_ptr<FieldEdit> edit;
    for (const auto &earlier : edits<FieldEdit>()) {
        if (earlier->before.id == m_id && earlier->patch.overlaps(patch))
            edit = earlier;
    }
    if (!edit || edit->state == Edit::State::Submitted || !edit->patch.hasSameFields(patch)) {
        edit = std::make_shared<FieldEdit>();
        edit->before = *m_entry;
    }
    edit->patch = patch;
    patch.applyTo(*m_entry);
    submit(edit, pace);
}

QList<EntryEdit> EntryDraft::unsaved() const
{
    QList<EntryEdit> all;
    for (const auto &edit : edits<FieldEdit>())
        all.append({edit->before.id, edit->patch});
    return all;
}

} // namespace lorewright
