#include "llm/HttpClient.h"

#include "core/Limits.h"
#include "core/Literals.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

#include <condition_variable>
#include <mutex>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

/// Takes a body from the network's thread to the caller's.
class Handover
{
public:
    /// Fails once the caller has had enough.
    Result<> put(const QByteArray &bytes)
    {
        const std::scoped_lock lock(m_mutex);
        m_bytes += bytes;
        if (!bytes.isEmpty())
            m_news.notify_one();
        return m_status;
    }

    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosed = true;
        m_news.notify_one();
    }

    /// Returns only after close().
    Result<> drainInto(const HttpClient::Sink &sink)
    {
        std::unique_lock lock(m_mutex);
        while (!m_isClosed || !m_bytes.isEmpty()) {
            m_news.wait_for(lock, 40ms, [this] { return m_isClosed || !m_bytes.isEmpty(); });
            const QByteArray bytes = std::exchange(m_bytes, {});
            if (!sink || !m_status)
                continue;
            lock.unlock();
            Result<> taken = sink(bytes);
            lock.lock();
            m_status = std::move(taken);
        }
        return m_status;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_news;
    QByteArray m_bytes;
    Result<> m_status;
    bool m_isClosed = false;
};

/// A proxy cannot reach this computer's own servers.
class SystemProxies final : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        return isLocal(query.url()) ? QList{QNetworkProxy(QNetworkProxy::NoProxy)}
                                    : systemProxyForQuery(query);
    }
};

} // namespace

class HttpClient::Exchange
{
public:
    Exchange(const HttpRequest &request, const Progress &progress, const Sink &sink)
        : m_request(request)
        , m_progress(progress)
        , m_sink(sink)
    {}

    Result<HttpReply> run(QNetworkAccessManager &network)
    {
        start(network);
        QEventLoop loop;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &loop, [this] {
            stopUnless(
                m_progress.advance(0, 0).and_then([this] { return m_sink ? m_sink({}) : Result<>(); }));
        });
        QObject::connect(m_reply.get(), &QNetworkReply::readyRead, &loop,
                         [this] { stopUnless(takeBytes()); });
        QObject::connect(m_reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        watch.start(15ms);
        loop.exec();

        LW_CHECK(m_stop);
        LW_CHECK(takeBytes());
        if (const QNetworkReply::NetworkError error = m_reply->error();
            error != QNetworkReply::NoError && status() < 400)
            return failure(describe(error));
        // If the connection closes just as the head is read, Qt can take a short body for a whole one.
        if (m_result.isSuccess() && !m_reply->hasRawHeader("Content-Encoding")
            && m_received < m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong())
            return failure(describe(QNetworkReply::RemoteHostClosedError));
        for (const auto &[name, value] : m_reply->rawHeaderPairs())
            m_result.headers.insert(name.toLower(), value);
        return m_result;
    }

private:
    void start(QNetworkAccessManager &network)
    {
        QNetworkRequest request(m_request.url);
        request.setTransferTimeout(int(m_request.patience.count()));
        request.setHeader(QNetworkRequest::UserAgentHeader,
                          QString(u"Lorewright/"_s + QCoreApplication::applicationVersion()));
        for (auto header = m_request.headers.begin(); header != m_request.headers.end(); ++header)
            request.setRawHeader(header.key(), header.value());
        if (m_request.json)
            request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
        if (m_request.json || !m_request.headers.isEmpty()) {
            // Neither the user's text nor their key may follow a redirect to another server.
            request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                                 QNetworkRequest::SameOriginRedirectPolicy);
        }
        m_reply.reset(m_request.json ? network.post(request, *m_request.json) : network.get(request));
    }

    int status() const { return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }

    void stopUnless(const Result<> &fine)
    {
        if (!fine && m_stop) {
            m_stop = fine;
            m_reply->abort();
        }
    }

    Result<> takeBytes()
    {
        m_result.status = status();
        const QByteArray bytes = m_reply->isOpen() ? m_reply->readAll() : QByteArray();
        m_received += bytes.size();
        if (m_sink && m_result.isSuccess())
            return m_sink(bytes);
        constexpr qint64 largestBody = 64 * limits::mebibyte;
        if (m_result.body.append(bytes).size() > largestBody)
            return failure(ErrorKind::System,
                           tr("The answer of %1 is too large.").arg(serverName(m_request.url)));
        return {};
    }

    Error describe(QNetworkReply::NetworkError error) const
    {
        const QString server = serverName(m_request.url);
        switch (error) {
        case QNetworkReply::ConnectionRefusedError:
            return {ErrorKind::System, (isLocal(m_request.url) ? tr("No server is running at %1.")
                                                               : tr("%1 refuses the connection."))
                                           .arg(server)};
        case QNetworkReply::HostNotFoundError:
            return {ErrorKind::System,
                    tr("%1 cannot be found. Check the connection to the internet.").arg(server)};
        case QNetworkReply::OperationCanceledError:
        case QNetworkReply::TimeoutError:
            return {ErrorKind::Busy, tr("%1 did not answer in time.").arg(server)};
        case QNetworkReply::RemoteHostClosedError:
            return {ErrorKind::Busy, tr("The connection to %1 broke off.").arg(server)};
        default:
            return {ErrorKind::System, tr("%1 cannot be reached: %2.").arg(server, m_reply->errorString())};
        }
    }

    const HttpRequest &m_request;
    const Progress &m_progress;
    const Sink &m_sink;
    std::unique_ptr<QNetworkReply> m_reply;
    HttpReply m_result;
    qint64 m_received = 0;
    Result<> m_stop;
};

HttpClient::HttpClient()
{
    m_thread.setObjectName("network");
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
}

HttpClient::~HttpClient()
{
    QMetaObject::invokeMethod(&m_inbox, [this, home = QThread::currentThread()] {
        delete m_network;
        m_inbox.moveToThread(home);
        m_thread.quit();
    });
    m_thread.wait();
}

Result<HttpReply> HttpClient::send(const HttpRequest &request, const Progress &progress, const Sink &sink)
{
    if (request.url.scheme() != u"http" && request.url.scheme() != u"https")
        return failure(ErrorKind::Input, tr("A server’s address must start with http:// or https://."));
    Result<HttpReply> reply;
    Handover handover;
    const Sink relay = sink ? [&](const QByteArray &bytes) { return handover.put(bytes); } : Sink();
    QMetaObject::invokeMethod(&m_inbox, [&] {
        if (!m_network) {
            m_network = new QNetworkAccessManager;
            m_network->setProxyFactory(new SystemProxies);
        }
        reply = Exchange(request, progress, relay).run(*m_network);
        handover.close();
    });
    LW_CHECK(handover.drainInto(sink));
    return reply;
}

QString serverName(const QUrl &url)
{
    return url.adjusted(QUrl::RemoveUserInfo).authority();
}

bool isLocal(const QUrl &url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace lorewright
