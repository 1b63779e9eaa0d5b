#pragma once

#include "llm/Embedder.h"
#include "support/LoopbackServer.h"

namespace lorewright::test {

/// Stands in for a model: texts are alike as far as they have the same words, with "boat" and "vessel" being
/// "ship".
class WordEmbedder final : public Embedder
{
public:
    /// Each seed is another model.
    explicit WordEmbedder(size_t seed = 0)
        : m_seed(seed)
    {}

    QString name() const override { return QStringLiteral("words"); }
    double loadOf(const QString &text) const override { return double(text.size()) / 1200; }
    Result<std::vector<Embedding>> embed(const QStringList &texts, const Progress &progress) override;

    /// As a server's /embeddings.
    static LoopbackServer::Handler served(size_t seed = 0);

    QStringList seen; ///< But for the texts that identify a model.

private:
    size_t m_seed;
};

/// The folder of all-MiniLM-L6-v2; empty if LOREWRIGHT_TEST_MODEL is not set.
QString realModelFolder();

#define LW_NEEDS_REAL_MODEL()                                                                                \
    do {                                                                                                     \
        if (realModelFolder().isEmpty())                                                                     \
            QSKIP("LOREWRIGHT_TEST_MODEL is not set; see .ci/models.");                                      \
    } while (false)

} // namespace lorewright::test
