#pragma once

#include "core/JsonFwd.h"
#include "llm/HttpClient.h"

namespace lorewright {

enum class ModelApi { OpenAi, Anthropic };

/// How to reach a model server.
struct ServerConnection {
    QString baseUrl; ///< With its "/v1". A query, as Azure has one, is kept.
    QString model;
    QString key;
    ModelApi api = ModelApi::OpenAi;
    QString apiVersion = {}; ///< Anthropic's; empty for the usual one.

    /// With a scheme, also if none was typed.
    QUrl url() const;

    bool operator==(const ServerConnection &) const = default;
};

/// Sends requests to a model server, and tries again where that can help.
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

    struct Call {
        QUrl url;
        std::optional<QByteArray> json = {};
        HttpClient::Sink sink = {};
        /// Asked before each retry. False once the sink has passed something on.
        std::function<bool()> startOver = [] { return true; };
        /// Says why nothing happens for a while.
        std::function<void(const QString &reason)> onWait = [](const QString &) {};
    };

    ModelServer(ServerConnection connection, const Patience &patience)
        : m_connection(std::move(connection))
        , m_patience(patience)
    {}

    const ServerConnection &connection() const { return m_connection; }
    QUrl urlOf(const QString &path) const;
    /// For a server's own calls, which lie beside its "/v1".
    QUrl rootUrlOf(const QString &path) const;
    /// A refusal is a reply too; see describe().
    Result<HttpReply> post(const QString &path, const Json &body, const Progress &progress);
    Result<HttpReply> send(const Call &call, const Progress &progress);
    /// A refusal is an error.
    Result<Json> get(const QUrl &url, const Progress &progress);
    /// Never has the key in it.
    Error describe(const HttpReply &refusal) const;
    QString withoutKey(QString text) const;
    /// What an error's body says, in any of the forms that servers use.
    static QString messageIn(const Json &error);
    static QString messageOf(const HttpReply &refusal);
    /// Whether a smaller request may be taken.
    static bool isTooLarge(const HttpReply &refusal);

private:
    Result<HttpRequest> prepare(const Call &call) const;

    ServerConnection m_connection;
    Patience m_patience;
    HttpClient m_http;
};

} // namespace lorewright
