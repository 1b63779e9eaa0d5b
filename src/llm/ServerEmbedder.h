#pragma once

#include "llm/Embedder.h"
#include "llm/ModelServer.h"

namespace lorewright {

/// Asks an OpenAI-compatible server's /embeddings.
class ServerEmbedder final : public Embedder
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ServerEmbedder)

public:
    explicit ServerEmbedder(const ServerConnection &connection, const ModelServer::Patience &patience = {})
        : m_server(connection, patience)
    {}

    QString name() const override;
    double loadOf(const QString &text) const override;
    Result<std::vector<Embedding>> embed(const QStringList &texts, const Progress &progress) override;

private:
    Result<HttpReply> post(const QStringList &texts, const Progress &progress);
    Result<std::vector<Embedding>> request(const QStringList &texts, const Progress &progress);
    Result<std::vector<Embedding>> requestInHalves(const QStringList &texts, const Progress &progress);
    Result<std::vector<Embedding>> read(const HttpReply &reply, qsizetype count);

    ModelServer m_server;
};

} // namespace lorewright
