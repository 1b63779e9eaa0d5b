#pragma once

#include "core/Progress.h"

#include <thread>

namespace lorewright {

/// While it lives, Ctrl+C stops the work and not the program.
class Interruption
{
public:
    Interruption();
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    Progress progress() const { return Progress(m_stop.get_token()); }

private:
    void (*m_before)(int);
    std::stop_source m_stop;
    std::jthread m_watcher;
};

} // namespace lorewright
