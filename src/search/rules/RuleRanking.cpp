#include "search/rules/RuleRanking.h"

#include "search/Words.h"
#include "search/vectors/Likeness.h"

#include <QMap>
#include <QVarLengthArray>

#include <cmath>
#include <numeric>
#include <span>

namespace lorewright {

// A rule's score adds up BM25 over its fields, how well its title and the question cover each other, how
// close together it has the words, and its likeness in meaning. The weights are set by judgement, not
// fitted to any queries.

namespace {

using Field = TextIndex::Occurrence::Field;

constexpr double saturation = 1.2;
constexpr double lengthInfluence = 0.5;
constexpr double titleCount = 3;          ///< A word in the title counts as this many in the content.
constexpr double namedWeight = 0.3;       ///< For a title that is in the question...
constexpr double titledWeight = 0.7;      ///< ...and for one that is all of it.
constexpr double withinTitleWeight = 0.3; ///< For a question that is a part of the title.
constexpr double passageWeight = 0.3;
constexpr double neighbourWeight = 0.15;
constexpr double likenessWeight = 1.5;
constexpr int passageWords = 20;
constexpr int neighbourWords = 3;

/// Spells, monsters and items use the rules' words in passing, while the rules themselves are about them.
double topicality(RuleCategory category)
{
    switch (category) {
    case RuleCategory::Combat:
    case RuleCategory::Conditions:
    case RuleCategory::Rules:
        return 1;
    case RuleCategory::Abilities:
        return 0.9;
    case RuleCategory::Spells:
    case RuleCategory::Equipment:
        return 0.8;
    case RuleCategory::Monsters:
    case RuleCategory::MagicItems:
        break;
    }
    return 0.7;
}

/// What one rule has of the question. Values are in units of a term's importance.
struct Evidence {
    struct OfTerm {
        double strength = 0;
        double presence = 0;
        double inTitle = 0;
        bool isCorrection = false;
    };
    struct InContent {
        int offset;
        qsizetype term;
        double value;
    };

    const RuleSummary *rule = nullptr;
    QVarLengthArray<OfTerm, 8> terms;
    QMap<int, double> titleWords; ///< How surely the question has each, by offset.
    std::vector<InContent> content;
};

class Ranking
{
public:
    Ranking(const Library &library, RuleCorpus &corpus, const RuleQuestion &question,
            const RuleFilter &filter)
        : m_library(library)
        , m_corpus(corpus)
        , m_question(question)
        , m_filter(filter)
    {}

    Result<QHash<RuleId, RuleHit>> run()
    {
        for (qsizetype term = 0; term < m_question.terms.size(); ++term)
            LW_CHECK(gather(term));
        QHash<RuleId, RuleHit> hits;
        for (Evidence &evidence : m_evidence)
            hits.insert(evidence.rule->row, weigh(evidence));
        return hits;
    }

private:
    double rarityOf(const RuleCorpus::Places &places) const
    {
        double rules = 0;
        for (size_t at = 0; at < places.size(); ++at)
            rules += int(at == 0 || places[at].id != places[at - 1].id);
        return std::log(1 + (double(m_corpus.catalogue().rules().size()) - rules + 0.5) / (rules + 0.5));
    }

    Result<> gather(qsizetype term)
    {
        const QList<RuleQuestion::Reading> &readings = m_question.terms[term].readings;
        std::vector<RuleCorpus::Places> places;
        double importance = 0;
        for (const RuleQuestion::Reading &reading : readings) {
            LW_TRY(places.emplace_back(), m_corpus.placesOf(m_library, reading.stems));
            // The word as it was typed decides, if the rules have it.
            if (!places.back().empty() && (places.size() == 1 || places.front().empty()))
                importance = std::max(importance, rarityOf(places.back()));
        }
        // A word that no rule has still lowers what the others prove.
        m_importances.append(importance > 0 ? importance : rarityOf({}) / 2);
        for (size_t at = 0; at < places.size(); ++at) {
            const double value = readings[qsizetype(at)].weight * std::min(importance, rarityOf(places[at]));
            for (auto start = places[at].cbegin(); start != places[at].cend();) {
                const auto end = std::find_if(start, places[at].cend(),
                                              [&](const auto &place) { return place.id != start->id; });
                note({std::exchange(start, end), end}, term, readings[qsizetype(at)], value);
            }
        }
        return {};
    }

    void note(std::span<const TextIndex::Occurrence> inOneRule, qsizetype term,
              const RuleQuestion::Reading &reading, double value)
    {
        const RuleSummary *rule = m_corpus.catalogue().find(RuleId(inOneRule.front().id));
        if (!m_filter.allows(*rule))
            return;
        Evidence &evidence = m_evidence[rule->row];
        evidence.rule = rule;
        evidence.terms.resize(m_question.terms.size());
        Evidence::OfTerm &found = evidence.terms[term];

        double count = 0;
        for (const TextIndex::Occurrence &place : inOneRule) {
            if (place.field == Field::Content) {
                count +=
                    1
                    / (1 - lengthInfluence + lengthInfluence * double(rule->length) / m_corpus.meanLength());
                evidence.content.push_back({place.offset, term, value});
            } else if (place.field == Field::Keys) {
                ++count;
            } else {
                count += titleCount;
                found.inTitle = std::max(found.inTitle, reading.weight * m_importances[term]);
                for (int offset = place.offset; offset < place.offset + reading.stems.size(); ++offset)
                    evidence.titleWords[offset] = std::max(evidence.titleWords.value(offset), reading.weight);
            }
        }
        found.isCorrection = reading.isCorrection && (found.isCorrection || found.presence == 0);
        found.presence = std::max(found.presence, reading.weight * m_importances[term]);
        found.strength = std::max(found.strength, value * count / (count + saturation));
    }

    static double shareOfTitle(const Evidence &evidence)
    {
        if (evidence.titleWords.isEmpty())
            return 0;
        const QStringList words = indexedWordsOf(evidence.rule->title);
        double matched = 0;
        double all = 0;
        for (int offset = 0; offset < words.size(); ++offset) {
            if (evidence.titleWords.contains(offset) || !isFunctionWord(words[offset])) {
                matched += evidence.titleWords.value(offset);
                ++all;
            }
        }
        return all > 0 ? matched / all : 0;
    }

    /// For the best passage, and for the words that stand next to each other as they do in the question.
    double closeness(std::vector<Evidence::InContent> &places) const
    {
        std::ranges::sort(places, {}, &Evidence::InContent::offset);
        QVarLengthArray<double, 8> neighbours(m_importances.size());
        std::ranges::fill(neighbours, 0);
        QVarLengthArray<double, 8> inPassage = neighbours;
        double passage = 0;
        for (auto first = places.begin(); first != places.end(); ++first) {
            std::ranges::fill(inPassage, 0);
            for (auto other = first; other != places.end() && other->offset < first->offset + passageWords;
                 ++other) {
                inPassage[other->term] = std::max(inPassage[other->term], other->value);
                if (std::abs(other->term - first->term) == 1
                    && other->offset <= first->offset + neighbourWords) {
                    for (const auto &each : {*first, *other})
                        neighbours[each.term] = std::max(neighbours[each.term], each.value);
                }
            }
            passage = std::max(passage, std::accumulate(inPassage.begin(), inPassage.end(), 0.0));
        }
        return passageWeight * passage
               + neighbourWeight * std::accumulate(neighbours.begin(), neighbours.end(), 0.0);
    }

    RuleHit weigh(Evidence &evidence) const
    {
        RuleHit hit = {*evidence.rule, {.words = true}};
        const double total = std::accumulate(m_importances.begin(), m_importances.end(), 0.0);
        double strength = closeness(evidence.content) / total;
        double inTitle = 0;
        bool titleHasAll = !evidence.titleWords.isEmpty();
        for (qsizetype term = 0; term < evidence.terms.size(); ++term) {
            const double whole = m_importances[term];
            const Evidence::OfTerm found = m_question.terms[term].category == hit.rule.category
                                               ? Evidence::OfTerm{whole, whole, whole}
                                               : evidence.terms[term];
            strength += found.strength / total;
            inTitle += found.inTitle / total;
            hit.coverage += found.presence / total;
            hit.foundBy.spelling |= found.isCorrection;
            titleHasAll &= found.inTitle > 0;
        }
        if (titleHasAll) {
            hit.foundBy.name = FoundBy::Name::HasWords;
            strength += withinTitleWeight * inTitle;
        }
        const double named = shareOfTitle(evidence);

        hit.score = strength * std::lerp(topicality(hit.rule.category), 1.0, named * named)
                    + named * named * (namedWeight + titledWeight * inTitle) * std::sqrt(inTitle);
        return hit;
    }

    const Library &m_library;
    RuleCorpus &m_corpus;
    const RuleQuestion &m_question;
    const RuleFilter &m_filter;
    QList<double> m_importances;
    QHash<RuleId, Evidence> m_evidence;
};

} // namespace

Result<QList<RuleHit>> rankRules(const Library &library, RuleCorpus &corpus, const RuleQuestion &question,
                                 const RuleFilter &filter, const QHash<qint64, double> &likenesses,
                                 qsizetype limit)
{
    LW_TRY(auto hits, Ranking(library, corpus, question, filter).run());
    const auto hitFor = [&](RuleId row) -> RuleHit * {
        const RuleSummary *rule = corpus.catalogue().find(row);
        if (!rule || !filter.allows(*rule))
            return nullptr;
        return &*(hits.contains(row) ? hits.find(row) : hits.insert(row, {*rule}));
    };
    for (const auto &[id, likeness] : likenesses.asKeyValueRange()) {
        if (RuleHit *hit =
                likeness >= leastLikeness || hits.contains(RuleId(id)) ? hitFor(RuleId(id)) : nullptr) {

            hit->score += likenessWeight * likeness * std::midpoint(1.0, topicality(hit->rule.category));
            hit->foundBy.likeness = likeness >= leastLikeness ? std::optional(likeness) : std::nullopt;
        }
    }
    for (const QString &key : question.titleKeys) {
        for (const RuleId row : corpus.titled(key)) {
            if (RuleHit *hit = hitFor(row))
                hit->foundBy = {FoundBy::Name::Exact, true, false, hit->foundBy.likeness};
        }
    }

    QList<RuleHit> ranked = hits.values();
    const auto end = ranked.begin() + std::min(limit, ranked.size());
    std::ranges::partial_sort(ranked, end, {}, [](const RuleHit &hit) {
        return std::tuple(hit.foundBy.name != FoundBy::Name::Exact, -hit.score, hit.rule.row);
    });
    ranked.erase(end, ranked.end());
    return ranked;
}

QList<RuleId> rowsOf(const QList<RuleHit> &hits)
{
    QList<RuleId> rows;
    for (const RuleHit &hit : hits)
        rows.append(hit.rule.row);
    return rows;
}

} // namespace lorewright
