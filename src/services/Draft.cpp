#include "services/Draft.h"

#include <QUuid>

namespace lorewright {

using namespace std::chrono_literals;

Draft::Draft(LibrarySession &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(350ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &Draft::save);

    // Without this, one undo could take back an hour of writing.
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(2s);
    connect(&m_typingPause, &QTimer::timeout, this, &Draft::commit);

    connect(&session, &LibrarySession::aboutToWrite, this, &Draft::save);
}

void Draft::submit(const std::shared_ptr<Edit> &edit, Pace pace)
{
    if (pace == Pace::Typing && m_typingRun.isEmpty())
        m_typingRun = QUuid::createUuid().toString(QUuid::Id128);
    edit->state = Edit::State::Open;
    if (!m_edits.contains(edit)) {
        edit->mergeKey = m_typingRun;
        m_edits.append(edit);
    }
    ++m_editCount;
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

void Draft::commit()
{
    save();
    m_typingRun.clear();
}

void Draft::save()
{
    m_saveTimer.stop();
    QList<std::shared_ptr<Edit>> due;
    for (const std::shared_ptr<Edit> &edit : std::as_const(m_edits)) {
        if (edit->state == Edit::State::Open) {
            edit->state = Edit::State::Submitted;
            due.append(edit);
        }
    }
    for (const std::shared_ptr<Edit> &edit : std::as_const(due)) {
        m_session.write(
            LibrarySession::Size::Small, this, [edit](Library &library) { return edit->apply(library); },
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

bool Draft::hasFailed() const
{
    return std::ranges::any_of(m_edits, &Edit::hasFailed);
}

void Draft::retry()
{
    for (const std::shared_ptr<Edit> &edit : std::as_const(m_edits)) {
        if (edit->hasFailed()) {
            edit->overwrite = edit->state == Edit::State::Conflicting;
            edit->state = Edit::State::Open;
        }
    }
    save();
}

void Draft::discardFailed()
{
    m_edits.removeIf(std::mem_fn(&Edit::hasFailed));
    reload();
}

} // namespace lorewright
