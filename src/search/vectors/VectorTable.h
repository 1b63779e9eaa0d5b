#pragma once

#include "search/vectors/VectorCache.h"

namespace lorewright {

/// The vectors of one kind, in memory. Comparing with all of them is exact, and quick enough at any size of
/// book.
class VectorTable
{
public:
    struct Neighbour {
        qint64 id = 0;
        qint64 textHash = 0;
        double likeness = 0; ///< Of its closest piece.
    };

    explicit VectorTable(ItemKind kind)
        : m_kind(kind)
    {}

    /// Reads what the cache has gained, and forgets what it has lost.
    Result<> refresh(const VectorCache &cache);
    /// The closest first. `among` is sorted.
    QList<Neighbour> nearest(const Embedding &query, qsizetype limit,
                             const std::optional<QList<qint64>> &among = {}) const;
    size_t revision() const { return qHashMulti(0, m_state.generation, m_sequence, m_places.size()); }

private:
    struct Stored {
        qint64 id = 0; ///< Zero once it is outdated.
        qint64 textHash = 0;
        qsizetype start = 0;
        qsizetype end = 0;
    };

    void forget(qint64 id);

    ItemKind m_kind;
    VectorCache::State m_state;
    qint64 m_sequence = 0;
    std::vector<Stored> m_documents;
    QHash<qint64, size_t> m_places;
    QByteArray m_vectors;
};

} // namespace lorewright
