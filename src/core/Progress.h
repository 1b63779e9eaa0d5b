#pragma once

#include "core/Result.h"

#include <QCoreApplication>

#include <functional>
#include <stop_token>

namespace lorewright {

/// Lets long work say how far it is and learn that it should stop. The default does neither.
class Progress
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Progress)

public:
    using Listener = std::function<void(double fraction)>;

    Progress() = default;
    explicit Progress(std::stop_token stop, Listener listener = {})
        : m_stop(std::move(stop))
        , m_listener(std::move(listener))
    {}

    bool isCancelled() const { return m_stop.stop_requested(); }

    /// Reports that `done` of `total` units are finished. Fails once the work is cancelled.
    Result<> advance(qint64 done, qint64 total) const;

    /// The progress of the part of the work that lies between two fractions of it.
    Progress part(double from, double to) const;

private:
    std::stop_token m_stop;
    Listener m_listener;
};

} // namespace lorewright
