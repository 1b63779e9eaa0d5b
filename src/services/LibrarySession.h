#pragma once

#include "services/BookCache.h"
#include "services/LibraryWorker.h"

#include <QTimer>

#include <deque>

namespace lorewright {

/// An open library as a window uses it: short reads at once, writes in order without ever waiting for the
/// lock, long work on other threads, and word of every change, whoever made it.
class LibrarySession : public QObject
{
    Q_OBJECT

public:
    /// Where a write runs. Either way it keeps its place among the others.
    enum class Size { Small, Large };
    static Size sizeFor(qsizetype rows) { return rows > 200 ? Size::Large : Size::Small; }

    static Result<std::unique_ptr<LibrarySession>> open(const QString &path, const QString &clientId);
    ~LibrarySession() override;

    const Library &library() const { return *m_library; }
    /// Whether writes or long jobs are unfinished.
    bool isBusy() const { return !m_writes.empty() || m_runningJobs > 0; }
    bool isWaitingForLock() const { return m_retry.isActive(); }
    /// Gives the writes that wait for the lock a last moment to get it, before the library is closed.
    void finishWrites();
    /// Announces what other connections have changed. It also does so by itself, after a moment.
    void noticeOtherWriters();
    /// Takes the daily backup and tidies the file. It also does so by itself, a while after a change.
    void keepHouse();

    /// Runs `work(library)`, announces what it changed, and then calls `done(result)`. A small write
    /// usually does all that before this returns. While the library is locked it is tried again.
    template<class Work, class Done>
    void write(Size size, QObject *context, Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work, Library &>;
        const auto outcome = std::make_shared<Outcome>(failure(Error()));
        enqueue({size,
                 [outcome, work](Library &library) -> Result<> {
                     *outcome = work(library);
                     return *outcome ? Result<>() : failure(outcome->error());
                 },
                 [outcome, done, receiver = QPointer(context)](const Result<> &status) {
                     if (receiver)
                         done(status ? std::move(*outcome) : Outcome(failure(status.error())));
                 }});
    }

    /// Runs `work(library, progress)` for such things as an import or an export. It starts after the writes
    /// that were asked for before it, and later ones do not wait for it.
    template<class Work, class Done>
    void runJob(QObject *context, Work work, Done done, const JobHandle &handle,
                const Progress::Listener &onProgress)
    {
        const auto finish = [this, done, receiver = QPointer(context)](auto result) {
            announceChanges();
            if (receiver)
                done(std::move(result));
            countJob(-1);
        };
        countJob(+1);
        write(
            Size::Small, this, [](Library &) { return Result<>(); },
            [=, this](const Result<> &) { m_jobs.run(this, work, finish, handle, onProgress); });
    }

    /// Runs `work(library, cache)` on the matching thread. The newest request for `latest` wins.
    template<class Work, class Done>
    void match(JobHandle &latest, QObject *context, Work work, Done done)
    {
        const auto withCache = [this, work](const Library &library, const Progress &) {
            return work(library, m_cache);
        };
        m_matcher.runLatest(latest, context, withCache, std::move(done));
    }

signals:
    void changed(const lorewright::ChangeSet &changes);
    /// The last chance for text that is still being typed to be saved ahead of another write.
    void aboutToWrite();
    void busyChanged();
    /// The daily one. It is tried again, but said only once.
    void backupFailed(const lorewright::Error &error);

private:
    struct Write {
        Size size;
        std::function<Result<>(Library &)> work;
        std::function<void(const Result<> &)> done;
    };

    LibrarySession(std::unique_ptr<Library> library, const QString &clientId, qint64 logPosition);
    void enqueue(Write write);
    void pump();
    bool finishFirstWrite(const Result<> &status);
    void countJob(int difference);
    void announceChanges();

    std::unique_ptr<Library> m_library;
    qint64 m_logPosition;
    qint64 m_dataVersion = 0;
    std::deque<Write> m_writes;
    bool m_writing = false;
    bool m_backupHasFailed = false;
    int m_runningJobs = 0;
    QTimer m_retry;
    QTimer m_watch;
    QTimer m_housekeeping;
    BookCache m_cache; ///< Only the matching thread touches it.
    LibraryWorker m_matcher;
    LibraryWorker m_jobs;
    LibraryWorker m_largeWrites; ///< Typing waits for these, so they must not wait for an import.
};

} // namespace lorewright
