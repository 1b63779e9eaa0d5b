#pragma once

#include "core/Progress.h"

#include <QCoreApplication>
#include <QMap>
#include <QThread>
#include <QUrl>

#include <chrono>
#include <optional>

class QNetworkAccessManager;

namespace lorewright {

struct HttpRequest {
    QUrl url;
    std::optional<QByteArray> json = {}; ///< With it the request is a POST.
    QMap<QByteArray, QByteArray> headers = {};
    std::chrono::milliseconds patience = std::chrono::seconds(30); ///< With a server that sends nothing.
};

struct HttpReply {
    int status = 0;
    QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
    QByteArray body;

    bool isSuccess() const { return status >= 200 && status < 300; }
};

/// Makes requests that block their caller, and that stop at once when they are cancelled.
///
/// Qt Network needs an event loop. One on a Worker would start that worker's next job, so this has a thread
/// of its own.
class HttpClient
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::HttpClient)

public:
    /// Gets the body of a success as it arrives, on the caller's thread, and no bytes now and then while it
    /// waits.
    using Sink = std::function<Result<>(const QByteArray &bytes)>;

    HttpClient();
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Any status is a reply. A connection that broke or stalled is ErrorKind::Busy, since another try can
    /// succeed.
    Result<HttpReply> send(const HttpRequest &request, const Progress &progress, const Sink &sink = {});

private:
    class Exchange;

    QThread m_thread;
    QObject m_inbox;
    QNetworkAccessManager *m_network = nullptr; ///< Only that thread touches it.
};

/// Its host and port, which unlike the rest can never hold a secret.
QString serverName(const QUrl &url);

/// Whether it is on this computer.
bool isLocal(const QUrl &url);

} // namespace lorewright
