#pragma once

#include <QList>
#include <QString>

namespace lorewright {

struct Proposal;

/// How an agent speaks to its user. The calls that ask block. By default it shows nothing and agrees to
/// nothing.
class AgentChannel
{
public:
    enum class Level { Debug, Info, Warning, Error };
    enum class Verdict { Later, Accept, Reject };

    /// Where a request stands.
    struct Status {
        QString goal;
        QString phase;
        int step = 0;
        QStringList context = {}; ///< The URIs of the segments.
        int calls = 0;
        qint64 tokens = 0;
    };

    AgentChannel() = default;
    virtual ~AgentChannel() = default;
    Q_DISABLE_COPY_MOVE(AgentChannel)

    virtual void tell(Level, const QString &) {}
    virtual void show(const Status &) {}
    /// The response to a request.
    virtual void output(const QString &) {}
    virtual bool confirm(const QString &) { return false; }
    /// With `choices`, the answer is the number of one, from 1.
    virtual QString request(const QString &, const QStringList & /*choices*/) { return {}; }
    /// With Verdict::Later the agent goes on as if it were accepted, and it waits for review.
    virtual Verdict review(const Proposal &) { return Verdict::Later; }
};

} // namespace lorewright
