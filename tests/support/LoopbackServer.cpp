#include "support/LoopbackServer.h"

#include "core/Files.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace lorewright::test {

namespace {

std::optional<LoopbackServer::Request> wholeRequestIn(const QByteArray &bytes)
{
    static const QRegularExpression length(QStringLiteral("content-length: (\\d+)"),
                                           QRegularExpression::CaseInsensitiveOption);
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    const QString head = QString::fromLatin1(bytes.left(end));
    if (end < 0 || bytes.size() < end + 4 + length.match(head).captured(1).toInt())
        return {};
    return LoopbackServer::Request{head.section(u' ', 1, 1), bytes.left(end), bytes.mid(end + 4)};
}

void send(QTcpSocket &socket, const LoopbackServer::Reply &reply)
{
    using Fault = LoopbackServer::Reply::Fault;
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status)
                 + " Status\r\nConnection: close\r\nContent-Length: " + QByteArray::number(reply.body.size())
                 + "\r\n" + reply.headers + "\r\n");
    socket.write(reply.fault == Fault::None ? reply.body : reply.body.left(reply.body.size() / 2));
    if (reply.fault != Fault::Stalls)
        socket.disconnectFromHost();
}

} // namespace

LoopbackServer::LoopbackServer(Handler handler)
    : m_handler(std::move(handler))
{
    auto *server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on the loopback address");
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket *socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket,
                         [this, socket, bytes = QByteArray()]() mutable {
                             if (const auto request = wholeRequestIn(bytes += socket->readAll()))
                                 send(*socket, answer(*request));
                         });
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    });
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
}

LoopbackServer::~LoopbackServer()
{
    m_thread.quit();
    m_thread.wait();
}

LoopbackServer::Reply LoopbackServer::answer(const Request &request)
{
    const QMutexLocker lock(&m_mutex);
    m_requests.append(request);
    return m_handler(request);
}

QList<LoopbackServer::Request> LoopbackServer::requests() const
{
    const QMutexLocker lock(&m_mutex);
    return m_requests;
}

void LoopbackServer::setHandler(Handler handler)
{
    const QMutexLocker lock(&m_mutex);
    m_handler = std::move(handler);
}

LoopbackServer::Handler LoopbackServer::servingFolder(const QString &folder)
{
    return [folder](const Request &request) {
        const Result<QByteArray> file = readFile(folder + request.path);
        return file ? Reply{200, *file} : Reply{404};
    };
}

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace lorewright::test
