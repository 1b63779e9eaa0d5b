#pragma once

#include "core/JsonFwd.h"

#include <QMutex>
#include <QThread>
#include <QUrl>

#include <functional>

namespace lorewright::test {

/// An HTTP server on a thread of its own, which answers as the test says.
class LoopbackServer
{
public:
    struct Request {
        QString path;
        QByteArray head;
        QByteArray body;
    };

    struct Reply {
        enum class Fault { None, BreaksOff, Stalls };

        int status = 200;
        QByteArray body = {};
        QByteArray headers = {};   ///< Each ends in CRLF.
        Fault fault = Fault::None; ///< After half of the body.
    };

    /// It runs on the server's thread.
    using Handler = std::function<Reply(const Request &)>;

    explicit LoopbackServer(Handler handler);
    ~LoopbackServer();

    QString address() const { return QStringLiteral("http://127.0.0.1:%1").arg(m_port); }
    QList<Request> requests() const;
    void setHandler(Handler handler);

    static Handler servingFolder(const QString &folder);

private:
    Reply answer(const Request &request);

    mutable QMutex m_mutex;
    Handler m_handler;
    QList<Request> m_requests;
    QThread m_thread;
    quint16 m_port = 0;
};

/// One of this computer's that nothing listens on.
quint16 freePort();

} // namespace lorewright::test
