#include "agent/mcp/McpServer.h"

#include "agent/mcp/McpResources.h"
#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright {

struct McpServer::Fault {
    int code;
    QString message;
    Json data = {};
};

namespace {

constexpr int notJson = -32700;
constexpr int notARequest = -32600;
constexpr int unknownMethod = -32601;
constexpr int badParams = -32602;
constexpr int internalError = -32603;
constexpr int unknownVersion = -32022;
constexpr int unknownLegacyResource = -32002;

constexpr const char *modernVersion = "2026-07-28";
constexpr const char *versionKey = "io.modelcontextprotocol/protocolVersion";
constexpr const char *instructions =
    "Lorewright holds an author's story bible, lorebooks and fifth-edition rules. Nothing that you write is "
    "applied: it waits for the author's review, and you read your own pending proposals as if they were. "
    "Only books that the author has opened to models can be read or written.";

Json serverInfo()
{
    return {{"name", "lorewright"}, {"version", json::fromText(QCoreApplication::applicationVersion())}};
}

Json capabilities()
{
    return {{"tools", Json::object()}, {"resources", Json::object()}};
}

Json errorReply(const Json &id, int code, const QString &message, const Json &data = {})
{
    Json error = {{"code", code}, {"message", json::fromText(message)}};
    if (!data.is_null())
        error["data"] = data;
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", error}};
}

} // namespace

QByteArray McpServer::answer(const QByteArray &line)
{
    if (line.trimmed().isEmpty())
        return {};
    const Result<Json> message = json::parse(line);
    Json reply;
    if (!message) {
        reply = errorReply({}, notJson, message.error().message);
    } else if (message->is_array() && !message->empty()) {
        for (const Json &each : *message) {
            if (Json one = answerMessage(each); !one.is_null())
                reply.push_back(std::move(one));
        }
    } else {
        reply = answerMessage(*message);
    }
    return reply.is_null() ? QByteArray() : json::compact(reply) + '\n';
}

Json McpServer::answerMessage(const Json &message)
{
    const Json &id = json::member(message, "id");
    const QString method = json::textIn(message, "method");
    // Requests are answered one by one, so one that a notification cancels has ended already.
    if (message.is_object()
        && (message.contains("result") || message.contains("error")
            || (!method.isEmpty() && !message.contains("id"))))
        return {};
    const bool hasId = id.is_string() || id.is_number_integer();
    if (method.isEmpty() || !hasId || json::member(message, "jsonrpc") != "2.0")
        return errorReply(hasId ? id : Json(), notARequest, u"This is not a JSON-RPC 2.0 request."_s);
    const Json &params = json::member(message, "params");
    if (!params.is_null() && !params.is_object())
        return errorReply(id, badParams, u"\"params\" must be an object."_s);

    Answer result = Json::object();
    if (json::member(params, "_meta").contains(versionKey) || method == u"server/discover")
        result = answerModern(method, params);
    else if (method == u"initialize")
        result = initialize(params);
    else if (method != u"ping")
        result = answerShared(method, params, unknownLegacyResource);
    if (!result)
        return errorReply(id, result.error().code, result.error().message, result.error().data);
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", *result}};
}

void McpServer::noteClient(const Json &info)
{
    if (const QString name = unicode::excerpt(json::textIn(info, "name").simplified(), 40);
        !name.isEmpty() && std::exchange(m_client, name) != name)
        m_proposing.emplace(m_library, u"%1 (MCP)"_s.arg(name));
}

McpServer::Answer McpServer::initialize(const Json &params)
{
    const QStringList versions = {u"2024-11-05"_s, u"2025-03-26"_s, u"2025-06-18"_s, u"2025-11-25"_s};
    const QString asked = json::textIn(params, "protocolVersion");
    noteClient(json::member(params, "clientInfo"));
    return Json{{"protocolVersion", json::fromText(versions.contains(asked) ? asked : versions.last())},
                {"capabilities", capabilities()},
                {"serverInfo", serverInfo()},
                {"instructions", instructions}};
}

McpServer::Answer McpServer::answerModern(const QString &method, const Json &params)
{
    const Json &meta = json::member(params, "_meta");
    const Json &version = json::member(meta, versionKey);
    if (version.is_string() && version != modernVersion)
        return tl::make_unexpected(
            Fault{unknownVersion,
                  u"That version of the protocol is not supported."_s,
                  {{"supported", Json::array({modernVersion})}, {"requested", version}}});
    if (!version.is_string() || !json::member(meta, "io.modelcontextprotocol/clientCapabilities").is_object())
        return tl::make_unexpected(
            Fault{badParams, u"\"_meta\" needs the protocol's version and the client's capabilities."_s});
    noteClient(json::member(meta, "io.modelcontextprotocol/clientInfo"));

    Answer result = method == u"server/discover" ? Json{{"supportedVersions", Json::array({modernVersion})},
                                                        {"capabilities", capabilities()},
                                                        {"instructions", instructions}}
                                                 : answerShared(method, params, badParams);
    if (result)
        result->update(
            {{"resultType", "complete"}, {"_meta", {{"io.modelcontextprotocol/serverInfo", serverInfo()}}}});
    if (result && method != u"tools/call")
        result->update({{"ttlMs", 0}, {"cacheScope", "private"}});
    return result;
}

McpServer::Answer McpServer::answerShared(const QString &method, const Json &params, int unknownResource)
{
    if (method == u"tools/list")
        return listTools(params);
    if (method == u"tools/call")
        return callTool(params);
    if (method == u"resources/templates/list")
        return mcp_resources::templates();
    if (method != u"resources/list" && method != u"resources/read")
        return tl::make_unexpected(Fault{unknownMethod, u"There is no method \"%1\"."_s.arg(method)});
    const Proposing &proposing = *m_proposing;
    const bool reads = method == u"resources/read";
    const Result<Json> result = reads ? mcp_resources::read(proposing, json::textIn(params, "uri"))
                                      : mcp_resources::list(proposing, json::member(params, "cursor"));
    if (result)
        return *result;
    const ErrorKind kind = result.error().kind;
    return tl::make_unexpected(Fault{kind == ErrorKind::System || kind == ErrorKind::Busy ? internalError
                                     : reads && params.contains("uri")                    ? unknownResource
                                                                                          : badParams,
                                     result.error().message});
}

McpServer::Answer McpServer::listTools(const Json &params)
{
    if (!json::member(params, "cursor").is_null())
        return tl::make_unexpected(Fault{badParams, u"The list has only one page."_s});
    const ToolRegistry registry = allTools({*m_proposing, m_search});
    Json tools = Json::array();
    for (const Tool &tool : registry.tools()) {
        const QString note = tool.writes ? u"The change waits for the author's review."_s : QString();
        tools.push_back(
            {{"name", json::fromText(tool.name)},
             {"description",
              json::fromText(QStringList{tool.description, tool.prerequisites, tool.outputDescription, note}
                                 .join(u' ')
                                 .simplified())},
             {"inputSchema", tool.schema()},
             {"annotations",
              {{"readOnlyHint", !tool.writes}, {"destructiveHint", false}, {"openWorldHint", false}}}});
    }
    return Json{{"tools", tools}};
}

McpServer::Answer McpServer::callTool(const Json &params)
{
    const ToolRegistry registry = allTools({*m_proposing, m_search});
    const Result<const Tool *> tool = registry.find(json::textIn(params, "name"));
    const Json &arguments = json::member(params, "arguments");
    if (!tool || (!arguments.is_null() && !arguments.is_object()))
        return tl::make_unexpected(
            Fault{badParams, tool ? u"\"arguments\" must be an object."_s : tool.error().message});
    const Result<QString> result = (*tool)->call(arguments);
    return Json{
        {"content", Json::array({{{"type", "text"},
                                  {"text", json::fromText(result ? *result : result.error().message)}}})},
        {"isError", !result}};
}

} // namespace lorewright
