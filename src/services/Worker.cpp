#include "services/Worker.h"

#include "services/Discarding.h"

namespace lorewright {

Worker::Worker(const QString &name)
{
    m_thread.setObjectName(name);
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker()
{
    shutDown();
}

void Worker::shutDown(std::function<void()> last)
{
    if (!m_thread.isRunning())
        return;
    for (JobHandle &job : m_unfinished)
        job.request_stop();
    QMetaObject::invokeMethod(&m_inbox, [this, last = std::move(last)] {
        if (last)
            last();
        m_inbox.moveToThread(thread());
        m_thread.quit();
    });
    m_thread.wait();
}

void Worker::enqueue(const JobHandle &handle, std::function<void()> job)
{
    m_unfinished.append(handle);
    QMetaObject::invokeMethod(
        &m_inbox,
        [this, job = std::move(job)] {
            runAndReturnMemory(job, std::chrono::milliseconds(200));
            QMetaObject::invokeMethod(this, [this] { m_unfinished.removeFirst(); });
        },
        Qt::QueuedConnection);
}

void Worker::reply(const QPointer<QObject> &receiver, std::function<void()> call)
{
    // The receiver can be checked only on its own thread.
    QMetaObject::invokeMethod(this, [receiver, call = std::move(call)] {
        if (receiver)
            call();
    });
}

Progress::Listener Worker::relay(const QPointer<QObject> &receiver, Progress::Listener listener)
{
    if (!listener)
        return {};
    return [this, receiver, listener = std::move(listener),
            reported = std::make_shared<int>(-1)](double fraction) {
        if (const auto percent = int(fraction * 100); std::exchange(*reported, percent) != percent)
            reply(receiver, [listener, fraction] { listener(fraction); });
    };
}

} // namespace lorewright
