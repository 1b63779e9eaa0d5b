#include "core/Json.h"
#include "core/Literals.h"
#include "llm/chat/Dialect.h"

#include <array>

namespace lorewright {

namespace {

void append(Json &list, const Json &more)
{
    if (more.is_array())
        std::ranges::copy(more, std::back_inserter(list));
}

class OpenAiReader final : public ReplyReader
{
public:
    void readEvent(const Json &event) override { read(event, "delta"); }
    void readWhole(const Json &body) override { read(body, "message"); }
    End end() const override { return m_end; }

    ChatReply reply() const override
    {
        ChatReply reply = m_reply;
        Json echo = Json::object();
        if (m_namesReasoningContent)
            echo["reasoning_content"] = json::fromText(reply.reasoning);
        if (!m_reasoningDetails.empty())
            echo["reasoning_details"] = m_reasoningDetails;
        reply.echo = json::compact(echo);
        return reply;
    }

private:
    void read(const Json &chunk, std::string_view holder)
    {
        if (const Json &usage = json::member(chunk, "usage"); usage.is_object()) {
            m_reply.promptTokens = json::toInteger(json::member(usage, "prompt_tokens"));
            m_reply.outputTokens = json::toInteger(json::member(usage, "completion_tokens"));
        }
        const Json &choices = json::member(chunk, "choices");
        if (!choices.is_array() || choices.empty())
            return;
        readMessage(json::member(choices.front(), holder));
        const QString reason = json::textIn(choices.front(), "finish_reason");
        if (reason == u"length")
            m_end = End::CutOff;
        else if (reason == u"content_filter" || (!reason.isEmpty() && m_refuses))
            m_end = End::Withheld;
        else if (reason == u"error" || reason == u"insufficient_system_resource" || reason == u"aborted")
            m_end = End::Failed;
        else if (!reason.isEmpty() || holder == "message")
            m_end = End::Done;
    }

    void readMessage(const Json &message)
    {
        const QString refusal = json::textIn(message, "refusal");
        m_refuses |= !refusal.isEmpty();
        m_reply.text += json::textIn(message, "content") + refusal;
        for (const Json &part : json::member(message, "content"))
            m_reply.text += json::textIn(part, "text");
        const QString reasoning = json::textIn(message, "reasoning_content");
        m_namesReasoningContent |= !reasoning.isEmpty();
        m_reply.reasoning += reasoning.isEmpty() ? json::textIn(message, "reasoning") : reasoning;
        append(m_reasoningDetails, json::member(message, "reasoning_details"));
        for (const Json &piece : json::member(message, "tool_calls"))
            readCall(piece);
    }

    void readCall(const Json &piece)
    {
        const std::optional<int> index = json::toInt(json::member(piece, "index"));
        const QString id = json::textIn(piece, "id");
        qsizetype row = index ? m_rows.value(*index, -1) : -1;
        if (row < 0 || (!id.isEmpty() && id != m_reply.toolCalls[row].id)) {
            row = m_reply.toolCalls.size();
            m_reply.toolCalls.append({id.isEmpty() ? u"call_%1"_s.arg(row) : id});
            if (index)
                m_rows.insert(*index, row);
        }
        ToolCall &call = m_reply.toolCalls[row];
        const Json &function = json::member(piece, "function");
        if (call.name.isEmpty())
            call.name = json::textIn(function, "name");
        const Json &arguments = json::member(function, "arguments");
        call.arguments +=
            arguments.is_object() ? json::compact(arguments) : json::textIn(function, "arguments").toUtf8();
        if (const Json &extra = json::member(piece, "extra_content"); !extra.is_null())
            call.echo = json::compact({{"extra_content", extra}});
    }

    ChatReply m_reply;
    QHash<int, qsizetype> m_rows; ///< Of the calls, by the index that the server gives them.
    Json m_reasoningDetails = Json::array();
    bool m_namesReasoningContent = false;
    bool m_refuses = false;
    End m_end = End::NotYet;
};

Json messageJson(const ChatMessage &message)
{
    constexpr std::array roles = {"system", "user", "assistant", "tool"};
    Json written = {{"role", roles[size_t(message.role)]}, {"content", json::fromText(message.text)}};
    if (message.role == ChatMessage::Role::Tool)
        written["tool_call_id"] = json::fromText(message.answers);
    for (const ToolCall &call : message.toolCalls) {
        Json item = {{"id", json::fromText(call.id)},
                     {"type", "function"},
                     {"function",
                      {{"name", json::fromText(call.name)},
                       {"arguments", json::compact(objectIn(call.arguments)).toStdString()}}}};
        item.update(objectIn(call.echo));
        written["tool_calls"].push_back(std::move(item));
    }
    if (!message.toolCalls.isEmpty())
        written.update(objectIn(message.echo));
    return written;
}

class OpenAiDialect final : public Dialect
{
public:
    QString path() const override { return u"/chat/completions"_s; }
    std::unique_ptr<ReplyReader> makeReader() const override { return std::make_unique<OpenAiReader>(); }

    Json write(const ChatRequest &request, const QString &model, const Quirks &quirks) const override
    {
        Json body = {{"model", json::fromText(model)},
                     {"messages", Json::array()},
                     {"stream", true},
                     {"stream_options", {{"include_usage", true}}}};
        for (const ChatMessage &message :
             quirks.strictRoles ? withStrictRoles(request.messages) : request.messages)
            body["messages"].push_back(messageJson(message));
        body[quirks.namesCompletionTokens ? "max_completion_tokens" : "max_tokens"] = request.maxTokens;
        if (!request.sampling.reasoningEffort.isEmpty())
            body["reasoning_effort"] = json::fromText(request.sampling.reasoningEffort);
        for (const ToolSpec &tool : request.tools) {
            body["tools"].push_back({{"type", "function"},
                                     {"function",
                                      {{"name", json::fromText(tool.name)},
                                       {"description", json::fromText(tool.description)},
                                       {"parameters", objectIn(tool.schema)}}}});
        }
        if (request.forbidsCalls && !request.tools.isEmpty())
            body["tool_choice"] = "none";
        if (request.format && quirks.jsonStep == JsonStep::Schema) {
            body["response_format"] = {{"type", "json_schema"},
                                       {"json_schema",
                                        {{"name", json::fromText(request.format->name)},
                                         {"strict", true},
                                         {"schema", objectIn(request.format->schema)}}}};
        } else if (request.format && quirks.jsonStep == JsonStep::Loose) {
            body["response_format"] = {{"type", "json_object"}};
        }
        return body;
    }
};

} // namespace

const Dialect &openAiDialect()
{
    static const OpenAiDialect dialect;
    return dialect;
}

} // namespace lorewright
