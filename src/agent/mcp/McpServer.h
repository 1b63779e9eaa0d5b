#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"
#include "services/review/Proposing.h"

namespace lorewright {

class LibrarySearch;

/// Answers the messages of one MCP client, in both generations of the protocol. Its writes are proposals.
class McpServer
{
public:
    McpServer(Library &library, LibrarySearch &search)
        : m_library(library)
        , m_search(search)
    {}

    /// One line in, and one line out; empty if there is nothing to answer.
    QByteArray answer(const QByteArray &line);

private:
    struct Fault;
    using Answer = tl::expected<Json, Fault>;

    Json answerMessage(const Json &message);
    Answer answerModern(const QString &method, const Json &params);
    Answer answerShared(const QString &method, const Json &params, int unknownResource);
    Answer initialize(const Json &params);
    Answer listTools(const Json &params);
    Answer callTool(const Json &params);
    void noteClient(const Json &info);

    Library &m_library;
    LibrarySearch &m_search;
    QString m_client;
    std::optional<Proposing> m_proposing{std::in_place, m_library, QStringLiteral("MCP client")};
};

} // namespace lorewright
