#include "llm/chat/RequestText.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "llm/chat/Dialect.h"

namespace lorewright {

namespace {

QString textOf(const Json &message)
{
    QStringList lines = {json::textIn(message, "content")};
    for (const Json &block : json::member(message, "content")) {
        lines.append(json::textIn(block, "text") + json::textIn(block, "content"));
        if (const Json *input = json::find(block, "input"))
            lines.append(json::textIn(block, "name") + u' ' + QString::fromUtf8(json::compact(*input)));
    }
    for (const Json &call : json::member(message, "tool_calls")) {
        const Json &function = json::member(call, "function");
        lines.append(json::textIn(function, "name") + u' ' + json::textIn(function, "arguments"));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

QList<ChatMessage> messagesInRequest(const QByteArray &body)
{
    const QStringList roles = {u"system"_s, u"user"_s, u"assistant"_s, u"tool"_s};
    const Json request = objectIn(body);
    QList<ChatMessage> messages;
    if (request.contains("system"))
        messages.append({ChatMessage::Role::System, json::textIn(request, "system")});
    for (const Json &message : json::member(request, "messages"))
        messages.append(
            {ChatMessage::Role(std::max<qsizetype>(0, roles.indexOf(json::textIn(message, "role")))),
             textOf(message)});
    return messages;
}

QString indentedRequest(const QByteArray &body)
{
    return QString::fromUtf8(json::indented(objectIn(body)));
}

} // namespace lorewright
