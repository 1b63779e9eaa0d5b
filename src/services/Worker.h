#pragma once

#include "core/Progress.h"

#include <QPointer>
#include <QThread>

namespace lorewright {

/// Stops a job: before it starts, or at its next Progress::advance().
using JobHandle = std::stop_source;

/// A thread that runs jobs one after another. A job takes values and returns a Result.
class Worker : public QObject
{
    Q_OBJECT

public:
    explicit Worker(const QString &name);
    ~Worker() override;

    /// Runs `work(progress)` on the worker, then `done(result)` on this thread unless `context` is gone.
    /// `onProgress` is called on this thread too, for each per cent.
    template<class Work, class Done>
    void run(QObject *context, Work work, Done done, const JobHandle &handle = {},
             Progress::Listener onProgress = {})
    {
        const QPointer<QObject> receiver = context;
        const Progress progress(handle.get_token(), relay(receiver, std::move(onProgress)));
        enqueue(handle, [=, this] {
            auto result = std::make_shared<decltype(work(progress))>(
                progress.advance(0, 0).and_then([&] { return work(progress); }));
            reply(receiver, [=] { done(std::move(*result)); });
        });
    }

    /// Like run(), for previews: it stops the job in `latest`, whose result is then never delivered.
    template<class Work, class Done>
    void runLatest(JobHandle &latest, QObject *context, Work work, Done done)
    {
        latest.request_stop();
        latest = {};
        const auto unlessStopped = [token = latest.get_token(), done](auto result) {
            if (!token.stop_requested())
                done(std::move(result));
        };
        run(context, std::move(work), unlessStopped, latest);
    }

    /// Cancels all jobs, runs `last` on the worker, and waits for the thread to end.
    void shutDown(std::function<void()> last = {});

private:
    void enqueue(const JobHandle &handle, std::function<void()> job);
    void reply(const QPointer<QObject> &receiver, std::function<void()> call);
    Progress::Listener relay(const QPointer<QObject> &receiver, Progress::Listener listener);

    QThread m_thread;
    QObject m_inbox; ///< Lives on the worker's thread; its event queue is the queue of jobs.
    QList<JobHandle> m_unfinished;
};

} // namespace lorewright
