#include "llm/ModelServer.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/Unicode.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace lorewright {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace {

bool isWorthRetrying(const HttpReply &reply)
{
    if (const QByteArray told = reply.headers.value("x-should-retry"); told == "true" || told == "false")
        return told == "true";
    if (reply.status == 429)
        return !reply.body.contains("insufficient_quota")
               && !reply.body.contains("enforced_spend_limit_reached");
    if (reply.status == 402)
        return reply.headers.contains("retry-after");
    if (reply.status == 500 && reply.body.contains("parse_error"))
        return false;
    return reply.status == 408 || reply.status == 409
           || (reply.status >= 500 && reply.status != 501 && !ModelServer::isTooLarge(reply));
}

milliseconds waitBefore(int retry, const HttpReply &reply)
{
    const auto fromSeconds = [](double seconds) {
        return milliseconds(qint64(std::clamp(seconds, 0.0, 1e6) * 1000));
    };
    bool isNumber = false;
    if (const double told = reply.headers.value("retry-after-ms").toDouble(&isNumber);
        isNumber && !qIsNaN(told))
        return fromSeconds(told / 1000);
    const QByteArray after = reply.headers.value("retry-after");
    if (const double told = after.toDouble(&isNumber); isNumber && !qIsNaN(told))
        return fromSeconds(told);
    if (const QDateTime told =
            QDateTime::fromString(QString::fromLatin1(after).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
        told.isValid())
        return fromSeconds(double(QDateTime::currentDateTimeUtc().secsTo(told)));
    return fromSeconds(std::min(0.5 * (1 << std::min(retry, 4)), 8.0)
                       * (1 - QRandomGenerator::global()->bounded(0.25)));
}

Result<> sleepFor(milliseconds time, const Progress &progress)
{
    for (const QDeadlineTimer end(time); !end.hasExpired() && !progress.isCancelled();)
        QThread::msleep(10);
    return progress.advance(0, 0);
}

} // namespace

QUrl ServerConnection::url() const
{
    const QString base = baseUrl.trimmed();
    QUrl url = QUrl(base.contains(u"://") ? base : u"http://"_s + base).adjusted(QUrl::StripTrailingSlash);
    // A key travels in the clear only if the user has asked for that.
    if (!base.contains(u"://") && !isLocal(url) && (url.port() < 0 || !key.isEmpty()))
        url.setScheme(u"https"_s);
    return url;
}

QUrl ModelServer::urlOf(const QString &path) const
{
    QUrl url = m_connection.url();
    // People paste the server's root, or the address of the call itself.
    static const QRegularExpression call(u"/(chat/completions|messages|embeddings|models)$"_s);
    url.setPath((url.path().size() <= 1 ? u"/v1"_s : url.path().remove(call)) + path);
    return url;
}

QUrl ModelServer::rootUrlOf(const QString &path) const
{
    QUrl url = urlOf({});
    const QString base = url.path();
    url.setPath((base.endsWith(u"/v1") ? base.chopped(3) : base) + path);
    return url;
}

Result<HttpRequest> ModelServer::prepare(const Call &call) const
{
    HttpRequest request = {call.url, call.json, {}, m_patience.silence};
    if (request.url.host().isEmpty())
        return failure(ErrorKind::Input,
                       tr("The server’s address is not valid. It looks like http://localhost:8080/v1."));
    if (!request.url.userInfo().isEmpty())
        return failure(ErrorKind::Input, tr("The server’s address is stored, so it must not have a name or a "
                                            "password in it. Give a key instead."));
    const QByteArray key = m_connection.key.simplified().toUtf8();
    if (m_connection.api == ModelApi::Anthropic) {
        const QByteArray version = m_connection.apiVersion.simplified().toUtf8();
        request.headers.insert("anthropic-version", version.isEmpty() ? QByteArray("2023-06-01") : version);
        if (!key.isEmpty())
            request.headers.insert("x-api-key", key);
    } else if (request.url.host().endsWith(u".azure.com")) {
        request.headers.insert("api-key", key);
    } else if (!key.isEmpty()) {
        request.headers.insert("Authorization", "Bearer " + key);
    }
    return request;
}

Result<HttpReply> ModelServer::post(const QString &path, const Json &body, const Progress &progress)
{
    return send({urlOf(path), json::compact(body)}, progress);
}

Result<HttpReply> ModelServer::send(const Call &call, const Progress &progress)
{
    LW_TRY(const HttpRequest request, prepare(call));
    const QDeadlineTimer loading(m_patience.longestWait);
    for (int retries = 0;;) {
        Result<HttpReply> reply = m_http.send(request, progress, call.sink);
        if (reply && reply->status == 503 && messageOf(*reply).contains(u"Loading model")
            && !loading.hasExpired()) {
            call.onWait(tr("The server is loading its model…"));
            LW_CHECK(sleepFor(250ms, progress));
            continue;
        }
        const bool canPass =
            reply ? !reply->isSuccess() && isWorthRetrying(*reply) : reply.error().kind == ErrorKind::Busy;
        const milliseconds wait = waitBefore(retries, reply.value_or(HttpReply()));
        if (!canPass || retries++ == m_patience.retries || wait > m_patience.longestWait || !call.startOver())
            return reply;
        call.onWait(tr("%1\nTrying again in %Ln second(s)…", nullptr,
                       int(std::chrono::ceil<std::chrono::seconds>(wait).count()))
                        .arg(reply ? describe(*reply).message : reply.error().message));
        LW_CHECK(sleepFor(wait, progress));
    }
}

Result<Json> ModelServer::get(const QUrl &url, const Progress &progress)
{
    LW_TRY(const HttpReply reply, send({url}, progress));
    if (!reply.isSuccess())
        return failure(describe(reply));
    return json::parse(reply.body).map_error([&](const Error &) {
        return Error{ErrorKind::System,
                     tr("%1 does not answer with JSON. Check the address.").arg(serverName(url))};
    });
}

QString ModelServer::withoutKey(QString text) const
{
    const QString key = m_connection.key.simplified();
    // Local servers are given dummies, which can be any letter.
    constexpr qsizetype shortestSecret = 6;
    return key.size() < shortestSecret ? text : text.replace(key, u"…"_s);
}

Error ModelServer::describe(const HttpReply &refusal) const
{
    QString cause =
        tr("%1 answers with HTTP status %2.").arg(serverName(urlOf({})), QString::number(refusal.status));
    if (refusal.status == 401 || refusal.status == 403)
        cause +=
            u' ' + (m_connection.key.isEmpty() ? tr("It needs a key.") : tr("It does not accept the key."));
    else if (refusal.status == 404)
        cause += u' ' + tr("Check the address and the model’s name.");
    const QString said = withoutKey(messageOf(refusal));
    return {ErrorKind::System,
            said.isEmpty() ? cause : cause + u' ' + tr("It says: %1").arg(unicode::excerpt(said, 300))};
}

bool ModelServer::isTooLarge(const HttpReply &refusal)
{
    static const QRegularExpression sign(
        u"too (large|long|many)|larger than|context.(length|size)|maximum|at most|exceed"_s,
        QRegularExpression::CaseInsensitiveOption);
    const int status = refusal.status;
    return status == 413
           || ((status == 400 || status == 422 || status == 500) && messageOf(refusal).contains(sign));
}

QString ModelServer::messageIn(const Json &error)
{
    if (error.is_array() && !error.empty())
        return messageIn(error.front());
    for (const char *name : {"error", "detail", "message", "msg"}) {
        if (const Json *inner = json::find(error, name))
            return messageIn(*inner);
    }
    return json::toText(error).value_or(QString());
}

QString ModelServer::messageOf(const HttpReply &refusal)
{
    const Result<Json> body = json::parse(refusal.body);
    return (body ? messageIn(*body) : QString::fromUtf8(refusal.body.left(4096))).simplified();
}

} // namespace lorewright
