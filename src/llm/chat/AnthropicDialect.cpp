#include "core/Json.h"
#include "core/Literals.h"
#include "llm/chat/Dialect.h"

#include <map>

namespace lorewright {

namespace {

class AnthropicReader final : public ReplyReader
{
public:
    void readEvent(const Json &event) override
    {
        const QString type = json::textIn(event, "type");
        const int index = json::toInt(json::member(event, "index")).value_or(0);
        const Json &delta = json::member(event, "delta");
        if (type == u"message_start") {
            readUsage(json::member(event, "message"));
        } else if (type == u"content_block_start") {
            startBlock(index, json::member(event, "content_block"));
        } else if (type == u"content_block_delta") {
            Block &block = m_blocks[index];
            block.text += json::textIn(delta, "text") + json::textIn(delta, "thinking")
                          + json::textIn(delta, "partial_json");
            block.signature += json::textIn(delta, "signature");
        } else if (type == u"message_delta") {
            readUsage(event);
            readStop(delta);
        } else if (type == u"message_stop" && m_end == End::NotYet) {
            m_end = End::Done;
        }
    }

    void readWhole(const Json &body) override
    {
        const Json &content = json::member(body, "content");
        for (const Json &block : content)
            startBlock(int(m_blocks.size()), block);
        readUsage(body);
        m_end = content.is_array() ? End::Done : End::NotYet;
        readStop(body);
    }

    End end() const override { return m_end; }

    ChatReply reply() const override
    {
        ChatReply reply;
        Json blocks = Json::array();
        for (const auto &[index, block] : m_blocks) {
            Json whole = block.start;
            const QString type = json::textIn(whole, "type");
            if (type == u"text") {
                reply.text += block.text;
                whole["text"] = json::fromText(block.text);
            } else if (type == u"thinking") {
                reply.reasoning += block.text;
                whole.update({{"thinking", json::fromText(block.text)},
                              {"signature", json::fromText(block.signature)}});
            } else if (type == u"tool_use") {
                const QByteArray input = block.text.isEmpty()
                                             ? json::compact(whole.value("input", Json::object()))
                                             : block.text.toUtf8();
                reply.toolCalls.append({json::textIn(whole, "id"), json::textIn(whole, "name"), input});
                whole["input"] = objectIn(input);
            }
            if (!type.isEmpty() && (type != u"text" || !block.text.trimmed().isEmpty()))
                blocks.push_back(std::move(whole));
        }
        reply.echo = json::compact({{"content", blocks}});
        for (const std::optional<qint64> &part : m_promptParts) {
            if (part)
                reply.promptTokens = reply.promptTokens.value_or(0) + *part;
        }
        reply.outputTokens = m_outputTokens;
        return reply;
    }

private:
    struct Block {
        Json start;
        QString text;
        QString signature;
    };

    void startBlock(int index, const Json &block)
    {
        m_blocks[index] = {block, json::textIn(block, "text") + json::textIn(block, "thinking"),
                           json::textIn(block, "signature")};
    }

    void readUsage(const Json &owner)
    {
        const auto take = [&](std::string_view name, std::optional<qint64> &total) {
            if (const auto count = json::toInteger(json::member(json::member(owner, "usage"), name)))
                total = count;
        };
        take("input_tokens", m_promptParts[0]);
        take("cache_read_input_tokens", m_promptParts[1]);
        take("cache_creation_input_tokens", m_promptParts[2]);
        take("output_tokens", m_outputTokens);
    }

    void readStop(const Json &owner)
    {
        const QString reason = json::textIn(owner, "stop_reason");
        if (reason == u"max_tokens" || reason == u"model_context_window_exceeded" || reason == u"pause_turn")
            m_end = End::CutOff;
        else if (reason == u"refusal")
            m_end = End::Withheld;
        else if (reason == u"schema_enforcement_failed")
            m_end = End::Failed;
        else if (!reason.isEmpty())
            m_end = End::Done;
    }

    std::map<int, Block> m_blocks; ///< By index, since they can overlap.
    std::array<std::optional<qint64>, 3> m_promptParts;
    std::optional<qint64> m_outputTokens;
    End m_end = End::NotYet;
};

Json blocksOf(const ChatMessage &message)
{
    if (Json echoed = objectIn(message.echo); echoed.contains("content"))
        return echoed["content"];
    Json blocks = Json::array();
    if (!message.text.trimmed().isEmpty())
        blocks.push_back({{"type", "text"}, {"text", json::fromText(message.text)}});
    for (const ToolCall &call : message.toolCalls)
        blocks.push_back({{"type", "tool_use"},
                          {"id", json::fromText(call.id)},
                          {"name", json::fromText(call.name)},
                          {"input", objectIn(call.arguments)}});
    return blocks;
}

void addMessages(Json &body, const QList<ChatMessage> &chat)
{
    using enum ChatMessage::Role;
    Json messages = Json::array();
    bool followsResult = false;
    for (const ChatMessage &message : withStrictRoles(chat)) {
        if (message.role == System) {
            body["system"] = json::fromText(message.text);
        } else if (message.role == Tool) {
            if (!followsResult)
                messages.push_back({{"role", "user"}, {"content", Json::array()}});
            messages.back()["content"].push_back({{"type", "tool_result"},
                                                  {"tool_use_id", json::fromText(message.answers)},
                                                  {"content", json::fromText(message.text)},
                                                  {"is_error", message.isError}});
        } else {
            messages.push_back({{"role", message.role == User ? "user" : "assistant"},
                                {"content", message.toolCalls.isEmpty() ? json::fromText(message.text)
                                                                        : blocksOf(message)}});
        }
        followsResult = message.role == Tool;
    }
    body["messages"] = std::move(messages);
}

Json toolJson(const ToolSpec &tool)
{
    return {{"name", json::fromText(tool.name)},
            {"description", json::fromText(tool.description)},
            {"input_schema", objectIn(tool.schema)}};
}

class AnthropicDialect final : public Dialect
{
public:
    QString path() const override { return u"/messages"_s; }
    std::unique_ptr<ReplyReader> makeReader() const override { return std::make_unique<AnthropicReader>(); }

    Json write(const ChatRequest &request, const QString &model, const Quirks &quirks) const override
    {
        Json body = {{"model", json::fromText(model)}, {"max_tokens", request.maxTokens}, {"stream", true}};
        addMessages(body, request.messages);
        for (const ToolSpec &tool : request.tools)
            body["tools"].push_back(toolJson(tool));
        if (request.forbidsCalls && !request.tools.isEmpty())
            body["tool_choice"] = {{"type", "none"}};
        if (request.format && quirks.jsonStep == JsonStep::Schema) {
            body["output_config"] = {
                {"format", {{"type", "json_schema"}, {"schema", objectIn(request.format->schema)}}}};
        } else if (request.format && quirks.jsonStep == JsonStep::Loose) {
            body["tools"].push_back(
                toolJson({request.format->name, u"Give the answer."_s, request.format->schema}));
            body["tool_choice"] = {{"type", "tool"}, {"name", json::fromText(request.format->name)}};
        }
        return body;
    }
};

} // namespace

const Dialect &anthropicDialect()
{
    static const AnthropicDialect dialect;
    return dialect;
}

} // namespace lorewright
