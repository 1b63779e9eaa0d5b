#include "llm/chat/ReplyDecoder.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Limits.h"
#include "core/Unicode.h"

namespace lorewright {

namespace {

using Kind = ChatProblem::Kind;

/// Moves a leading <think>…</think> out of the text. Some chat templates supply the first tag themselves.
void separateThinking(ChatReply &reply, bool isWhole)
{
    constexpr QStringView opening = u"<think>";
    constexpr QStringView closing = u"</think>";
    const QString text = reply.text;
    QStringView rest = QStringView(text).sliced(
        std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin());
    if (!isWhole && opening.startsWith(rest)) {
        reply.text.clear();
        return;
    }
    const bool isOpened = rest.startsWith(opening);
    rest = rest.sliced(isOpened ? opening.size() : 0);
    const qsizetype close = rest.indexOf(closing);
    const bool endsLine =
        close >= 0
        && (rest.first(close).endsWith(u'\n') || rest.sliced(close + closing.size()).startsWith(u'\n'));
    if (!isOpened && (!endsLine || !reply.reasoning.isEmpty() || rest.first(close).contains(opening)))
        return;
    QStringView thought = close < 0 ? rest : rest.first(close);
    if (const qsizetype tag = thought.lastIndexOf(u'<');
        close < 0 && tag >= 0 && closing.startsWith(thought.sliced(tag)))
        thought.truncate(tag);
    reply.reasoning += thought.trimmed();
    reply.text = close < 0 ? QString() : rest.sliced(close + closing.size()).trimmed().toString();
}

} // namespace

bool ReplyDecoder::feed(const QByteArray &bytes)
{
    if ((m_size += bytes.size()) > 64 * limits::mebibyte) {
        m_problem = {Kind::Server, tr("The reply is too large, and was broken off.")};
        return false;
    }
    if (!m_isStream)
        m_whole += bytes;
    for (const EventStream::Event &event : m_events.feed(bytes))
        read(event);
    return !m_isDone && !m_problem;
}

void ReplyDecoder::read(const EventStream::Event &event)
{
    m_isStream = true;
    if (m_isDone || m_problem || event.data.trimmed().isEmpty())
        return;
    m_isDone = event.data.trimmed() == "[DONE]";
    if (m_isDone)
        return;
    const Result<Json> data = json::parse(event.data);
    if (event.name == "error")
        accept({{"error", data.value_or(json::fromText(QString::fromUtf8(event.data)))}});
    else if (!data)
        m_problem = {Kind::BadJson,
                     tr("Part of the server’s answer is not valid JSON. %1").arg(data.error().message)};
    else if (accept(*data))
        m_reader->readEvent(*data);
    m_isDone = event.name == "message_stop";
}

bool ReplyDecoder::accept(const Json &value)
{
    if (json::member(value.is_array() && !value.empty() ? value.front() : value, "error").is_null())
        return true;
    const QString said = unicode::excerpt(m_censor(ModelServer::messageIn(value)).simplified(), 300);
    if (const ChatReply reply = soFar();
        reply.text.isEmpty() && reply.reasoning.isEmpty() && saysTooLong(json::compact(value)))
        m_problem = {Kind::TooLong,
                     tr("The prompt is too long for the model’s context. The server says: %1").arg(said)};
    else
        m_problem = {Kind::Server, tr("The server failed while it answered. It says: %1").arg(said)};
    return false;
}

ChatReply ReplyDecoder::soFar() const
{
    ChatReply reply = m_reader->reply();
    separateThinking(reply, false);
    return reply;
}

ChatReply ReplyDecoder::finish(const std::optional<ChatProblem> &breakdown)
{
    // Half an event is no fault of its own when the connection broke in the middle of it.
    for (const EventStream::Event &event : m_events.finish()) {
        if (json::parse(event.data) || event.data == "[DONE]")
            read(event);
    }
    if (!m_isStream && !breakdown && !m_problem) {
        const Result<Json> body = json::parse(m_whole);
        if (body && accept(*body))
            m_reader->readWhole(*body);
        if (!m_problem && m_reader->end() == ReplyReader::End::NotYet)
            m_problem = {Kind::BadJson, tr("The server’s answer is not a model’s reply in JSON. Check the "
                                           "address and the kind of server.")};
    }
    ChatReply reply = m_reader->reply();
    separateThinking(reply, true);
    const bool hasEnded = m_isDone || m_reader->end() != ReplyReader::End::NotYet;
    reply.problem = m_problem ? m_problem : breakdown && !hasEnded ? breakdown : problemOf(reply);
    if (reply.problem)
        reply.toolCalls.clear();
    reply.toolCalls.removeIf([](const ToolCall &call) { return call.name.isEmpty(); });
    for (ToolCall &call : reply.toolCalls) {
        if (call.arguments.trimmed().isEmpty())
            call.arguments = "{}";
    }
    return reply;
}

std::optional<ChatProblem> ReplyDecoder::problemOf(const ChatReply &reply) const
{
    switch (m_reader->end()) {
    case ReplyReader::End::CutOff:
        return ChatProblem{
            Kind::CutOff,
            reply.text.trimmed().isEmpty() && !reply.reasoning.isEmpty()
                ? tr("The reply was cut off while the model was still reasoning. Allow longer replies.")
                : tr("The reply was cut off, because it reached the longest that is allowed.")};
    case ReplyReader::End::Withheld:
        return ChatProblem{Kind::Withheld, tr("The model or the server’s filter withheld the reply.")};
    case ReplyReader::End::Failed:
        return ChatProblem{Kind::Server, tr("The server gave up before the reply was whole.")};
    case ReplyReader::End::NotYet:
        if (!m_isDone)
            return ChatProblem{Kind::Interrupted, tr("The connection ended before the reply did.")};
        break;
    case ReplyReader::End::Done:
        break;
    }
    return std::nullopt;
}

} // namespace lorewright
