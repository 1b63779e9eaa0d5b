#include "search/LoreSearch.h"

#include "analysis/WordForms.h"
#include "rules/Rule.h"
#include "search/Words.h"
#include "storage/ItemStore.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

constexpr qsizetype mostWords = 24;

using Part = TextIndex::Part;

/// The forms that one typed word may have in a text.
struct Sought {
    QString word;
    QStringList forms;

    explicit Sought(const QString &typed)
        : word(typed)
        , forms(QStringList{typed} + singularsOf(typed) + pluralsOf(typed))
    {}

    QString expression(bool alsoAsStart) const
    {
        QStringList phrases;
        for (const QString &form : forms) {
            if (!alsoAsStart || !form.startsWith(word))
                phrases.append(TextIndex::phrase(form));
        }
        if (alsoAsStart)
            phrases.append(TextIndex::phrase(word) + (isUnspaced(word) ? ""_L1 : "*"_L1));
        return u'(' + phrases.join(u" OR ") + u')';
    }
};

/// A start is looked up by reading the rows of all words that have it, which is slow for short ones.
QString allOf(const QList<Sought> &words, qsizetype shortestStart = std::numeric_limits<qsizetype>::max())
{
    QStringList groups;
    // People shorten a few words, but of a sentence only the last is unfinished.
    for (const Sought &each : words)
        groups.append(each.expression(each.word.size() >= shortestStart
                                      && (words.size() <= 3 || &each == &words.last())));
    return groups.join(u" AND ");
}

QList<Sought> withoutFunctionWords(QList<Sought> words)
{
    const auto saysLittle = [](const Sought &each) { return isFunctionWord(each.word); };
    if (!std::ranges::all_of(words, saysLittle))
        words.removeIf(saysLittle);
    return words;
}

class KindSearch
{
public:
    KindSearch(const Library &library, ItemKind kind, const QString &text, const ItemFilter &filter,
               qsizetype limit)
        : m_library(library)
        , m_kind(kind)
        , m_name(text)
        , m_filter(filter)
        , m_limit(limit)
    {
        for (const QString &word : wordsOf(text).mid(0, mostWords))
            m_words.append(Sought(word));
    }

    const QList<SearchHit> &hits() const { return m_hits; }

    Result<> findAllWords()
    {
        for (const auto whole : {TextIndex::wholeName, TextIndex::wholeNameOrKey}) {
            QStringList names;
            std::ranges::transform(m_name.forms, std::back_inserter(names), whole);
            LW_CHECK(add(Part::Names, names.join(u" OR "), FoundBy::Name::Alias));
        }
        LW_CHECK(add(Part::Names, u"{name keys} : (%1)"_s.arg(allOf(m_words)), FoundBy::Name::HasWords));
        LW_CHECK(add(Part::Names, u"{name keys} : (%1)"_s.arg(allOf(m_words, 1)), FoundBy::Name::HasWords));
        const QList<Sought> telling = withoutFunctionWords(m_words);
        LW_CHECK(add(Part::Text, allOf(telling), FoundBy::Name::Other));
        return add(Part::Text, allOf(telling, 3), FoundBy::Name::Other);
    }

    Result<> findWithSlips()
    {
        for (Sought &each : m_words) {
            if (slipsAllowedIn(each.word) == 0 || isFunctionWord(each.word))
                continue;
            LW_TRY(const bool isKnown, m_library.textIndex().has(m_kind, each.expression(false)));
            LW_TRY(const QStringList nearest, isKnown ? QStringList() : correctionsOf(each.word));
            each.forms += nearest;
            m_hasSlips |= !nearest.isEmpty();
            if (m_words.size() == 1)
                m_name.forms += nearest;
        }
        return m_hasSlips ? findAllWords() : Result<>();
    }

    Result<> findSomeWords()
    {
        QList<Sought> words;
        for (const Sought &each : withoutFunctionWords(m_words)) {
            for (const QString &part : isUnspaced(each.word) ? pairsIn(each.word) : QStringList{each.word})
                words.append(part == each.word ? each : Sought(part));
        }
        constexpr qsizetype fewestWords = 3;
        if (words.size() < fewestWords)
            return {};

        QHash<qint64, std::pair<qsizetype, double>> tallies;
        qsizetype needed = (words.size() + 1) / 2;
        for (const Sought &each : words.mid(0, mostWords)) {
            LW_TRY(const auto matches, m_library.items().match(m_kind, Part::Text, each.expression(false),
                                                               m_filter, ItemStore::mostScored + 1));
            // One that is everywhere tells nothing apart.
            if (matches.size() > ItemStore::mostScored) {
                --needed;
                continue;
            }
            for (const ItemStore::Match &match : matches) {
                ++tallies[match.id].first;
                tallies[match.id].second += match.score;
            }
        }
        QList<qint64> ids = tallies.keys();
        ids.removeIf([&](qint64 id) { return tallies.value(id).first < needed; });
        std::ranges::sort(ids, {}, [&](qint64 id) {
            return std::tuple(-tallies.value(id).first, -tallies.value(id).second, id);
        });
        m_hasSlips = false;
        return add(ids.mid(0, m_limit), FoundBy::Name::Other);
    }

private:
    Result<QStringList> correctionsOf(const QString &word) const
    {
        // Reading a vocabulary takes as long as reading its index. So of a large one only the words with the
        // same first letters are read, and a slip among those letters is found by trying all that it can be.
        const TextIndex index = m_library.textIndex();
        LW_TRY(const qint64 rows, index.sizeOf(m_kind));
        const qsizetype inNames = rows > 5000 ? 2 : 0;
        const qsizetype inText = rows > 5000 ? 3 : int(rows > 500);
        const int slips = slipsAllowedIn(word);
        QStringList known;
        for (const auto &[part, letters] : {std::pair{Part::Names, inNames}, {Part::Text, inText}}) {
            LW_TRY(const QStringList words,
                   index.words(m_kind, part, word.left(letters), word.size() - slips, word.size() + slips));
            known += words;
        }
        LW_TRY(const QStringList mended, index.wordsAmong(m_kind, Part::Text, mendedStarts(word, inText)));
        known += mended;
        QStringList nearest = nearestWords(word, known);
        nearest.removeDuplicates();
        return nearest.mid(0, 12);
    }

    Result<> add(Part part, const QString &expression, FoundBy::Name fit)
    {
        if (m_hits.size() >= m_limit || m_words.isEmpty())
            return {};
        LW_TRY(const auto matches,
               m_library.items().match(m_kind, part, expression, m_filter, m_limit + m_hits.size()));
        QList<qint64> ids;
        std::ranges::transform(matches, std::back_inserter(ids), &ItemStore::Match::id);
        return add(ids, fit);
    }

    Result<> add(QList<qint64> ids, FoundBy::Name fit)
    {
        ids.removeIf([this](qint64 id) { return m_ids.contains(id); });
        LW_TRY(const QList<Item> items, m_library.items().items(m_kind, ids));
        QStringList keys;
        std::ranges::transform(m_name.forms, std::back_inserter(keys), titleKey);
        for (const Item &item : items) {
            const bool isCharacter = m_kind == ItemKind::Book && keys.contains(titleKey(item.place));
            const bool isExact =
                fit == FoundBy::Name::Alias && (isCharacter || keys.contains(titleKey(item.name)));
            m_hits.append({item, {isExact ? FoundBy::Name::Exact : fit, true, m_hasSlips}});
            m_ids.insert(item.key.id);
        }
        // The name as it was typed comes before its plural.
        std::ranges::stable_sort(m_hits, {}, [&](const SearchHit &hit) {
            return std::pair(hit.foundBy.name, hit.foundBy.name == FoundBy::Name::Exact
                                                   && titleKey(hit.item.name) != keys.first());
        });
        m_hits = m_hits.mid(0, m_limit);
        return {};
    }

    const Library &m_library;
    ItemKind m_kind;
    Sought m_name; ///< All that was typed.
    QList<Sought> m_words;
    const ItemFilter &m_filter;
    qsizetype m_limit;
    bool m_hasSlips = false;
    QList<SearchHit> m_hits;
    QSet<qint64> m_ids;
};

/// What the index has no words for: signs in entries, and the URIs of resources.
Result<QList<SearchHit>> findLiterally(const Library &library, const QString &text, const ItemFilter &filter,
                                       qsizetype limit)
{
    QList<SearchHit> hits;
    const bool isUri = text.startsWith(u'/') && filter.allows(ItemKind::Resource);
    LW_TRY(const auto resources, isUri ? library.resources().search(text, limit) : QList<ResourceLabel>());
    for (const ResourceLabel &resource : resources) {
        const QString uri = resource.uri.text();
        if (filter.aspect.isEmpty() || resource.uri.aspect().id() == filter.aspect)
            hits.append({{{ItemKind::Resource, resource.row.value()}, resource.name, uri},
                         {uri == text ? FoundBy::Name::Exact : FoundBy::Name::HasWords, true}});
    }
    const bool isSigns = hits.isEmpty() && wordsOf(text).isEmpty() && filter.allows(ItemKind::Entry);
    LW_TRY(const auto entries, isSigns
                                   ? library.entries().search({text, filter.books, filter.position, limit})
                                   : QList<EntryHit>());
    for (const EntryHit &hit : entries)
        hits.append({{{ItemKind::Entry, hit.entry.id.value()}, hit.entry.name, hit.bookName, hit.book},
                     {hit.entry.name == text ? FoundBy::Name::Exact : FoundBy::Name::Other, true}});
    return hits;
}

} // namespace

Result<QList<SearchHit>> searchLore(const Library &library, const QString &text, const ItemFilter &filter,
                                    qsizetype limit)
{
    LW_TRY(QList<SearchHit> hits, findLiterally(library, text.trimmed(), filter, limit));
    std::vector<KindSearch> searches;
    for (const ItemKind kind : {ItemKind::Book, ItemKind::Entry, ItemKind::Resource}) {
        if (filter.allows(kind))
            searches.emplace_back(library, kind, text.simplified(), filter, limit);
    }
    for (const auto step :
         {&KindSearch::findAllWords, &KindSearch::findWithSlips, &KindSearch::findSomeWords}) {
        if (!hits.isEmpty())
            break;
        for (KindSearch &search : searches) {
            LW_CHECK((search.*step)());
            hits += search.hits();
        }
    }
    return hits;
}

} // namespace lorewright
