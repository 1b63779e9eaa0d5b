#pragma once

#include "core/ObjectReader.h"
#include "lore/tokens/TokenCounter.h"
#include "services/AgentChannel.h"
#include "services/chat/ModelSettings.h"

#include <QCoreApplication>

namespace lorewright {

class Library;

using PromptValues = QMap<QString, QString>;

/// Fills a file of resources/agent. A paragraph that ends in a placeholder is left out if all of its own are
/// empty.
QString promptFrom(const QString &name, const PromptValues &values = {});

/// The calls of one request: it fills their prompts, counts them, logs them and stops at their limit.
class ModelCalls
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ModelCalls)

public:
    ModelCalls(Library &library, const ModelSettings &settings, AgentChannel &channel, Progress progress,
               int mostCalls = std::numeric_limits<int>::max());
    Q_DISABLE_COPY_MOVE(ModelCalls)
    ~ModelCalls() = default;

    /// Every prompt gets these besides its own. They start with the project's beliefs and language.
    PromptValues common;
    /// It is shown at each call.
    AgentChannel::Status status;

    /// The server is held to `schema` if it can be, and `read` has the last word: a member that it finds
    /// wrong gets one retry. Invalid output is ErrorKind::Input.
    template<class T>
    Result<T> ask(const QString &prompt, const PromptValues &values, const Json &schema,
                  const std::function<void(ObjectReader &, T &)> &read)
    {
        T answer;
        LW_CHECK(askFor(prompt, values, schema, [&](ObjectReader &object) { read(object, answer = T()); }));
        return answer;
    }

    Result<QString> write(const QString &prompt, const PromptValues &values);
    /// How many tokens a prompt may have.
    qint64 room();
    const Progress &progress() const { return m_progress; }
    /// What has ended all calls: a limit, Stop, or the server.
    const std::optional<Error> &halt() const { return m_halt; }
    bool isAtLimit() const { return status.calls >= m_mostCalls; }

private:
    Result<> askFor(const QString &prompt, const PromptValues &values, const Json &schema,
                    const std::function<void(ObjectReader &)> &read);
    Result<> mayGoOn();
    Result<ChatRequest> start(const QString &prompt, const PromptValues &values);
    Result<QString> finish(const ChatReply &reply);
    void log(const ChatRequest &request, const ChatReply &reply, std::chrono::milliseconds time);

    Library &m_library;
    ModelSettings m_settings;
    AgentChannel &m_channel;
    Progress m_progress;
    int m_mostCalls;
    ChatClient m_client;
    int m_context = 0;
    std::optional<Error> m_halt;
};

} // namespace lorewright
