#include "search/LibrarySearch.h"

#include "search/Words.h"
#include "storage/ItemStore.h"
#include "storage/Library.h"
#include "storage/RuleStore.h"

namespace lorewright {

namespace {

/// More is a pasted text and no query, and its start says enough.
constexpr qsizetype longestQuery = 2000;

SearchHit hitFor(const RuleSummary &rule, const FoundBy &foundBy)
{
    return {{{ItemKind::Rule, rule.row.value()}, rule.title, rule.placeLabel()}, foundBy};
}

/// Names first, and then by reciprocal rank: a hit's place among its kind by words, and its place by meaning.
/// The rules have been ranked by both, and keep their order among themselves.
QList<SearchHit> merged(const QList<SearchHit> &lore, const QList<SearchHit> &rules,
                        QList<SearchHit> byMeaning)
{
    const auto worthOf = [](qsizetype rank) { return 1.0 / double(10 + rank); };
    const auto isRule = [](const SearchHit &hit) { return hit.item.key.kind == ItemKind::Rule; };
    QList<SearchHit> hits = lore + rules;
    QHash<ItemKey, double> scores;
    QHash<ItemKey, qsizetype> places;
    std::array<qsizetype, allItemKinds.size()> ranks = {};
    for (const SearchHit &hit : std::as_const(hits)) {
        // The author's own writing is what is mostly wanted.
        scores.insert(hit.item.key, (isRule(hit) ? 0.5 : 1) * worthOf(ranks[size_t(hit.item.key.kind)]++));
        places.insert(hit.item.key, places.size());
    }

    constexpr qsizetype mostByMeaning = 20;
    std::ranges::copy_if(rules, std::back_inserter(byMeaning),
                         [](const SearchHit &hit) { return hit.foundBy.likeness.has_value(); });
    std::ranges::stable_sort(byMeaning, std::greater(),
                             [](const SearchHit &hit) { return hit.foundBy.likeness; });
    for (qsizetype rank = 0; rank < std::min(byMeaning.size(), mostByMeaning); ++rank) {
        const SearchHit &hit = byMeaning[rank];
        // That a rule is alike in meaning is why it is here at all, so it must not count twice.
        double &score = scores[hit.item.key];
        score = isRule(hit) ? std::max(score, worthOf(rank + 1)) : score + worthOf(rank + 1);
        if (places.contains(hit.item.key))
            hits[places.value(hit.item.key)].foundBy.likeness = hit.foundBy.likeness;
        else
            hits.append(hit);
    }

    const auto isByName = [](const SearchHit &hit) { return hit.foundBy.name != FoundBy::Name::Other; };
    std::ranges::stable_sort(hits, {}, [&](const SearchHit &hit) {
        // Names keep their order, so that the list does not jump when the meanings arrive.
        return std::tuple(!isByName(hit), isByName(hit) && hit.foundBy.spelling, hit.foundBy.name,
                          isByName(hit) ? 0 : -scores.value(hit.item.key));
    });
    auto nextRule = rules.begin();
    for (SearchHit &hit : hits) {
        if (isRule(hit))
            hit = *nextRule++;
    }
    return hits;
}

/// Search goes on without meanings if they fail, but not if it was cancelled.
template<class T>
Result<T> orNothing(Result<T> result, std::optional<Error> &problem)
{
    if (result || result.error().kind == ErrorKind::Cancelled)
        return result;
    problem = result.error();
    return T();
}

} // namespace

Result<RuleCorpus *> LibrarySearch::corpus(const Library &library)
{
    LW_TRY(const qint64 revision, library.rules().revision());
    if (!m_corpus || revision != m_rulesRevision) {
        LW_TRY(m_corpus, RuleCorpus::load(library));
        m_rulesRevision = revision;
        m_answers.clear();
    }
    return &*m_corpus;
}

Result<MeaningSearch *> LibrarySearch::meaning()
{
    if (!m_meaning) {
        LW_TRY(m_meaning, m_makeMeaning());
    }
    return m_meaning.get();
}

Result<QHash<qint64, double>> LibrarySearch::ruleLikenesses(const Library &library, const QString &text,
                                                            const Progress &progress)
{
    constexpr qsizetype considered = 100;
    LW_TRY(MeaningSearch * search, meaning());
    LW_TRY(const Embedding query, search->embed(text, progress));
    LW_TRY(const auto neighbours, search->nearest(library, ItemKind::Rule, query, {}, considered));
    QHash<qint64, double> likenesses;
    for (const VectorTable::Neighbour &neighbour : neighbours)
        likenesses.insert(neighbour.id, neighbour.likeness);
    return likenesses;
}

Result<Found<RuleHit>> LibrarySearch::rules(const Library &library, const RuleRequest &request,
                                            const Progress &progress)
{
    Found<RuleHit> found;
    LW_CHECK(library.read([&]() -> Result<> {
        LW_TRY(RuleCorpus * rules, corpus(library));
        Answer answer = {request};
        if (request.byMeaning && m_makeMeaning) {
            const auto revision =
                meaning().and_then([](MeaningSearch *search) { return search->revisionOf(ItemKind::Rule); });
            LW_TRY(answer.vectorRevision, orNothing(revision, found.meaningProblem));
        }
        const auto known = std::ranges::find_if(m_answers, [&](const Answer &each) {
            return each.request == request && each.vectorRevision == answer.vectorRevision;
        });
        if (known != m_answers.end() && !found.meaningProblem) {
            ++m_cacheHits;
            std::rotate(m_answers.begin(), known, known + 1);
            found.hits = m_answers.first().hits;
            return {};
        }

        const RuleQuestion question = RuleQuestion::read(request.text.left(longestQuery), *rules);
        QHash<qint64, double> likenesses;
        if (answer.vectorRevision && !found.meaningProblem) {
            LW_TRY(likenesses,
                   orNothing(ruleLikenesses(library, question.plainText, progress), found.meaningProblem));
        }
        LW_TRY(found.hits, rankRules(library, *rules, question, request.filter, likenesses, request.limit));
        if (!found.meaningProblem) {
            constexpr qsizetype answersKept = 128;
            answer.hits = found.hits;
            m_answers.prepend(answer);
            m_answers.resize(std::min(m_answers.size(), answersKept));
        }
        return {};
    }));
    return found;
}

Result<NameLookup> LibrarySearch::ruleNamed(const Library &library, RuleCategory category,
                                            const QString &name)
{
    LW_TRY(const RuleCorpus *rules, corpus(library));
    return lookUpName(*rules, category, name.left(longestQuery));
}

Result<QList<SearchHit>> LibrarySearch::ruleHits(const Library &library, const SearchRequest &request,
                                                 const Progress &progress)
{
    // Some rule has a word of nearly any query, so among other things only those count that have most of it.
    constexpr double leastCoverage = 0.7;
    constexpr qsizetype fewRules = 8;
    QList<SearchHit> hits;
    if (!request.filter.allows(ItemKind::Rule))
        return hits;
    const bool isAlone = request.filter.kinds.size() == 1;
    LW_TRY(
        const Found<RuleHit> found,
        rules(library, {request.text, isAlone ? request.limit : fewRules, {}, request.byMeaning}, progress));
    for (const RuleHit &hit : found.hits) {
        if (isAlone || hit.coverage >= leastCoverage || hit.foundBy.likeness
            || hit.foundBy.name == FoundBy::Name::Exact)
            hits.append(hitFor(hit.rule, hit.foundBy));
    }
    return hits;
}

Result<QList<SearchHit>> LibrarySearch::hitsByMeaning(const Library &library, const SearchRequest &request,
                                                      const Progress &progress)
{
    constexpr qsizetype mostHits = 20;
    LW_TRY(MeaningSearch * search, meaning());
    LW_TRY(const Embedding query, search->embed(request.text, progress));
    QList<SearchHit> hits;
    for (const ItemKind kind : {ItemKind::Book, ItemKind::Entry, ItemKind::Resource}) {
        LW_TRY(const auto neighbours, request.filter.allows(kind)
                                          ? search->nearest(library, kind, query, request.filter, mostHits)
                                          : QList<VectorTable::Neighbour>());
        for (const VectorTable::Neighbour &neighbour : neighbours) {
            if (neighbour.likeness < leastLikeness)
                break;
            LW_TRY(const QList<Item> items, library.items().items(kind, {neighbour.id}));
            for (const Item &item : items)
                hits.append({item, {.likeness = neighbour.likeness}});
        }
    }
    return hits;
}

Result<Found<SearchHit>> LibrarySearch::everything(const Library &library, const SearchRequest &request,
                                                   const Progress &progress)
{
    SearchRequest bounded = request;
    bounded.text = request.text.left(longestQuery).trimmed();
    // A few letters have no meaning yet.
    bounded.byMeaning &= m_makeMeaning && (bounded.text.size() > 3 || isUnspaced(bounded.text));
    Found<SearchHit> found;
    if (bounded.text.isEmpty())
        return found;
    LW_CHECK(library.read([&]() -> Result<> {
        LW_TRY(const QList<SearchHit> lore, searchLore(library, bounded.text, bounded.filter, bounded.limit));
        LW_TRY(const QList<SearchHit> alike,
               bounded.byMeaning ? orNothing(hitsByMeaning(library, bounded, progress), found.meaningProblem)
                                 : QList<SearchHit>());
        bounded.byMeaning &= !found.meaningProblem;
        LW_TRY(const QList<SearchHit> rules, ruleHits(library, bounded, progress));
        found.hits = merged(lore, rules, alike).mid(0, bounded.limit);
        return {};
    }));
    return found;
}

} // namespace lorewright
