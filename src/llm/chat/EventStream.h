#pragma once

#include <QByteArray>
#include <QList>

namespace lorewright {

/// Cuts server-sent events out of bytes that may end anywhere, even inside a character.
class EventStream
{
public:
    struct Event {
        QByteArray name;
        QByteArray data;

        bool operator==(const Event &) const = default;
    };

    QList<Event> feed(QByteArrayView bytes);
    /// A last event that no empty line ended.
    QList<Event> finish() { return feed("\n\n\n"); }

private:
    void endLine(QList<Event> &events);

    QByteArray m_line;
    Event m_event;
    bool m_hasData = false;
    bool m_followsCr = false;
    bool m_isFirstLine = true;
};

} // namespace lorewright
