#include "core/Progress.h"

namespace lorewright {

Result<> Progress::advance(qint64 done, qint64 total) const
{
    if (isCancelled())
        return failure(ErrorKind::Cancelled, tr("Cancelled."));
    if (m_listener && total > 0)
        m_listener(double(done) / double(total));
    return {};
}

Progress Progress::part(double from, double to) const
{
    if (!m_listener)
        return *this;
    return Progress(m_stop,
                    [whole = m_listener, from, to](double done) { whole(from + done * (to - from)); });
}

} // namespace lorewright
