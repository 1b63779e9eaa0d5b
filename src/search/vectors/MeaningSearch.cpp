#include "search/vectors/MeaningSearch.h"

#include "search/vectors/Documents.h"
#include "storage/ItemStore.h"
#include "storage/Library.h"

namespace lorewright {

Result<Embedding> MeaningSearch::embed(const QString &text, const Progress &progress)
{
    LW_TRY(const VectorCache::State state, m_cache->state());
    if (!state.model)
        return failure(ErrorKind::NotFound, tr("Nothing has been indexed yet."));
    if (const Embedding *known = m_queries.object({state.generation, text}))
        return *known;
    const QString input = splitForEmbedding(*m_embedder, {}, text).value(0);
    if (input.isEmpty() || !m_embedder->understands(input))
        return {};
    LW_TRY(const std::vector<Embedding> vectors,
           m_embedder->embed({input, ModelSignature::texts().first()}, progress));
    if (!state.model->isSameModel(vectors.back()))
        return failure(ErrorKind::NotFound, tr("The index was made with another model."));
    m_queries.insert({state.generation, text}, new Embedding(vectors.front()));
    return vectors.front();
}

Result<const VectorTable *> MeaningSearch::table(ItemKind kind)
{
    VectorTable &vectors = m_tables.try_emplace(kind, kind).first->second;
    LW_CHECK(vectors.refresh(*m_cache));
    return &vectors;
}

Result<size_t> MeaningSearch::revisionOf(ItemKind kind)
{
    return table(kind).map(&VectorTable::revision);
}

Result<QList<VectorTable::Neighbour>> MeaningSearch::nearest(const Library &library, ItemKind kind,
                                                             const Embedding &query, const ItemFilter &filter,
                                                             qsizetype limit)
{
    const bool isNarrowed = filter.isNarrow() && kind != ItemKind::Rule;
    std::optional<QList<qint64>> among;
    LW_TRY(const qint64 position, library.log().position());
    if (isNarrowed && kind == ItemKind::Book) {
        LW_TRY(among, library.items().ids(kind, filter));
    } else if (isNarrowed) {
        if (!m_allowed || m_allowed->kind != kind || m_allowed->filter != filter
            || m_allowed->logPosition != position) {
            LW_TRY(const QList<qint64> ids, library.items().ids(kind, filter));
            m_allowed = {kind, filter, position, ids};
        }
        among = m_allowed->ids;
    }
    LW_TRY(const VectorTable *vectors, table(kind));
    QList<VectorTable::Neighbour> neighbours = vectors->nearest(query, limit, among);

    QList<qint64> ids;
    std::ranges::transform(neighbours, std::back_inserter(ids), &VectorTable::Neighbour::id);
    LW_TRY(const auto present, documentHashes(library, kind, ids));
    neighbours.removeIf(
        [&](const VectorTable::Neighbour &each) { return present.value(each.id) != each.textHash; });
    return neighbours;
}

} // namespace lorewright
