#include "services/Discarding.h"

#include <QDeadlineTimer>
#include <QThreadPool>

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
    QThreadPool::globalInstance()->start(QRunnable::create([last = std::move(value)]() mutable {
        // One at a time, so that with two cores the window keeps one.
        static std::mutex turn;
        const std::scoped_lock hasTurn(turn);
        runAndReturnMemory([&] { last.reset(); }, std::chrono::milliseconds(5));
    }));
}

} // namespace lorewright
