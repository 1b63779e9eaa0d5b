#include "llm/chat/Dialect.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"

#include <QRegularExpression>

namespace lorewright {

const Dialect &Dialect::of(ModelApi api)
{
    return api == ModelApi::Anthropic ? anthropicDialect() : openAiDialect();
}

QList<ChatMessage> withStrictRoles(const QList<ChatMessage> &messages)
{
    using enum ChatMessage::Role;
    const ChatMessage goOn = {User, u"[Continue.]"_s};
    QList<ChatMessage> strict;
    bool hasStarted = false;
    for (ChatMessage message : messages) {
        if (message.role != Tool && message.toolCalls.isEmpty() && message.text.trimmed().isEmpty())
            continue;
        if (message.role == Assistant && !hasStarted)
            strict.append({User, u"[Start.]"_s});
        hasStarted |= message.role != System;
        if (message.role == System && hasStarted)
            message.role = User;
        if (!strict.isEmpty() && strict.last().role == message.role && message.role != Tool
            && message.toolCalls.isEmpty())
            strict.last().text += u"\n\n"_s + message.text;
        else
            strict.append(message);
        // Tool calls go back as they came, so they cannot join the message before them.
        if (const qsizetype last = strict.size() - 1;
            last > 0 && strict[last].role == Assistant && strict[last - 1].role == Assistant)
            strict.insert(last, goOn);
    }
    if (!hasStarted || strict.last().role == Assistant)
        strict.append(goOn);
    return strict;
}

Json objectIn(const QByteArray &text)
{
    Json value = json::parse(text).value_or(Json());
    return value.is_object() ? value : Json::object();
}

bool saysTooLong(const QByteArray &error)
{
    static const QRegularExpression sign(
        u"context.(length|size|window)|prompt is too long|maximum number of tokens"_s,
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(error.left(8192)).contains(sign);
}

} // namespace lorewright
