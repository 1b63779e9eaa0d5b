#pragma once

#include <QThreadPool>

#include <memory>

namespace lorewright {

/// Frees a value on a spare thread. Freeing a big book takes long enough to stall the window.
template<class T>
void discardInBackground(T value)
{
    QThreadPool::globalInstance()->start(
        [last = std::make_shared<T>(std::move(value))]() mutable { last.reset(); });
}

/// Like std::make_shared(), for a big value whose last owner may be the window.
template<class T, class... Arguments>
std::shared_ptr<const T> makeSharedAndDiscardInBackground(Arguments &&...arguments)
{
    return {new T(std::forward<Arguments>(arguments)...),
            [](const T *value) { discardInBackground(std::unique_ptr<const T>(value)); }};
}

} // namespace lorewright
