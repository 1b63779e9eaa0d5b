#include "support/Models.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "llm/HttpClient.h"

#include <QDir>
#include <QFileInfo>

namespace lorewright::test {

namespace {

QString llamaProgram()
{
    return qEnvironmentVariable("LOREWRIGHT_TEST_LLAMA_SERVER");
}

} // namespace

QByteArray transcript(const QString &name)
{
    return must(readFile(dataPath(u"model-transcripts/"_s + name)));
}

QByteArray chunk(const Json &delta, const char *finishReason)
{
    const Json choice = {{"delta", delta}, {"finish_reason", finishReason ? Json(finishReason) : Json()}};
    return "data: " + json::compact({{"choices", Json::array({choice})}}) + "\n\n";
}

LoopbackServer::Reply saying(const QString &text)
{
    return {200, chunk({{"content", json::fromText(text)}}, "stop") + "data: [DONE]\n\n"};
}

LoopbackServer::Reply failingAfter(const QString &text, LoopbackServer::Reply::Fault fault)
{
    const QByteArray sent = chunk({{"content", json::fromText(text)}}) + "data: {\"choi";
    return {200, sent + sent, {}, fault};
}

LoopbackServer::Reply calling(const char *tool, const char *arguments)
{
    const Json call = {
        {"index", 0}, {"id", "call-1"}, {"function", {{"name", tool}, {"arguments", arguments}}}};
    return {200, chunk({{"tool_calls", Json::array({call})}}, "tool_calls")};
}

LoopbackServer::Handler inTurn(QList<LoopbackServer::Reply> replies)
{
    return [replies](const LoopbackServer::Request &request) mutable {
        if (request.body.isEmpty())
            return LoopbackServer::Reply{404};
        return replies.size() > 1 ? replies.takeFirst() : replies.first();
    };
}

QList<Json> chatRequestsTo(const LoopbackServer &server)
{
    QList<Json> bodies;
    for (const LoopbackServer::Request &request : server.requests()) {
        if (request.body.contains("\"messages\""))
            bodies.append(must(json::parse(request.body)));
    }
    return bodies;
}

QStringList messagesOf(const Json &request)
{
    QStringList lines;
    for (const Json &message : json::member(request, "messages"))
        lines.append(json::textIn(message, "role") + u": "_s + json::textIn(message, "content"));
    return lines;
}

LlamaServer::LlamaServer(const QString &model, const QString &options)
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.start(
        llamaProgram(),
        QStringList{u"-m"_s, model}
            + u"--host 127.0.0.1 --port %1 -np 1 -t 1 --offline --no-ui %2"_s.arg(m_port).arg(options).split(
                u' '));
    HttpClient http;
    if (!QTest::qWaitFor(
            [&] { return http.send({QUrl(address() + u"/health"_s)}, {}).value_or(HttpReply()).isSuccess(); },
            120'000))
        qFatal("llama-server did not start");
}

LlamaServer::~LlamaServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString LlamaServer::scripted(const TemporaryFolder &folder, const QStringList &pieces)
{
    QString model = folder.path(u"scripted.gguf"_s);
    if (QProcess::execute(QFileInfo(llamaProgram()).dir().filePath(u"python"_s),
                          QStringList{dataPath(u"model-transcripts/make_gguf.py"_s), u"scripted"_s, model}
                              + pieces)
        != 0)
        qFatal("The scripted model cannot be written");
    return model;
}

} // namespace lorewright::test
