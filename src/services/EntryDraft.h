#pragma once

#include "services/LibrarySession.h"

namespace lorewright {

/// The entry that is open in an editor, with the edits that have not reached the disk yet.
/// It saves them within half a second, and holds on to any that could not be saved.
class EntryDraft : public QObject
{
    Q_OBJECT

public:
    enum class Pace {
        Typing, ///< Joins the edits of the same field around it in one undo step.
        Single,
    };

    explicit EntryDraft(LibrarySession &session, QObject *parent = nullptr);

    /// Saves what is pending and turns to another entry, or to none.
    void open(EntryId id);
    /// As stored, with the unsaved edits laid over it.
    const std::optional<Entry> &entry() const { return m_entry; }

    /// None if no entry is open.
    EntryId openId() const { return m_entry ? m_id : EntryId(); }

    void edit(const EntryPatch &patch, Pace pace);
    /// Saves at once, and lets the next edit start a new undo step.
    void commit();

    /// Rises with every edit.
    qint64 editCount() const { return m_editCount; }
    QList<EntryEdit> unsaved() const;
    bool hasFailed() const;
    /// Tries the failed edits again, and lets those that met another writer's change overwrite it.
    void retry();
    void discardFailed();

signals:
    /// entry() or unsaved() has changed.
    void changed();
    void failed(const lorewright::Error &error);

private:
    struct Edit {
        enum class State { Open, Submitted, Failed, Conflicting };

        Entry before;
        EntryPatch patch;
        QString mergeKey;
        State state = State::Open;
        bool overwrite = false;

        bool hasFailed() const { return state == State::Failed || state == State::Conflicting; }
    };
    using EditPointer = std::shared_ptr<Edit>;

    static Result<> apply(Library &library, const Edit &edit);
    void save();
    void reload();

    LibrarySession &m_session;
    EntryId m_id;
    std::optional<Entry> m_entry;
    QList<EditPointer> m_edits;
    qint64 m_editCount = 0;
    EntryPatch m_typedFields;
    QString m_typingRun;
    QTimer m_saveTimer;
    QTimer m_typingPause;
};

} // namespace lorewright
