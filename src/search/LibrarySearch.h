#pragma once

#include "search/LoreSearch.h"
#include "search/rules/RuleLookup.h"
#include "search/rules/RuleRanking.h"
#include "search/vectors/MeaningSearch.h"

namespace lorewright {

struct SearchRequest {
    QString text;
    ItemFilter filter = {};
    qsizetype limit = 50;
    bool byMeaning = true; ///< If there is an embedder.
};

struct RuleRequest {
    QString text;
    qsizetype limit = 3;
    RuleFilter filter = {};
    bool byMeaning = true;

    bool operator==(const RuleRequest &) const = default;
};

template<class Hit>
struct Found {
    QList<Hit> hits;                          ///< The best first.
    std::optional<Error> meaningProblem = {}; ///< Why only words were searched, though there is an embedder.
};

/// The one search over a library, by words and, with an embedder, by meaning. It belongs to one thread and
/// one library, and follows that library's changes by itself.
class LibrarySearch
{
public:
    using MeaningFactory = std::function<Result<std::unique_ptr<MeaningSearch>>()>;

    /// `meaning` is called when it is first needed, and again after a failure.
    explicit LibrarySearch(MeaningFactory meaning = {})
        : m_makeMeaning(std::move(meaning))
    {}

    Result<Found<SearchHit>> everything(const Library &library, const SearchRequest &request,
                                        const Progress &progress = {});
    /// A request that was made a moment ago is answered from a cache, unless the rules have changed.
    Result<Found<RuleHit>> rules(const Library &library, const RuleRequest &request,
                                 const Progress &progress = {});
    Result<NameLookup> ruleNamed(const Library &library, RuleCategory category, const QString &name);

    /// How many requests for rules the cache has answered.
    qint64 cacheHits() const { return m_cacheHits; }

private:
    struct Answer {
        RuleRequest request;
        std::optional<size_t> vectorRevision;
        QList<RuleHit> hits;
    };

    Result<RuleCorpus *> corpus(const Library &library);
    Result<MeaningSearch *> meaning();
    Result<QList<SearchHit>> ruleHits(const Library &library, const SearchRequest &request,
                                      const Progress &progress);
    Result<QList<SearchHit>> hitsByMeaning(const Library &library, const SearchRequest &request,
                                           const Progress &progress);
    Result<QHash<qint64, double>> ruleLikenesses(const Library &library, const QString &text,
                                                 const Progress &progress);

    MeaningFactory m_makeMeaning;
    std::unique_ptr<MeaningSearch> m_meaning;
    std::optional<RuleCorpus> m_corpus;
    qint64 m_rulesRevision = 0;
    QList<Answer> m_answers; ///< The last used first.
    qint64 m_cacheHits = 0;
};

} // namespace lorewright
