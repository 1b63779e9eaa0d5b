#include "search/vectors/VectorTable.h"

#include "search/vectors/PackedVector.h"

namespace lorewright {

void VectorTable::forget(qint64 id)
{
    if (m_places.contains(id))
        m_documents[m_places.take(id)].id = 0;
}

Result<> VectorTable::refresh(const VectorCache &cache)
{
    LW_TRY(const VectorCache::State state, cache.state());
    const bool isMostlyOutdated = m_documents.size() > 2 * size_t(m_places.size());
    if (state.generation != m_state.generation || isMostlyOutdated) {
        *this = VectorTable(m_kind);
    } else if (state.removals != m_state.removals) {
        LW_TRY(const auto kept, cache.textHashes(m_kind));
        for (const qint64 id : m_places.keys()) {
            if (!kept.contains(id))
                forget(id);
        }
    }
    m_state = state;
    return cache.forEachSince(m_kind, m_sequence, [this](const VectorCache::Row &row) {
        forget(row.key.id);
        m_places.insert(row.key.id, m_documents.size());
        m_documents.push_back(
            {row.key.id, row.textHash, m_vectors.size(), m_vectors.size() + row.vectors.size()});
        m_vectors += row.vectors;
        m_sequence = row.sequence;
    });
}

QList<VectorTable::Neighbour> VectorTable::nearest(const Embedding &query, qsizetype limit,
                                                   const std::optional<QList<qint64>> &among) const
{
    if (!m_state.model || m_state.model->probe.size() != query.size())
        return {};
    const QByteArray packed = PackedVector::pack(query);
    QList<Neighbour> all;
    for (const Stored &document : m_documents) {
        if (document.id == 0 || document.start == document.end
            || (among && !std::ranges::binary_search(*among, document.id)))
            continue;
        float best = -1;
        for (qsizetype at = document.start; at + packed.size() <= document.end; at += packed.size())
            best = std::max(
                best, PackedVector(packed).cosine(PackedVector({m_vectors.constData() + at, packed.size()})));
        all.append({document.id, document.textHash, m_state.model->likenessAt(best)});
    }
    const auto end = all.begin() + std::min(limit, all.size());
    std::ranges::partial_sort(all, end, {},
                              [](const Neighbour &each) { return std::pair(-each.likeness, each.id); });
    return {all.begin(), end};
}

} // namespace lorewright
