#pragma once

#include "core/Result.h"

#include <QList>
#include <QString>

#include <functional>
#include <optional>

namespace lorewright {

struct ToolCall {
    QString id;
    QString name;
    QByteArray arguments; ///< JSON as the model wrote it, which may be invalid.
    QByteArray echo = {}; ///< See ChatMessage::echo.

    bool operator==(const ToolCall &) const = default;
};

struct ChatMessage {
    enum class Role { System, User, Assistant, Tool };

    Role role = Role::User;
    QString text;
    QList<ToolCall> toolCalls = {};
    /// What a server wants back unchanged with its tool calls, such as signed reasoning. Only its dialect
    /// looks inside.
    QByteArray echo = {};
    QString answers = {}; ///< With Role::Tool: the id of the call.
    bool isError = false;
};

struct ToolSpec {
    QString name;
    QString description;
    QByteArray schema; ///< A JSON Schema of its arguments.
};

/// What is not set is not sent.
struct Sampling {
    std::optional<double> temperature = {};
    std::optional<double> topP = {};
    QString reasoningEffort = {};

    bool operator==(const Sampling &) const = default;
};

/// The shape that an answer must have.
struct JsonFormat {
    QString name;
    QByteArray schema;
    /// For a caller whose prompt describes the shape, and who takes more than a strict schema can say. It
    /// replaces the check against the schema.
    std::function<Result<>(const QByteArray &value)> accepts = {};
    bool retries = true; ///< A wrong answer is asked for once more.
};

struct ChatRequest {
    QList<ChatMessage> messages;
    int maxTokens = 1024;
    Sampling sampling = {};
    QList<ToolSpec> tools = {};
    bool forbidsCalls = false; ///< The tools are listed only because earlier messages name them.
    std::optional<JsonFormat> format = {};
};

} // namespace lorewright
