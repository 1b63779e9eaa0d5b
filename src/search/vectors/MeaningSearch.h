#pragma once

#include "search/vectors/VectorTable.h"

#include <QCache>

namespace lorewright {

class Library;

/// Finds what is close in meaning to a text, among what has been indexed.
class MeaningSearch
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::MeaningSearch)

public:
    MeaningSearch(std::unique_ptr<Embedder> embedder, std::unique_ptr<VectorCache> cache)
        : m_embedder(std::move(embedder))
        , m_cache(std::move(cache))
    {}

    /// Empty if the model does not understand the text. It fails if the index is not this model's.
    Result<Embedding> embed(const QString &text, const Progress &progress);
    /// The closest first, and none that is gone or whose text has changed since it was indexed.
    Result<QList<VectorTable::Neighbour>> nearest(const Library &library, ItemKind kind,
                                                  const Embedding &query, const ItemFilter &filter,
                                                  qsizetype limit);
    /// Differs from its last value if the vectors of the kind do.
    Result<size_t> revisionOf(ItemKind kind);

private:
    Result<const VectorTable *> table(ItemKind kind);

    struct Allowed {
        ItemKind kind;
        ItemFilter filter;
        qint64 logPosition;
        QList<qint64> ids;
    };

    std::unique_ptr<Embedder> m_embedder;
    std::unique_ptr<VectorCache> m_cache;
    std::map<ItemKind, VectorTable> m_tables;
    QCache<std::pair<qint64, QString>, Embedding> m_queries{64}; ///< By the cache's generation and the text.
    std::optional<Allowed> m_allowed;                            ///< The last filter's, which typing keeps.
};

} // namespace lorewright
