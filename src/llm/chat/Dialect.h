#pragma once

#include "core/JsonFwd.h"
#include "llm/ModelServer.h"
#include "llm/chat/ChatReply.h"

#include <memory>

namespace lorewright {

/// How JSON is asked for, from the strictest way down.
enum class JsonStep { Schema, Loose, PromptOnly };

/// What one server and model take.
struct Quirks {
    bool namesCompletionTokens = false; ///< It wants max_completion_tokens for max_tokens.
    /// Only the first message is a system one, and the user's and the model's alternate after it.
    bool strictRoles = false;
    JsonStep jsonStep = JsonStep::Schema;
    QByteArray extras = {}; ///< A JSON object of further members for each request.
    QStringList refusedFields = {};
};

/// Gathers one reply from its events or from its whole body.
class ReplyReader
{
public:
    enum class End { NotYet, Done, CutOff, Withheld, Failed };

    ReplyReader() = default;
    virtual ~ReplyReader() = default;
    Q_DISABLE_COPY_MOVE(ReplyReader)

    virtual void readEvent(const Json &event) = 0;
    virtual void readWhole(const Json &body) = 0;
    virtual ChatReply reply() const = 0;
    virtual End end() const = 0;
};

/// The JSON of one API.
class Dialect
{
public:
    Dialect() = default;
    virtual ~Dialect() = default;
    Q_DISABLE_COPY_MOVE(Dialect)

    static const Dialect &of(ModelApi api);

    virtual QString path() const = 0;
    virtual Json write(const ChatRequest &request, const QString &model, const Quirks &quirks) const = 0;
    virtual std::unique_ptr<ReplyReader> makeReader() const = 0;
};

const Dialect &openAiDialect();
const Dialect &anthropicDialect();

/// See Quirks::strictRoles. Later system text becomes the user's, and a chat starts and ends with the user.
QList<ChatMessage> withStrictRoles(const QList<ChatMessage> &messages);
/// Whether a server's error is about the length of the prompt.
bool saysTooLong(const QByteArray &error);
/// An object, also for text that is none.
Json objectIn(const QByteArray &text);

} // namespace lorewright
