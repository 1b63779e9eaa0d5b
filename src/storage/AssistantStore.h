#pragma once

#include "storage/Database.h"

namespace lorewright {

/// One request to the assistant.
struct Exchange {
    QString request;
    QString response;
    QString status; ///< Such as "success".
    qint64 time = 0;
};

struct ModelCall {
    QString phase;
    QString prompt;
    QString reply;
    QString problem = {};
    qint64 time = 0;
    qint64 milliseconds = 0;
    qint64 promptTokens = 0;
    qint64 replyTokens = 0;
    qint64 id = 0;
};

/// What the assistant has been asked, and its calls of the model.
class AssistantStore
{
public:
    static constexpr qint64 callsKept = 500;

    explicit AssistantStore(Database &database)
        : m_database(database)
    {}

    /// The oldest first.
    Result<QList<Exchange>> exchanges(qint64 last) const;
    /// The newest first, without their prompts and replies.
    Result<QList<ModelCall>> calls() const;
    Result<ModelCall> call(qint64 id) const;

private:
    Database &m_database;
};

} // namespace lorewright
