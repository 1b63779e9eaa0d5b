#include "benchmarks/Timing.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

#include <ctime>

namespace lorewright::test {

namespace {

using namespace std::chrono_literals;

double milliseconds(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

} // namespace

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return milliseconds(timer);
}

double medianMilliseconds(const std::function<void()> &work)
{
    std::vector<double> times(5);
    std::ranges::generate(times, [&] { return millisecondsFor(work); });
    return median(times);
}

void reportMedian(const char *what, const std::function<void()> &work)
{
    std::printf("%-28s %7.0f ms\n", what, medianMilliseconds(work));
}

void waitUntil(const std::function<bool()> &isDone)
{
    QTimer wakeUp;
    wakeUp.start(2ms);
    for (const QDeadlineTimer patience(2min); !isDone();) {
        if (patience.hasExpired())
            qFatal("A step did not finish");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void waitUntilIdle()
{
    // Longer than the pauses after which the window saves and checks.
    constexpr auto moment = 600ms;
    for (bool isIdle = false; !isIdle;) {
        const std::clock_t before = std::clock();
        waitUntil([end = QDeadlineTimer(moment)] { return end.hasExpired(); });
        isIdle = std::chrono::duration<double>(double(std::clock() - before) / CLOCKS_PER_SEC) < moment / 8;
    }
}

WindowTiming timeInWindow(const std::function<void()> &start, const std::function<bool()> &isDone)
{
    WindowTiming timing;
    QElapsedTimer sinceBeat;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        timing.longestStall = std::max(timing.longestStall, milliseconds(sinceBeat));
        sinceBeat.start();
    });
    sinceBeat.start();
    heartbeat.start(1);
    timing.milliseconds = millisecondsFor([&] {
        start();
        waitUntil(isDone);
    });
    waitUntilIdle();
    return timing;
}

void reportInWindow(const char *what, const std::function<void()> &start, const std::function<bool()> &isDone)
{
    const WindowTiming timing = timeInWindow(start, isDone);
    std::printf("%-28s %7.0f ms, longest stall %4.0f ms\n", what, timing.milliseconds, timing.longestStall);
}

} // namespace lorewright::test
