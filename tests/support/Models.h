#pragma once

#include "core/Json.h"
#include "support/Fixtures.h"
#include "support/LoopbackServer.h"

#include <QProcess>

namespace lorewright::test {

/// A file of tests/data/model-transcripts.
QByteArray transcript(const QString &name);
/// One event of an OpenAI-compatible stream.
QByteArray chunk(const Json &delta, const char *finishReason = nullptr);
LoopbackServer::Reply saying(const QString &text);
/// Sends the text, and then fails in that way.
LoopbackServer::Reply failingAfter(const QString &text, LoopbackServer::Reply::Fault fault);
LoopbackServer::Reply calling(const char *tool, const char *arguments);
/// Answers chat requests with these in turn, and with the last from then on. It has nothing else.
LoopbackServer::Handler inTurn(QList<LoopbackServer::Reply> replies);
/// The bodies of the chat requests that it has had.
QList<Json> chatRequestsTo(const LoopbackServer &server);
/// Each message of a request as "role: text".
QStringList messagesOf(const Json &request);

/// A real llama-server, which is ready when this is made.
class LlamaServer
{
public:
    LlamaServer(const QString &model, const QString &options);
    ~LlamaServer();
    Q_DISABLE_COPY_MOVE(LlamaServer)

    /// Writes a model that says these pieces to any chat, and returns its path.
    static QString scripted(const TemporaryFolder &folder, const QStringList &pieces);

    QString address() const { return u"http://127.0.0.1:%1"_s.arg(m_port); }

private:
    quint16 m_port = freePort();
    QProcess m_process;
};

#define LW_NEEDS_LLAMA_SERVER()                                                                              \
    do {                                                                                                     \
        if (qEnvironmentVariableIsEmpty("LOREWRIGHT_TEST_LLAMA_SERVER"))                                     \
            QSKIP("LOREWRIGHT_TEST_LLAMA_SERVER is not set; see .ci/models.");                               \
    } while (false)

} // namespace lorewright::test
