#include "search/vectors/VectorIndexer.h"

#include "search/vectors/PackedVector.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

template<class Tag>
QList<qint64> valuesOf(const QSet<Id<Tag>> &ids)
{
    QList<qint64> values;
    for (const Id<Tag> id : ids)
        values.append(id.value());
    return values;
}

/// An aspect says what is secret in all of its resources.
bool touchesAnAspect(const Library &library, const ChangeSet &changes)
{
    return std::ranges::any_of(changes.resources, [&](ResourceId row) {
        const auto element = library.resources().find(row).value_or(std::nullopt);
        return element && element->uri.isAspect();
    });
}

} // namespace

/// Some documents on their way to the model. A piece that has a vector already does not go.
class VectorIndexer::Batch
{
public:
    Batch(const VectorCache &cache, const Embedder &embedder)
        : m_cache(cache)
        , m_embedder(embedder)
    {}

    const QStringList &texts() const { return m_texts; }
    bool isFull() const { return m_texts.size() >= 31 || m_rows.size() >= 500; }

    Result<> add(const Document &document)
    {
        VectorCache::Row row = {document.key, document.hash()};
        LW_TRY(const auto twin, m_cache.withText(row.textHash));
        LW_TRY(const auto known, twin ? twin : m_cache.find(document.key));
        for (qsizetype piece = 0; known && piece < known->pieceHashes.size(); ++piece) {
            const qsizetype size = known->vectors.size() / known->pieceHashes.size();
            m_vectors.insert(known->pieceHashes[piece], known->vectors.mid(piece * size, size));
        }
        for (const QString &piece : splitForEmbedding(m_embedder, document.heading, document.text)) {
            if (!m_embedder.understands(piece))
                continue;
            row.pieceHashes.append(Document::hashOf(piece));
            if (!m_vectors.contains(row.pieceHashes.last())) {
                m_vectors.insert(row.pieceHashes.last(), {});
                m_texts.append(piece);
            }
        }
        m_rows.append(row);
        return {};
    }

    QList<VectorCache::Row> rowsWith(const std::vector<Embedding> &ofTexts)
    {
        for (qsizetype at = 0; at < m_texts.size(); ++at) {
            if (const Embedding &vector = ofTexts[size_t(at)]; !vector.empty())
                m_vectors.insert(Document::hashOf(m_texts[at]), PackedVector::pack(vector));
        }
        for (VectorCache::Row &row : m_rows) {
            row.pieceHashes.removeIf([this](qint64 hash) { return m_vectors.value(hash).isEmpty(); });
            for (const qint64 hash : std::as_const(row.pieceHashes))
                row.vectors += m_vectors.value(hash);
        }
        return m_rows;
    }

private:
    const VectorCache &m_cache;
    const Embedder &m_embedder;
    QList<VectorCache::Row> m_rows;
    QStringList m_texts;
    QHash<qint64, QByteArray> m_vectors; ///< By the hash of their piece.
};

Result<> VectorIndexer::drop(ItemKind kind, const QList<qint64> &ids)
{
    LW_TRY(const qsizetype dropped, m_cache.remove(kind, ids));
    m_tally.dropped += dropped;
    return {};
}

Result<> VectorIndexer::surveyAll(const Library &library, ItemKind kind, const Progress &progress)
{
    constexpr qsizetype slice = 1000;
    LW_TRY(const QList<qint64> ids, documentIds(library, kind));
    LW_TRY(auto unseen, m_cache.textHashes(kind));
    m_waiting.removeIf([kind](ItemKey key) { return key.kind == kind; });
    std::erase_if(m_queue, [kind](ItemKey key) { return key.kind == kind; });
    for (qsizetype start = 0; start < ids.size(); start += slice) {
        LW_CHECK(progress.advance(0, 1));
        LW_TRY(const QList<Document> documents, readDocuments(library, kind, ids.mid(start, slice)));
        for (const Document &document : documents) {
            if (unseen.take(document.key.id) != document.hash()) {
                m_waiting.insert(document.key);
                m_queue.push_back(document.key);
            }
        }
    }
    return drop(kind, unseen.keys());
}

Result<> VectorIndexer::surveySome(const Library &library, ItemKind kind, const QList<qint64> &ids)
{
    LW_TRY(const QList<Document> documents, readDocuments(library, kind, ids));
    QList<qint64> gone = ids;
    for (const Document &document : documents) {
        gone.removeOne(document.key.id);
        LW_TRY(const auto row, m_cache.find(document.key));
        if (!row || row->textHash != document.hash()) {
            m_waiting.insert(document.key);
            m_queue.push_front(document.key);
        }
    }
    return drop(kind, gone);
}

Result<> VectorIndexer::survey(const Library &library, const Progress &progress)
{
    LW_TRY(const VectorCache::State state, m_cache.state());
    LW_TRY(const ChangeSet changes, library.log().changesSince(m_logPosition.value_or(0)));
    const bool isNew = !m_logPosition || changes.everything || state.generation != m_generation;
    // The author's own writing comes before the rules, and the few before the many.
    for (const auto &[kind, isDue] : {std::pair{ItemKind::Book, !changes.books.isEmpty()},
                                      {ItemKind::Resource, touchesAnAspect(library, changes)},
                                      {ItemKind::Entry, !changes.books.isEmpty()},
                                      {ItemKind::Rule, changes.rules}}) {
        if (isNew || isDue)
            LW_CHECK(surveyAll(library, kind, progress));
    }
    if (!isNew) {
        LW_CHECK(surveySome(library, ItemKind::Resource, valuesOf(changes.resources)));
        LW_CHECK(surveySome(library, ItemKind::Entry, valuesOf(changes.entries)));
    }
    m_logPosition = changes.through;
    m_generation = state.generation;
    return {};
}

Result<> VectorIndexer::startModel(Embedder &embedder, const Progress &progress)
{
    LW_TRY(const std::vector<Embedding> vectors, embedder.embed(ModelSignature::texts(), progress));
    return m_cache.startModel(ModelSignature::of(vectors));
}

Result<> VectorIndexer::step(const Library &library, Embedder &embedder, const Progress &progress)
{
    LW_CHECK(survey(library, progress));
    LW_TRY(const VectorCache::State state, m_cache.state());
    Batch batch(m_cache, embedder);
    QSet<ItemKey> taken;
    size_t reached = 0;
    for (; state.model && reached < m_queue.size() && !batch.isFull(); ++reached) {
        const ItemKey key = m_queue[reached];
        if (!m_waiting.contains(key) || taken.contains(key))
            continue;
        taken.insert(key);
        LW_TRY(const QList<Document> documents, readDocuments(library, key.kind, {key.id}));
        for (const Document &document : documents)
            LW_CHECK(batch.add(document));
    }

    LW_TRY(const std::vector<Embedding> vectors,
           embedder.embed(batch.texts() + ModelSignature::texts().first(1), progress));
    if (!state.model || !state.model->isSameModel(vectors.back())) {
        // Otherwise it would start again for ever, at the user's cost.
        if (std::exchange(m_hasStartedModel, true))
            return failure(ErrorKind::System,
                           tr("“%1” keeps giving other vectors for the same text, or another program is "
                              "indexing this library with another model.")
                               .arg(embedder.name()));
        m_tally.modelChanged |= state.model.has_value();
        LW_CHECK(startModel(embedder, progress));
        return survey(library, progress);
    }
    const QList<VectorCache::Row> rows = batch.rowsWith(vectors);
    LW_CHECK(m_cache.store(rows, state.generation));
    m_queue.erase(m_queue.begin(), m_queue.begin() + qsizetype(reached));
    m_waiting -= taken;
    m_tally.updated += rows.size();
    m_tally.refused += std::ranges::count_if(vectors, &Embedding::empty);
    m_tally.embedded += batch.texts().size();
    return {};
}

Result<> VectorIndexer::finish(const Library &library, Embedder &embedder, const Progress &progress)
{
    do {
        const double done =
            double(m_tally.updated) / double(std::max<qsizetype>(m_tally.updated + waiting(), 1));
        LW_CHECK(step(library, embedder, progress.part(done, done)));
    } while (waiting() > 0);
    return progress.advance(1, 1);
}

} // namespace lorewright
