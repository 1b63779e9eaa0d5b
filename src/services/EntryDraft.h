#pragma once

#include "services/Draft.h"

namespace lorewright {

/// The entry that is open in an editor.
class EntryDraft : public Draft
{
    Q_OBJECT

public:
    explicit EntryDraft(LibrarySession &session, QObject *parent = nullptr);

    /// Saves what is pending and turns to another entry, or to none.
    void open(EntryId id);
    /// As stored, with the unsaved edits laid over it.
    const std::optional<Entry> &entry() const { return m_entry; }
    /// None if no entry is open.
    EntryId openId() const { return m_entry ? m_id : EntryId(); }

    void edit(const EntryPatch &patch, Pace pace);
    QList<EntryEdit> unsaved() const;

private:
    struct FieldEdit;

    void reload() override;

    EntryId m_id;
    std::optional<Entry> m_entry;
    EntryPatch m_typedFields;
};

} // namespace lorewright
