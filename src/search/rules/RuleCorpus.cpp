#include "search/rules/RuleCorpus.h"

#include "search/Words.h"
#include "storage/Library.h"
#include "storage/RuleStore.h"

namespace lorewright {

Result<RuleCorpus> RuleCorpus::load(const Library &library)
{
    RuleCorpus corpus;
    LW_TRY(corpus.m_catalogue, library.rules().catalogue());
    const QList<RuleSummary> &rules = corpus.m_catalogue.rules();
    for (const RuleSummary &rule : rules) {
        corpus.m_byTitle.insert(titleKey(rule.title), rule.row);
        corpus.m_titleWords += wordsOf(rule.title);
        corpus.m_meanLength += double(rule.length) / double(rules.size());
    }
    LW_TRY(corpus.m_words, library.textIndex().words(ItemKind::Rule, TextIndex::Part::Text));
    corpus.m_words.sort();
    corpus.m_titleWords.removeDuplicates();
    corpus.m_titleWords.sort();
    for (const QString &word : std::as_const(corpus.m_words))
        corpus.m_forms.insert(stemOf(word), word);
    return corpus;
}

bool RuleCorpus::knows(const QString &word) const
{
    return m_forms.contains(stemOf(word));
}

Result<const RuleCorpus::Places *> RuleCorpus::placesOf(const Library &library, const QString &stem)
{
    static const Places none;
    if (!m_forms.contains(stem))
        return &none;
    if (!m_places.contains(stem)) {
        Places all;
        for (const QString &word : m_forms.values(stem)) {
            LW_TRY(const Places places, library.textIndex().occurrences(ItemKind::Rule, word));
            std::ranges::copy_if(places, std::back_inserter(all), [this](const auto &place) {
                return m_catalogue.find(RuleId(place.id)) != nullptr;
            });
        }
        std::ranges::sort(all);
        m_places.emplace(stem, std::move(all));
    }
    return &m_places.at(stem);
}

Result<RuleCorpus::Places> RuleCorpus::placesOf(const Library &library, const QStringList &stems)
{
    // Function words are everywhere and so slow to read, and a gap of the right size says enough.
    std::optional<Places> starts;
    for (int step = 0; step < stems.size() && !(starts && starts->empty()); ++step) {
        if (step > 0 && isFunctionWord(stems[step]))
            continue;
        LW_TRY(const Places *places, placesOf(library, stems[step]));
        if (!starts) {
            starts = *places;
            continue;
        }
        std::erase_if(*starts, [&](TextIndex::Occurrence start) {
            start.offset += step;
            return !std::ranges::binary_search(*places, start);
        });
    }
    return starts.value_or(Places());
}

} // namespace lorewright
