#pragma once

#include <functional>

namespace lorewright::test {

/// Of five runs.
void reportMedian(const char *what, const std::function<void()> &work);

/// Does something in the window, and reports how long that took and the longest that the event loop was held
/// up.
void reportInWindow(const char *what, const std::function<void()> &start,
                    const std::function<bool()> &isDone);

} // namespace lorewright::test
