#include "llm/chat/ChatClient.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "llm/chat/JsonAnswer.h"
#include "llm/chat/ReplyDecoder.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRegularExpression>

namespace lorewright {

namespace {

using Kind = ChatProblem::Kind;
using namespace std::chrono_literals;

bool isTooLong(const HttpReply &refusal)
{
    return refusal.status == 413 || (refusal.status != 429 && saysTooLong(refusal.body));
}

} // namespace

ChatClient::ChatClient(const ServerConnection &connection, const ServerPreset &preset,
                       const ModelServer::Patience &patience)
    : m_server(connection, patience)
    , m_quirks(preset.quirks)
    , m_abortPath(preset.abortPath)
{}

QByteArray ChatClient::bodyOf(const ChatRequest &request) const
{
    Json body = Dialect::of(m_server.connection().api).write(request, m_server.connection().model, m_quirks);
    if (request.sampling.temperature)
        body["temperature"] = *request.sampling.temperature;
    if (request.sampling.topP)
        body["top_p"] = *request.sampling.topP;
    body.update(objectIn(m_quirks.extras));
    for (const QString &field : m_quirks.refusedFields)
        body.erase(field.toStdString());
    if (!body.contains("tools"))
        body.erase("tool_choice");
    return json::compact(body);
}

ChatReply ChatClient::complete(const ChatRequest &request, const Progress &progress, const Listener &listener)
{
    QElapsedTimer clock;
    clock.start();
    QByteArray body = bodyOf(request);
    auto outcome = exchange(body, progress, listener);
    // Each round gives something up, so this ends.
    while (std::holds_alternative<HttpReply>(outcome)
           && learnFrom(std::get<HttpReply>(outcome), body, request.format.has_value())) {
        body = bodyOf(request);
        outcome = exchange(body, progress, listener);
    }
    ChatReply reply;
    if (const auto *refusal = std::get_if<HttpReply>(&outcome))
        reply.problem = problemOf(*refusal);
    else
        reply = std::get<ChatReply>(std::move(outcome));

    if (reply.problem && reply.problem->kind == Kind::Stopped)
        askToStop();
    reply.request = body;
    reply.refusedFields = m_quirks.refusedFields;
    if (m_observer)
        m_observer(request, reply, std::chrono::milliseconds(clock.elapsed()));
    return reply;
}

std::variant<ChatReply, HttpReply> ChatClient::exchange(const QByteArray &body, const Progress &progress,
                                                        const Listener &listener)
{
    const ModelApi api = m_server.connection().api;
    const auto withoutKey = [this](const QString &said) { return m_server.withoutKey(said); };
    ReplyDecoder decoder(api, withoutKey);
    QDeadlineTimer nextUpdate(0);
    bool hasNews = false;
    const auto hasOutput = [&] {
        const ChatReply soFar = decoder.soFar();
        return !soFar.text.isEmpty() || !soFar.reasoning.isEmpty();
    };

    ModelServer::Call call = {m_server.urlOf(Dialect::of(api).path()), body};
    call.sink = [&](const QByteArray &bytes) -> Result<> {
        // Some servers keep the connection open after the last event. The decoder then knows why it ended.
        if (!decoder.feed(bytes))
            return failure(Error());
        hasNews |= !bytes.isEmpty();
        if (hasNews && listener.onText && nextUpdate.hasExpired()) {
            listener.onText(decoder.soFar());
            nextUpdate.setRemainingTime(40ms);
            hasNews = false;
        }
        return {};
    };
    call.startOver = [&] {
        if (hasOutput())
            return false;
        decoder = ReplyDecoder(api, withoutKey);
        return true;
    };
    if (listener.onWait)
        call.onWait = listener.onWait;

    const Result<HttpReply> answer = m_server.send(call, progress);
    if (answer && !answer->isSuccess())
        return *answer;
    if (answer)
        return decoder.finish();
    if (answer.error().kind == ErrorKind::Cancelled)
        return decoder.finish(ChatProblem{Kind::Stopped, tr("Stopped.")});
    return decoder.finish(
        ChatProblem{hasOutput() ? Kind::Interrupted : Kind::NoConnection, answer.error().message});
}

bool ChatClient::learnFrom(const HttpReply &refusal, const QByteArray &body, bool asksForJson)
{
    const bool isAboutRequest = refusal.status == 400 || refusal.status == 422 || refusal.status == 500;
    if (!isAboutRequest || isTooLong(refusal))
        return false;
    const QString said = json::textIn(json::member(objectIn(refusal.body), "error"), "param") + u' '
                         + ModelServer::messageOf(refusal);
    const auto says = [&](const QString &pattern) {
        return said.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const Json sent = objectIn(body);
    const auto refuse = [&](const QString &field) {
        const bool isNew = sent.contains(field.toStdString()) && !m_quirks.refusedFields.contains(field)
                           && says(uR"(\b%1\b)"_s.arg(field));
        if (isNew)
            m_quirks.refusedFields.append(field);
        return isNew;
    };

    if (asksForJson && m_quirks.jsonStep != JsonStep::PromptOnly
        && says(u"format|schema|json|output_config|tool_choice|grammar"_s)) {
        m_quirks.jsonStep = JsonStep(int(m_quirks.jsonStep) + 1);
        return true;
    }
    if (!m_quirks.strictRoles && says(u"alternate|system (role|message)"_s)) {
        m_quirks.strictRoles = true;
        return true;
    }
    if (m_server.connection().api == ModelApi::OpenAi && !m_hasRenamedLimit
        && says(u"max_(completion_)?tokens"_s)
        && says(u"unsupported|not supported|unrecognized|unknown|not permitted"_s)) {
        m_quirks.namesCompletionTokens = !m_quirks.namesCompletionTokens;
        m_hasRenamedLimit = true;
        return true;
    }
    // Other errors speak of tools too, such as a call that went wrong.
    if (says(u"support|unrecognized|unknown|not permitted|requires|^tool"_s)
        && (refuse(u"tool_choice"_s) || refuse(u"tools"_s)))
        return true;
    return std::ranges::any_of(
        QStringList{u"top_p"_s, u"temperature"_s, u"reasoning_effort"_s, u"stream_options"_s, u"plugins"_s},
        refuse);
}

ChatProblem ChatClient::problemOf(const HttpReply &refusal) const
{
    const QString described = m_server.describe(refusal).message;
    if (refusal.status == 401 || refusal.status == 403)
        return {Kind::WrongKey, described};
    if (!isTooLong(refusal))
        return {Kind::Server, described};
    const Json body = objectIn(refusal.body);
    const auto count = [&](std::string_view name) {
        return json::toInteger(json::member(json::member(body, "error"), name)).value_or(0);
    };
    return {Kind::TooLong, tr("The prompt is too long for the model’s context. %1").arg(described),
            count("n_prompt_tokens"), count("n_ctx")};
}

void ChatClient::askToStop()
{
    if (m_abortPath.isEmpty())
        return;
    ModelServer hasty(m_server.connection(), {0, 500ms, 0ms});
    std::ignore = hasty.send({hasty.rootUrlOf(m_abortPath), "{}"}, {});
}

ChatReply ChatClient::completeJson(ChatRequest request, const JsonFormat &format, const Progress &progress)
{
    using enum ChatMessage::Role;
    request.format = format;
    if (!format.accepts)
        request.messages.prepend(
            {System, u"Answer with one JSON value and nothing else. It must follow this JSON Schema:\n"_s
                         + QString::fromUtf8(format.schema)});
    for (bool isLast = !format.retries;; isLast = true) {
        ChatReply reply = complete(request, progress);
        if (reply.problem)
            return reply;
        if (!reply.toolCalls.isEmpty())
            reply.text = QString::fromUtf8(std::exchange(reply.toolCalls, {}).first().arguments);
        Result<QByteArray> value =
            checkedJsonIn(reply.text, format.accepts ? QByteArray("{}") : format.schema);
        if (const Result<> taken = value && format.accepts ? format.accepts(*value) : Result<>(); !taken)
            value = failure(taken.error());
        if (value)
            reply.text = QString::fromUtf8(*value);
        else if (isLast)
            reply.problem = {Kind::BadJson,
                             (format.retries
                                  ? tr("The model did not give the JSON that was asked for, in two tries. %1")
                                  : tr("The model did not give the JSON that was asked for. %1"))
                                 .arg(value.error().message)};
        if (value || isLast)
            return reply;
        request.messages.append({Assistant, reply.text});
        request.messages.append(
            {User, u"That answer cannot be used. %1 Answer again, with only the JSON."_s.arg(
                       value.error().message)});
    }
}

} // namespace lorewright
