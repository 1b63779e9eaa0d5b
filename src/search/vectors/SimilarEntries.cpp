#include "search/vectors/SimilarEntries.h"

#include "search/vectors/Documents.h"
#include "search/vectors/PackedVector.h"
#include "storage/ItemStore.h"
#include "storage/Library.h"

#include <queue>

namespace lorewright {

namespace {

/// One vector for each entry: the mean of its pieces, so that one shared paragraph does not make a duplicate.
struct EntryVectors {
    ModelSignature model;
    QList<qint64> ids;
    QByteArray bytes;
    qsizetype size = 0;
    qsizetype unindexed = 0;
    qsizetype unreadable = 0;

    PackedVector at(qsizetype place) const { return PackedVector({bytes.constData() + place * size, size}); }

    void add(const VectorCache::Row &row)
    {
        Embedding mean(model.probe.size());
        for (qsizetype start = 0; start + size <= row.vectors.size(); start += size)
            std::ranges::transform(mean, PackedVector({row.vectors.constData() + start, size}).unpack(),
                                   mean.begin(), std::plus());
        if (normalize(mean)) {
            ids.append(row.key.id);
            bytes += PackedVector::pack(mean);
        } else {
            ++unreadable;
        }
    }
};

Result<EntryVectors> load(const Library &library, const VectorCache &cache, const ItemFilter &filter,
                          const Progress &progress)
{
    LW_TRY(const VectorCache::State state, cache.state());
    LW_TRY(const QList<qint64> ids, library.items().ids(ItemKind::Entry, filter));
    EntryVectors vectors = {state.model.value_or(ModelSignature())};
    vectors.size = PackedVector::sizeFor(vectors.model.probe.size());
    constexpr qsizetype slice = 1000;
    for (qsizetype start = 0; start < ids.size(); start += slice) {
        LW_CHECK(progress.advance(start, ids.size()));
        LW_TRY(const QList<Document> documents,
               readDocuments(library, ItemKind::Entry, ids.mid(start, slice)));
        for (const Document &document : documents) {
            LW_TRY(const auto row, cache.find(document.key));
            if (!row || row->textHash != document.hash())
                ++vectors.unindexed;
            else if (!document.text.trimmed().isEmpty())
                vectors.add(*row);
        }
    }
    return vectors;
}

class ClosestPairs
{
public:
    ClosestPairs(const EntryVectors &vectors, double least)
        : m_vectors(vectors)
        , m_least(least)
    {}

    void compare(qsizetype first, qsizetype second)
    {
        const double likeness = m_vectors.model.likenessAt(m_vectors.at(first).cosine(m_vectors.at(second)));
        if (likeness < m_least)
            return;
        m_kept.emplace(-likeness, m_vectors.ids[first], m_vectors.ids[second]);
        if (std::ssize(m_kept) > SimilarEntries::mostPairs) {
            m_least = -std::get<0>(m_kept.top());
            m_kept.pop();
        }
    }

    Result<SimilarEntries> take(const Library &library)
    {
        SimilarEntries similar = {{}, m_vectors.unindexed, m_vectors.unreadable};
        for (; !m_kept.empty(); m_kept.pop()) {
            const auto [distance, first, second] = m_kept.top();
            LW_TRY(const QList<Item> items, library.items().items(ItemKind::Entry, {first, second}));
            if (items.size() == 2)
                similar.pairs.prepend({items[0], items[1], std::min(-distance, 1.0)});
        }
        return similar;
    }

private:
    const EntryVectors &m_vectors;
    double m_least;
    std::priority_queue<std::tuple<double, qint64, qint64>> m_kept; ///< The least alike is on top.
};

} // namespace

Result<SimilarEntries> SimilarEntries::inBook(const Library &library, const VectorCache &cache, BookId book,
                                              double least, const Progress &progress)
{
    LW_TRY(const EntryVectors vectors, load(library, cache, {.books = {book}}, progress.part(0, 0.1)));
    ClosestPairs closest(vectors, least);
    const Progress comparing = progress.part(0.1, 1);
    const qsizetype count = vectors.ids.size();
    for (qsizetype second = 0; second < count; ++second) {
        LW_CHECK(comparing.advance(second * second, count * count));
        for (qsizetype first = 0; first < second; ++first)
            closest.compare(first, second);
    }
    return closest.take(library);
}

Result<SimilarEntries> SimilarEntries::to(const Library &library, const VectorCache &cache, EntryId entry,
                                          double least, const Progress &progress)
{
    LW_TRY(const EntryVectors vectors, load(library, cache, {}, progress));
    ClosestPairs closest(vectors, least);
    const qsizetype first = vectors.ids.indexOf(entry.value());
    for (qsizetype second = 0; first >= 0 && second < vectors.ids.size(); ++second) {
        if (second != first)
            closest.compare(first, second);
    }
    return closest.take(library);
}

} // namespace lorewright
