#include "services/Discarding.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <deque>
#include <mutex>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lorewright {

void runAndReturnMemory(const std::function<void()> &work, std::chrono::milliseconds aWhile)
{
    [[maybe_unused]] const QDeadlineTimer deadline(aWhile);
    work();
#ifdef __GLIBC__
    if (deadline.hasExpired())
        malloc_trim(0);
#endif
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    // One at a time, so that with two cores the window keeps one. The one being freed stays in the queue,
    // empty.
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const void>> queue;
    const std::scoped_lock queueing(mutex);
    queue.push_back(std::move(value));
    if (queue.size() > 1)
        return;
    QThreadPool::globalInstance()->start(QRunnable::create([] {
        for (std::unique_lock lock(mutex); !queue.empty(); queue.pop_front()) {
            std::shared_ptr<const void> last = std::move(queue.front());
            lock.unlock();
            runAndReturnMemory([&] { last.reset(); }, std::chrono::milliseconds(5));
            lock.lock();
        }
    }));
}

} // namespace lorewright
