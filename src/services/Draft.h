#pragma once

#include "services/LibrarySession.h"

namespace lorewright {

/// The edits in an editor that have not reached the disk yet. It saves them within half a second, and holds
/// on to any that could not be saved.
class Draft : public QObject
{
    Q_OBJECT

public:
    enum class Pace {
        Typing, ///< Joins the edits of the same field around it in one undo step.
        Single,
    };

    /// Saves at once, and lets the next edit start a new undo step.
    void commit();
    /// Rises with every edit.
    qint64 editCount() const { return m_editCount; }

    bool hasUnsaved() const { return !m_edits.isEmpty(); }
    bool hasFailed() const;
    /// Tries the failed edits again, and lets those that met another writer's change overwrite it.
    void retry();
    void discardFailed();

signals:
    /// What is open, or what is unsaved, has changed.
    void changed();
    void failed(const lorewright::Error &error);

protected:
    struct Edit {
        enum class State { Open, Submitted, Failed, Conflicting };

        Edit() = default;
        virtual ~Edit() = default;
        Q_DISABLE_COPY_MOVE(Edit)

        virtual Result<> apply(Library &library) const = 0;
        bool hasFailed() const { return state == State::Failed || state == State::Conflicting; }

        QString mergeKey;
        State state = State::Open;
        bool overwrite = false;
    };

    Draft(LibrarySession &session, QObject *parent);

    const Library &library() const { return m_session.library(); }
    /// Reads what is open anew, and lays the unsaved edits over it.
    virtual void reload() = 0;

    /// The oldest first.
    template<class Own>
    QList<std::shared_ptr<Own>> edits() const
    {
        QList<std::shared_ptr<Own>> all;
        for (const std::shared_ptr<Edit> &edit : m_edits)
            all.append(std::static_pointer_cast<Own>(edit));
        return all;
    }
    /// Queues a new edit, or one from edits() that has been given a newer value.
    void submit(const std::shared_ptr<Edit> &edit, Pace pace);

private:
    void save();

    LibrarySession &m_session;
    QList<std::shared_ptr<Edit>> m_edits;
    qint64 m_editCount = 0;
    QString m_typingRun;
    QTimer m_saveTimer;
    QTimer m_typingPause;
};

} // namespace lorewright
