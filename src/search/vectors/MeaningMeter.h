#pragma once

#include "analysis/ScanSetup.h"
#include "search/vectors/Likeness.h"
#include "search/vectors/VectorCache.h"

#include <QCache>

namespace lorewright {

/// Measures how close entries are in meaning to the messages that a scan reads. It belongs to one thread.
class MeaningMeter
{
public:
    using EmbedderFactory = std::function<Result<std::unique_ptr<Embedder>>()>;

    /// `embedder` is called when it is first needed, and again after a failure. With a library, the vectors
    /// of its search index spare most of the work.
    explicit MeaningMeter(EmbedderFactory embedder, QString libraryPath = {})
        : m_makeEmbedder(std::move(embedder))
        , m_libraryPath(std::move(libraryPath))
    {}

    static bool isNeededFor(const ScanSetup &setup);
    /// Nothing if no entry activates by meaning. A failure is Meaning::problem, so that the scan goes on.
    std::optional<Meaning> measure(const ScanSetup &setup, const Turn &turn, const Progress &progress = {});

private:
    using Vectors = std::vector<Embedding>;

    Result<> prepare(const Progress &progress);
    Result<QHash<EntryId, double>> likenesses(const ScanSetup &setup, const Turn &turn,
                                              const Progress &progress);
    /// One for each piece of the text.
    Result<Vectors> vectorsOf(const QString &heading, const QString &text, const Progress &progress);
    double likenessOf(const Vectors &some, const Vectors &others) const;

    EmbedderFactory m_makeEmbedder;
    QString m_libraryPath;
    std::unique_ptr<Embedder> m_embedder;
    ModelSignature m_signature;
    std::unique_ptr<VectorCache> m_index;    ///< Null unless it is this model's.
    QCache<qint64, Vectors> m_known{20'000}; ///< By the text's hash.
};

} // namespace lorewright
