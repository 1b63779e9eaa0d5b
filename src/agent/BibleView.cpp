#include "agent/BibleView.h"

#include "analysis/WordForms.h"
#include "bible/Names.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "search/LibrarySearch.h"
#include "search/Words.h"
#include "services/review/Proposing.h"
#include "storage/Library.h"

namespace lorewright::bible_view {

namespace {

Result<Properties> openPropertiesOf(const ResourceStore &bible, const DirectiveElement &element)
{
    if (element.uri.isRoot())
        return {};
    LW_TRY(const ResourceAspect aspect, bible.aspectOf(element.uri));
    Properties open = element.uri.isAspect() ? element.properties : aspect.withoutSecrets(element.properties);
    for (const QString &name : bookkeepingProperties())
        open.remove(name);
    return open;
}

QStringList tellingWordsOf(const QString &query)
{
    QStringList words = wordsOf(query);
    words.removeIf(isFunctionWord);
    words.removeDuplicates();
    return words;
}

/// Negative if it is gone.
int scoreOf(const ResourceStore &bible, const ResourceUri &uri, const QStringList &words)
{
    const auto open = bible.get(uri).and_then(
        [&](const DirectiveElement &element) { return openPropertiesOf(bible, element); });
    if (!open)
        return -1;
    const QStringList names = wordsOf(namesOf(*open).join(u' ') + u' ' + nameFromId(uri.id()));
    const QStringList rest = wordsOf(uri.text() + u' ' + PropertyValue(*open).readable());
    int score = 0;
    for (const QString &word : words) {
        const auto has = [&, stem = stemOf(word)](const QString &other) {
            return isUnspaced(word) ? other.contains(word) || word.contains(other) : stemOf(other) == stem;
        };
        score += std::ranges::any_of(names, has) ? 4 : int(std::ranges::any_of(rest, has));
    }
    return score;
}

} // namespace

Result<ResourceUri> uriFrom(const QString &text)
{
    QString path = text.trimmed();
    if (path.endsWith(u'/'))
        path.chop(1);
    return ResourceUri::parse(path.startsWith(u'/') ? path : u'/' + path);
}

bool exists(const Proposing &proposing, const ResourceUri &uri)
{
    const Result<> found = proposing.readBible(
        [&](const ResourceStore &bible) { return bible.get(uri).map([](const DirectiveElement &) {}); });
    return found.has_value();
}

Result<Json> segmentOf(const ResourceStore &bible, const ResourceUri &uri, const Exclusions &hidden,
                       qsizetype mostIds)
{
    LW_TRY(const DirectiveElement element, bible.get(uri));
    LW_TRY(Properties open, openPropertiesOf(bible, element));
    for (const QString &name : hidden.properties.values(uri))
        open.remove(name);
    Json segment = {{"uri", json::fromText(uri.text())}};
    if (!open.isEmpty())
        segment["included_data"] = PropertyValue(open).toJson();

    LW_TRY(const QStringList keys, uri.isResource() ? bible.aspectOf(uri).map(&ResourceAspect::childrenKeys)
                                                    : QStringList{QString()});
    for (const QString &key : keys) {
        LW_TRY(const auto children, bible.children(element.row, key, 0, mostIds + 1));
        QStringList ids;
        for (const DirectiveElement &child : children) {
            if (!hidden.resources.contains(child.uri))
                ids.append(ids.size() < mostIds ? child.uri.id() : u"…"_s);
        }
        if (!ids.isEmpty() || key.isEmpty())
            segment["child_ids"][uri.isRoot()    ? "aspects"
                                 : key.isEmpty() ? "resources"
                                                 : key.toStdString()] = json::fromTextList(ids);
    }
    for (auto relation = element.relations.begin(); relation != element.relations.end(); ++relation) {
        if (!hidden.resources.contains(relation.key()))
            segment["relations"][relation.key().text().toStdString()] = json::fromTextList(*relation);
    }
    return segment;
}

QStringList queriesFor(const QString &query)
{
    QStringList words = tellingWordsOf(query);
    if (words.size() <= 1)
        return {query};
    constexpr qsizetype mostWords = 10;
    std::ranges::stable_partition(words, std::not_fn(isEverydayWord));
    return QStringList{query} + words.mid(0, mostWords);
}

Result<QList<ResourceUri>> search(const Proposing &proposing, LibrarySearch &search, const QString &query,
                                  const QString &aspect, qsizetype limit, const Progress &progress)
{
    LW_TRY(const QList<ResourceUri> proposed, proposing.proposedResources());
    QMap<ResourceUri, int> scores;
    for (const ResourceUri &uri : proposed)
        scores.insert(uri, 0);
    const QString within = QString(aspect).remove(u'/').trimmed();
    for (const QString &each : queriesFor(query)) {
        LW_TRY(const Found<SearchHit> found,
               search.everything(
                   proposing.library(),
                   {each, {.kinds = {ItemKind::Resource}, .aspect = within}, limit + 15, each == query},
                   progress));
        // Vectors are made without secrets, but the index of words has them, so those hits are scored again.
        for (const SearchHit &hit : found.hits)
            scores[ResourceUri::parse(hit.item.place).value_or(ResourceUri())] +=
                hit.foundBy.likeness ? 2 : 0;
    }
    const QStringList words = tellingWordsOf(query);
    QList<ResourceUri> hits;
    LW_CHECK(proposing.readBible([&](const ResourceStore &bible) {
        for (auto score = scores.begin(); score != scores.end(); ++score) {
            const ResourceUri &uri = score.key();
            const int own = uri.isRoot() || (!within.isEmpty() && uri.aspect().id() != within)
                                ? -1
                                : scoreOf(bible, uri, words);
            if (own >= 0 && (*score += own) > 0)
                hits.append(uri);
        }
        return Result<>();
    }));
    std::ranges::stable_sort(hits, std::greater(), [&](const ResourceUri &uri) { return scores.value(uri); });
    return hits.mid(0, limit);
}

} // namespace lorewright::bible_view
