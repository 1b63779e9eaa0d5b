#include "cli/Interruption.h"

#include <atomic>
#include <csignal>

namespace lorewright {

namespace {

std::atomic_flag isInterrupted;

} // namespace

Interruption::Interruption()
{
    isInterrupted.clear();
    m_before = std::signal(SIGINT, [](int) { isInterrupted.test_and_set(); });
    m_watcher = std::jthread([this](const std::stop_token &end) {
        for (; !end.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(15))) {
            if (isInterrupted.test())
                m_stop.request_stop();
        }
    });
}

Interruption::~Interruption()
{
    std::signal(SIGINT, m_before);
}

} // namespace lorewright
