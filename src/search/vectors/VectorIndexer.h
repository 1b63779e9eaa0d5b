#pragma once

#include "search/vectors/Documents.h"
#include "search/vectors/VectorCache.h"

#include <QSet>

#include <deque>

namespace lorewright {

/// Keeps a VectorCache in step with its library, a little at a time. All that it has done is in the cache, so
/// a new one carries on where another stopped.
class VectorIndexer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::VectorIndexer)

public:
    struct Tally {
        qsizetype updated = 0;  ///< Things whose vectors were written.
        qsizetype embedded = 0; ///< Pieces of text that went to the model.
        qsizetype refused = 0;  ///< Of those. Search finds them by their words alone.
        qsizetype dropped = 0;
        bool modelChanged = false;
    };

    explicit VectorIndexer(VectorCache &cache)
        : m_cache(cache)
    {}

    /// Drops the rows of what is gone, and notes what needs new vectors. After the first call it looks only
    /// at what the log has.
    Result<> survey(const Library &library, const Progress &progress = {});
    /// Surveys, and embeds about a second's worth. What was edited last comes first.
    Result<> step(const Library &library, Embedder &embedder, const Progress &progress = {});
    /// Steps until nothing is waiting.
    Result<> finish(const Library &library, Embedder &embedder, const Progress &progress = {});

    qsizetype waiting() const { return m_waiting.size(); }
    const Tally &tally() const { return m_tally; }

private:
    class Batch;

    Result<> surveyAll(const Library &library, ItemKind kind, const Progress &progress);
    Result<> surveySome(const Library &library, ItemKind kind, const QList<qint64> &ids);
    Result<> drop(ItemKind kind, const QList<qint64> &ids);
    Result<> startModel(Embedder &embedder, const Progress &progress);

    VectorCache &m_cache;
    std::optional<qint64> m_logPosition;
    qint64 m_generation = 0;
    bool m_hasStartedModel = false;
    std::deque<ItemKey> m_queue; ///< It may have some that no longer wait.
    QSet<ItemKey> m_waiting;
    Tally m_tally;
};

} // namespace lorewright
