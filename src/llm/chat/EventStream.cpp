#include "llm/chat/EventStream.h"

#include <utility>

namespace lorewright {

QList<EventStream::Event> EventStream::feed(QByteArrayView bytes)
{
    QList<Event> events;
    for (const char byte : bytes) {
        const bool endsCrLf = std::exchange(m_followsCr, byte == '\r') && byte == '\n';
        if (byte != '\r' && byte != '\n')
            m_line += byte;
        else if (!endsCrLf)
            endLine(events);
    }
    return events;
}

void EventStream::endLine(QList<Event> &events)
{
    QByteArray line = std::exchange(m_line, {});
    if (std::exchange(m_isFirstLine, false) && line.startsWith("\xEF\xBB\xBF"))
        line.remove(0, 3);
    if (line.isEmpty()) {
        if (Event event = std::exchange(m_event, {}); std::exchange(m_hasData, false))
            events.append(std::move(event));
        return;
    }
    const qsizetype colon = line.contains(':') ? line.indexOf(':') : line.size();
    const QByteArray field = line.left(colon);
    const QByteArray value = line.mid(colon + (line.mid(colon, 2) == ": " ? 2 : 1));
    if (field == "event")
        m_event.name = value;
    else if (field == "data")
        m_event.data += std::exchange(m_hasData, true) ? '\n' + value : value;
}

} // namespace lorewright
