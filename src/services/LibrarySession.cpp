#include "services/LibrarySession.h"

#include "services/Discarding.h"
#include "storage/Backups.h"

#include <QDeadlineTimer>

namespace lorewright {

using namespace std::chrono_literals;

Result<std::unique_ptr<LibrarySession>> LibrarySession::open(const QString &path, const QString &clientId)
{
    LW_TRY(auto library, Library::open(path, {.clientId = clientId, .interactive = true}));
    LW_TRY(const qint64 position, library->log().position());
    return std::unique_ptr<LibrarySession>(new LibrarySession(std::move(library), clientId, position));
}

LibrarySession::LibrarySession(std::unique_ptr<Library> library, const QString &clientId, qint64 logPosition)
    : m_library(std::move(library))
    , m_logPosition(logPosition)
    , m_matcher(u"matching"_s, m_library->path(), clientId)
    , m_jobs(u"jobs"_s, m_library->path(), clientId)
    , m_largeWrites(u"large writes"_s, m_library->path(), clientId)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(80ms);
    connect(&m_retry, &QTimer::timeout, this, &LibrarySession::pump);

    connect(&m_watch, &QTimer::timeout, this, &LibrarySession::noticeOtherWriters);
    m_watch.start(400ms);

    m_housekeeping.setSingleShot(true);
    connect(&m_housekeeping, &QTimer::timeout, this, &LibrarySession::keepHouse);
    m_housekeeping.start(20s);
}

LibrarySession::~LibrarySession()
{
    m_matcher.finishWith([this](Library &) { discardInBackground(std::move(m_cache)); });
}

void LibrarySession::enqueue(Write write)
{
    emit aboutToWrite();
    m_writes.push_back(std::move(write));
    if (!m_retry.isActive())
        pump();
    emit busyChanged();
}

void LibrarySession::pump()
{
    if (m_writing)
        return;
    m_writing = true;
    while (!m_writes.empty()) {
        const Write &next = m_writes.front();
        if (next.size == Size::Large) {
            m_largeWrites.run(
                this, [work = next.work](Library &library, const Progress &) { return work(library); },
                [this](const Result<> &status) {
                    const bool finished = finishFirstWrite(status);
                    m_writing = false;
                    if (finished)
                        pump();
                    else
                        emit busyChanged();
                });
            return;
        }
        if (!finishFirstWrite(next.work(*m_library)))
            break;
    }
    m_writing = false;
    emit busyChanged();
}

void LibrarySession::finishWrites()
{
    for (const QDeadlineTimer patience(1s); isWaitingForLock() && !patience.hasExpired();) {
        m_retry.stop();
        pump();
    }
}

bool LibrarySession::finishFirstWrite(const Result<> &status)
{
    if (!status && status.error().kind == ErrorKind::Busy) {
        m_retry.start();
        return false;
    }
    const Write finished = std::move(m_writes.front());
    m_writes.pop_front();
    announceChanges();
    finished.done(status);
    return true;
}

void LibrarySession::countJob(int difference)
{
    m_runningJobs += difference;
    emit busyChanged();
}

void LibrarySession::announceChanges()
{
    if (!m_housekeeping.isActive())
        m_housekeeping.start();
    // If the log cannot be read now, the next call gets these changes too.
    const auto changes = m_library->log().changesSince(m_logPosition);
    if (!changes)
        return;
    m_logPosition = changes->through;
    if (!changes->isEmpty())
        emit changed(*changes);
}

void LibrarySession::noticeOtherWriters()
{
    const qint64 version = m_library->dataVersion().value_or(m_dataVersion);
    if (std::exchange(m_dataVersion, version) != version && m_library->log().position() != m_logPosition)
        announceChanges();
}

void LibrarySession::keepHouse()
{
    m_jobs.run(
        this,
        [](Library &library, const Progress &progress) {
            const auto backup = Backups(library.path()).takeDaily(QDateTime::currentDateTime(), progress);
            // Nothing depends on it, so a failure just waits for the next round.
            std::ignore = library.keepHouse();
            return backup;
        },
        [this](const Result<std::optional<Backup>> &backup) {
            if (!backup && !std::exchange(m_backupHasFailed, true))
                emit backupFailed(backup.error());
        });
}

} // namespace lorewright
