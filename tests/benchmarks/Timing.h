#pragma once

#include <functional>
#include <vector>

namespace lorewright::test {

double median(std::vector<double> values);
double millisecondsFor(const std::function<void()> &work);
/// Of five runs.
double medianMilliseconds(const std::function<void()> &work);
void reportMedian(const char *what, const std::function<void()> &work);

/// Runs the event loop without sleeping past an event, as QTest::qWaitFor() would.
void waitUntil(const std::function<bool()> &isDone);
/// Until no thread has worked for a moment.
void waitUntilIdle();

struct WindowTiming {
    double milliseconds = 0;
    double longestStall = 0; ///< Of the event loop, until what follows in the background is over too.
};

WindowTiming timeInWindow(const std::function<void()> &start, const std::function<bool()> &isDone);
void reportInWindow(const char *what, const std::function<void()> &start,
                    const std::function<bool()> &isDone);

} // namespace lorewright::test
