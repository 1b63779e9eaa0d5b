#pragma once

#include "core/JsonFwd.h"
#include "llm/HttpClient.h"

namespace lorewright {

/// How to reach an OpenAI-compatible server.
struct ServerConnection {
    QString baseUrl; ///< With its "/v1". A query, as Azure has one, is kept.
    QString model;
    QString key;

    bool operator==(const ServerConnection &) const = default;
};

/// Posts JSON to a model server, and tries again where that can help.
class ModelServer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ModelServer)

public:
    struct Patience {
        int retries = 2;
        std::chrono::milliseconds silence = std::chrono::minutes(5);
        std::chrono::milliseconds longestWait =
            std::chrono::minutes(1); ///< Before a retry, or for a model to load.
    };

    ModelServer(ServerConnection connection, const Patience &patience)
        : m_connection(std::move(connection))
        , m_patience(patience)
    {}

    const ServerConnection &connection() const { return m_connection; }
    QUrl urlOf(const QString &path) const;
    /// A refusal is a reply too; see describe().
    Result<HttpReply> post(const QString &path, const Json &body, const Progress &progress);
    /// Never has the key in it.
    Error describe(const HttpReply &refusal) const;
    /// Whether a smaller request may be taken.
    static bool isTooLarge(const HttpReply &refusal);

private:
    ServerConnection m_connection;
    Patience m_patience;
    HttpClient m_http;
};

} // namespace lorewright
