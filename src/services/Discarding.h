#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace lorewright {

/// Runs `work`, and if that takes a while, gives the system the memory that is free. glibc would keep all
/// that a big job has freed, for a thread that may never need it again. jemalloc needs no such help.
void runAndReturnMemory(const std::function<void()> &work, std::chrono::milliseconds aWhile);

/// Lets go of a value on a spare thread. Freeing a big book takes long enough to stall the window.
void releaseInBackground(std::shared_ptr<const void> value);

template<class T>
void discardInBackground(T value)
{
    releaseInBackground(std::make_shared<T>(std::move(value)));
}

/// Like std::make_shared(), for a big value whose last owner may be the window.
template<class T, class... Arguments>
std::shared_ptr<const T> makeSharedAndDiscardInBackground(Arguments &&...arguments)
{
    return {new T(std::forward<Arguments>(arguments)...),
            [](const T *value) { releaseInBackground(std::shared_ptr<const T>(value)); }};
}

} // namespace lorewright
