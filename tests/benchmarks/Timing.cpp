#include "benchmarks/Timing.h"

#include <QElapsedTimer>
#include <QTest>
#include <QTimer>

namespace lorewright::test {

namespace {

double milliseconds(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

} // namespace

void reportMedian(const char *what, const std::function<void()> &work)
{
    std::array<double, 5> times = {};
    for (double &time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = milliseconds(timer);
    }
    std::ranges::sort(times);
    std::printf("%-28s %7.0f ms\n", what, times[times.size() / 2]);
}

void reportInWindow(const char *what, const std::function<void()> &start, const std::function<bool()> &isDone)
{
    QElapsedTimer whole;
    QElapsedTimer sinceBeat;
    double longest = 0;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longest = std::max(longest, milliseconds(sinceBeat));
        sinceBeat.start();
    });
    whole.start();
    sinceBeat.start();
    heartbeat.start(1);
    start();
    if (!QTest::qWaitFor(isDone, 60'000))
        qFatal("%s did not finish", what);
    const double took = milliseconds(whole);
    QTest::qWait(1500); // What follows in the background counts too.
    std::printf("%-28s %7.0f ms, longest stall %4.0f ms\n", what, took, longest);
}

} // namespace lorewright::test
