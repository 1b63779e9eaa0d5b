#include "cli/SearchVerbs.h"

#include "analysis/WordForms.h"
#include "cli/SearchOptions.h"
#include "core/Json.h"
#include "core/Unicode.h"
#include "lore/PositionNames.h"
#include "search/ItemFilters.h"
#include "search/vectors/SimilarEntries.h"
#include "search/vectors/VectorIndexer.h"
#include "storage/RuleStore.h"

#include <cmath>

namespace lorewright {

namespace {

constexpr std::array<QLatin1StringView, allItemKinds.size()> kindNames = {"book"_L1, "entry"_L1,
                                                                          "resource"_L1, "rule"_L1};

static_assert(positionNames.size() == allPositions.size(), "They go by the same order.");

Result<size_t> placeAmong(std::span<const QLatin1StringView> names, const QString &option,
                          const QString &value)
{
    const auto found = std::ranges::find_if(names, [&](QLatin1StringView name) {
        return value.toLower() == name || singularsOf(value.toLower()).contains(name);
    });
    if (found == names.end())
        return failure(ErrorKind::Input,
                       SearchVerb::tr("--%1 cannot be “%2”. It is one of: %3.")
                           .arg(option, value, QStringList(names.begin(), names.end()).join(u", ")));
    return size_t(found - names.begin());
}

Result<ItemFilter> filterOf(const Invocation &call, const Library &library)
{
    const QCommandLineParser &options = call.options();
    ItemFilter filter = {.aspect = options.value(u"aspect"_s).remove(u'/')};
    for (const QString &kind : options.values(u"kind"_s).join(u',').split(u',', Qt::SkipEmptyParts)) {
        LW_TRY(const size_t place, placeAmong(kindNames, u"kind"_s, kind));
        filter.kinds.append(allItemKinds[place]);
    }
    for (const QString &name : options.values(u"book"_s)) {
        LW_TRY(filter.books.emplace_back(), bookNamed(library, name));
    }
    if (options.isSet(u"position"_s)) {
        LW_TRY(const size_t place, placeAmong(positionNames, u"position"_s, options.value(u"position"_s)));
        filter.position = allPositions[place];
    }
    if (!filter.aspect.isEmpty())
        LW_CHECK(library.resources().get(ResourceUri().child(filter.aspect)));
    if (passesNothing(filter))
        return failure(ErrorKind::Input,
                       SearchVerb::tr("Nothing can pass these filters. --book and --position are for "
                                      "entries, and --aspect is for resources."));
    return filter;
}

/// With what other verbs know it by.
Result<Json> toJson(const Library &library, const Item &item)
{
    Json object = {{"kind", kindNames[size_t(item.key.kind)].latin1()}, {"name", json::fromText(item.name)}};
    if (item.key.kind == ItemKind::Entry) {
        LW_TRY(const StoredEntry stored, library.entries().get(EntryId(item.key.id)));
        object.update({{"book", json::fromText(item.place)}, {"uid", stored.entry.uid}});
    } else if (item.key.kind == ItemKind::Resource) {
        object["uri"] = json::fromText(item.place);
    } else if (item.key.kind == ItemKind::Rule) {
        LW_TRY(const StoredRule stored, library.rules().get(RuleId(item.key.id)));
        object.update({{"id", json::fromText(stored.rule.id)},
                       {"category", json::fromText(categoryName(stored.rule.category))},
                       {"source", json::fromText(stored.rule.source.key())}});
    } else if (!item.place.isEmpty()) {
        object["character"] = json::fromText(item.place);
    }
    return object;
}

double rounded(double likeness)
{
    return std::round(likeness * 1000) / 1000;
}

Result<VectorIndexer::Tally> bringUpToDate(Invocation &call, const Library &library, VectorCache &cache)
{
    const EmbedderSettings settings = storedEmbedder();
    if (settings.kind == EmbedderSettings::Kind::None)
        return failure(
            ErrorKind::Input,
            IndexVerb::tr(
                "There is no embedder. The verb “embedder install” or “embedder server” sets one up."));
    LW_TRY(const auto embedder, settings.makeEmbedder(EmbedderSettings::Use::Indexing));
    VectorIndexer indexer(cache);
    LW_CHECK(indexer.finish(library, *embedder, notingProgress(call, IndexVerb::tr("Indexing"))));
    return indexer.tally();
}

} // namespace

Verb::Declaration SearchVerb::declare() const
{
    return {
        u"search"_s,
        tr("QUERY"),
        tr("Search books, entries, resources and rules."),
        1,
        anyNumber,
        {{u"kind"_s, tr("Only a book, entry, resource or rule. It can be repeated."), tr("KIND")},
         {u"book"_s, tr("Only in this book. It can be repeated."), tr("BOOK")},
         {u"position"_s, tr("Only entries at this position, such as before_char or at_depth."), tr("NAME")},
         {u"aspect"_s, tr("Only resources of this aspect."), tr("NAME")},
         limitOption(20),
         wordsOnlyOption()}};
}

Result<ExitCode> SearchVerb::run(Invocation &call) const
{
    SearchRequest request = {.text = call.arguments().join(u' '),
                             .byMeaning = !call.options().isSet(u"words-only"_s)};
    LW_TRY(request.limit, limitOf(call));
    LW_TRY(const Library *library, call.library());
    LW_TRY(request.filter, filterOf(call, *library));
    LW_TRY(const Found<SearchHit> found, searchIn(*library)->everything(*library, request));
    noteMeaningProblem(call, found.meaningProblem);

    Json list = Json::array();
    for (const auto &[item, foundBy] : found.hits) {
        LW_TRY(Json object, toJson(*library, item));
        object["found_by"] = json::fromTextList(foundBy.ids());
        if (foundBy.likeness)
            object["likeness"] = rounded(*foundBy.likeness);
        list.push_back(object);
        if (!call.wantsJson()) {
            const QString name = item.place.isEmpty() ? item.name : u"%1 (%2)"_s.arg(item.name, item.place);
            call.print(tr("%1  %2, by %3")
                           .arg(QString(kindNames[size_t(item.key.kind)]).leftJustified(8), name.simplified(),
                                foundBy.label()));
        }
    }
    if (call.wantsJson())
        call.print(list);
    else if (found.hits.isEmpty())
        call.note(tr("Nothing matches."));
    return ExitCode::Done;
}

Verb::Declaration IndexVerb::declare() const
{
    return {u"index"_s, {}, tr("Bring the vectors for search by meaning up to date."), 0, 0, {}};
}

Result<ExitCode> IndexVerb::run(Invocation &call) const
{
    LW_TRY(const Library *library, call.library());
    VectorCache::discardIfUnusable(VectorCache::pathFor(library->path()));
    LW_TRY(const auto cache, VectorCache::open(VectorCache::pathFor(library->path())));
    LW_TRY(const VectorIndexer::Tally tally, bringUpToDate(call, *library, *cache));
    if (call.wantsJson()) {
        call.print({{"updated", tally.updated},
                    {"embedded", tally.embedded},
                    {"refused", tally.refused},
                    {"dropped", tally.dropped},
                    {"model_changed", tally.modelChanged}});
        return ExitCode::Done;
    }
    if (tally.refused > 0)
        call.print(tr("The server refused %Ln text(s), which only a search by words will find.", nullptr,
                      int(tally.refused)));
    if (tally.modelChanged)
        call.print(tr("The model has changed, so everything was indexed anew."));
    call.print(tr("The index is up to date. Updated: %L1. Texts embedded: %L2. Dropped: %L3.")
                   .arg(tally.updated)
                   .arg(tally.embedded)
                   .arg(tally.dropped));
    return ExitCode::Done;
}

Verb::Declaration SimilarVerb::declare() const
{
    return {u"similar"_s,
            tr("BOOK"),
            tr("List the entries of a book that say much the same."),
            1,
            1,
            {{u"least"_s,
              tr("The least likeness, from 0 to 1; the default is %1.").arg(SimilarEntries::usualLikeness),
              tr("NUMBER"), QString::number(SimilarEntries::usualLikeness)}}};
}

Result<ExitCode> SimilarVerb::run(Invocation &call) const
{
    bool isNumber = false;
    const double least = call.options().value(u"least"_s).toDouble(&isNumber);
    if (!isNumber || qIsNaN(least) || least < 0 || least > 1)
        return failure(ErrorKind::Input, tr("--least must be a number from 0 to 1."));
    LW_TRY(const Library *library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const BookId book, bookNamed(*library, call.arguments().at(0)));
    LW_TRY(const auto cache, VectorCache::open(VectorCache::pathFor(library->path())));
    LW_CHECK(bringUpToDate(call, *library, *cache));
    LW_TRY(const SimilarEntries similar,
           SimilarEntries::inBook(*library, *cache, book, least, notingProgress(call, tr("Comparing"))));

    Json list = Json::array();
    for (const auto &[first, second, likeness] : similar.pairs) {
        LW_TRY(const Json one, toJson(*library, first));
        LW_TRY(const Json other, toJson(*library, second));
        list.push_back({{"first", one}, {"second", other}, {"likeness", rounded(likeness)}});
        if (!call.wantsJson())
            call.print(
                tr("%1  “%2” and “%3”").arg(QString::number(likeness, 'f', 2), first.name, second.name));
    }
    if (call.wantsJson())
        call.print(list);
    else if (similar.pairs.isEmpty())
        call.note(tr("No two entries are that alike."));
    return ExitCode::Done;
}

} // namespace lorewright
