#include "agent/BibleView.h"
#include "agent/Schemas.h"
#include "agent/tools/EntryView.h"
#include "agent/tools/Toolbox.h"
#include "analysis/LinkGraph.h"
#include "analysis/lint/Lint.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/scan/Explanation.h"
#include "search/LibrarySearch.h"
#include "search/Words.h"
#include "services/Bench.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

using namespace schema;

Result<Book> bookIn(const ToolContext &context, const Json &arguments, std::optional<qint64> shownUid = {})
{
    return context.proposing.bookNamed(json::textIn(arguments, "book")).and_then([&](BookId id) {
        return context.proposing.book(id, [&](const Entry &entry) { return entry.uid == shownUid; });
    });
}

/// As the test bench would scan it, but without the bench's texts, which the model was not given.
ScanSetup setupOf(const ToolContext &context, Book book)
{
    book.info.enabled = true;
    for (Entry &entry : book.entries)
        entry.place = entry.id.value() < 0 ? std::numeric_limits<int>::max() - entry.id.value() : entry.place;
    return ScanSetup::of(std::move(book), Bench::load(context.proposing.library()).settings);
}

Result<QString> listBooks(const ToolContext &context, const Json &, ToolRuntime &)
{
    LW_TRY(const QList<BookSummary> books, context.proposing.openBooks());
    Json list = Json::array();
    for (const BookSummary &book : books)
        list.push_back({{"book", json::fromText(book.shownName())}, {"entries", book.entryCount}});
    return books.isEmpty() ? context.proposing.bookNamed({}).error().message : textOf(list);
}

Result<QString> find(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    const int limit = std::clamp(json::toInt(json::member(arguments, "top_k")).value_or(5), 1, 50);
    LW_TRY(const QString found, searchEntries(context, json::textIn(arguments, "query"),
                                              json::textIn(arguments, "book"), limit, runtime.work));
    return found.isEmpty() ? u"No entry was found in the books that are open to models."_s : found;
}

Result<QString> read(const ToolContext &context, const Json &arguments, ToolRuntime &)
{
    const auto uid = json::toInteger(json::member(arguments, "uid"));
    LW_TRY(const Book book, bookIn(context, arguments, uid));
    if (!uid)
        return textOf(
            entry_view::contentsOf(book, json::toInt(json::member(arguments, "offset")).value_or(0)));
    return entry_view::entryOf(book, *uid).map(textOf);
}

Result<QString> write(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    LW_TRY(const BookId book, context.proposing.bookNamed(json::textIn(arguments, "book")));
    const QString action = json::textIn(arguments, "action");
    // Small models fill in a uid even for a new entry.
    Proposing::EntryWish wish = {action == u"add" ? std::nullopt
                                                  : json::toInteger(json::member(arguments, "uid")),
                                 {},
                                 json::textIn(arguments, "reason"),
                                 action == u"delete"};
    if (!wish.uid && !action.isEmpty() && action != u"add")
        return failure(ErrorKind::Input, u"To change or delete an entry, give its \"uid\"."_s);
    for (const auto &[name, member] :
         {std::pair("title", &Entry::title), std::pair("content", &Entry::content)}) {
        if (const auto text = json::toText(json::member(arguments, name)))
            wish.patch.set(member, *text);
    }
    if (auto keys = json::toTextList(json::member(arguments, "keys"))) {
        keys->removeIf([](const QString &key) { return key.trimmed().isEmpty(); });
        keys->removeDuplicates();
        wish.patch.set(&Entry::keys, *keys);
    }
    if (const auto folder = json::toText(json::member(arguments, "folder")))
        wish.patch.set(&Entry::folder, entry_view::folderFrom(*folder));
    if (const auto enabled = json::toBool(json::member(arguments, "enabled")))
        wish.patch.set(&Entry::disabled, !*enabled);
    if (const auto constant = json::toBool(json::member(arguments, "always_on")))
        wish.patch.set(&Entry::constant, *constant);
    if (!wish.uid && json::textIn(arguments, "content").trimmed().isEmpty())
        return failure(ErrorKind::Input, u"A new entry needs \"content\"."_s);
    LW_TRY(const QList<Proposal> proposals, context.proposing.proposeEntries(book, {wish}, runtime.work));
    return context.submit(proposals, runtime);
}

Result<QString> scan(const ToolContext &context, const Json &arguments, ToolRuntime &)
{
    LW_TRY(const Book book, bookIn(context, arguments));
    const ScanResult result = setupOf(context, book).scan({{{.text = json::textIn(arguments, "text")}}}, 1);
    QStringList lines = {
        u"%1 entries activate, with about %2 tokens."_s.arg(result.activatedCount).arg(result.tokensUsed)};
    for (const TraceItem &item : result.trace.mid(0, 100))
        lines.append(u"%1 %2 (uid %3): %4"_s.arg(item.verdict == Verdict::Activated ? u"+" : u"-",
                                                 item.entry.name, QString::number(item.entry.uid),
                                                 explain(item)));
    return lines.join(u'\n');
}

Result<QString> check(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    LW_TRY(const Book book, bookIn(context, arguments));
    LW_TRY(const LinkGraph graph,
           LinkGraph::of(BoundBook(setupOf(context, book), book.info.id), runtime.work));
    LW_TRY(QList<Finding> findings, lint(graph, {}, runtime.work));
    findings.removeIf([](const Finding &finding) { return finding.muted; });
    QStringList lines = {u"%1 findings."_s.arg(findings.size())};
    for (const Finding &finding : findings.mid(0, 100))
        lines.append(u"%1%2: %3"_s.arg(levelId(finding.level()),
                                       finding.entry ? u", uid %1"_s.arg(finding.entry->uid) : QString(),
                                       finding.sentence()));
    return lines.join(u'\n');
}

/// Entries count by the queries that find them, and the more the earlier they come.
Result<QMap<BookId, QHash<EntryId, double>>> storedHits(const ToolContext &context, const QString &query,
                                                        const QList<BookId> &books, qsizetype limit,
                                                        const Progress &progress)
{
    QMap<BookId, QHash<EntryId, double>> scores;
    for (const QString &each : bible_view::queriesFor(query)) {
        LW_TRY(const Found<SearchHit> found,
               context.search.everything(context.proposing.library(),
                                         {each, {{ItemKind::Entry}, books}, limit + 5, each == query},
                                         progress));
        for (qsizetype rank = 0; rank < found.hits.size(); ++rank) {
            const auto &[item, by] = found.hits[rank];
            if (!by.spelling || each == query)
                scores[item.book][EntryId(item.key.id)] +=
                    (by.name == FoundBy::Name::Other ? 1.0 : 4.0) / double(rank + 1);
        }
    }
    return scores;
}

} // namespace

Result<QString> searchEntries(const ToolContext &context, const QString &query, const QString &book,
                              qsizetype limit, const Progress &progress)
{
    LW_TRY(const QList<BookSummary> open, context.proposing.openBooks());
    QList<BookId> books;
    std::ranges::transform(open, std::back_inserter(books), &BookSummary::id);
    if (!book.trimmed().isEmpty()) {
        LW_TRY(const BookId named, context.proposing.bookNamed(book));
        books = {named};
    }
    if (books.isEmpty())
        return {};
    LW_TRY(const auto scores, storedHits(context, query, books, limit, progress));
    QStringList stems = stemsOf(query);
    stems.removeIf(isFunctionWord);
    QList<std::pair<double, QString>> hits;
    for (const BookId id : std::as_const(books)) {
        const QHash<EntryId, double> found = scores.value(id);
        const auto isFound = [&found](const Entry &entry) { return found.contains(entry.id); };
        LW_TRY(const Book whole, context.proposing.book(id, isFound));
        for (const Entry &entry : whole.entries) {
            double score = found.value(entry.id);
            // Those that are only proposed are in no index.
            for (const QString &stem :
                 entry.id.value() < 0 ? stemsOf(entry.displayName() + u' ' + entry.keys.value().join(u' '))
                                      : QStringList())
                score += stems.contains(stem) ? 4 : 0;
            if (score > 0)
                hits.append({score, textOf(entry_view::briefOf(whole, entry))});
        }
    }
    std::ranges::stable_sort(hits, std::greater(), &std::pair<double, QString>::first);
    QStringList lines;
    for (const auto &[score, line] : hits.mid(0, limit))
        lines.append(line);
    return lines.join(u'\n');
}

QList<Tool> entryTools(const ToolContext &context)
{
    // A client keeps the list of tools, while the books that are open change.
    const QStringList names =
        context.model ? context.proposing.openBookNames().value_or(QStringList()) : QStringList();
    const Members::value_type book = {"book", names.isEmpty() ? text("Not needed if only one is open.")
                                                              : choice(names)};
    return {
        {.name = u"book_list"_s,
         .description = u"List the lorebooks that are open to you."_s,
         .inputSchema = json::compact(object({})),
         .runWith = std::bind_front(listBooks, context)},
        {.name = u"entry_search"_s,
         .description = u"Search the lorebooks' entries."_s,
         .inputSchema = json::compact(object({{"query", text()}}, {book, {"top_k", integer()}})),
         .runWith = std::bind_front(find, context)},
        {.name = u"entry_read"_s,
         .description = u"Read one lorebook entry whole, or without a uid list a book's entries."_s,
         .inputSchema = json::compact(object({}, {book, {"uid", integer()}, {"offset", integer()}})),
         .runWith = std::bind_front(read, context)},
        {.name = u"entry_write"_s,
         .description = u"Add, change or delete one lorebook entry."_s,
         .inputSchema = json::compact(object({}, {{"action", choice({u"add"_s, u"change"_s, u"delete"_s})},
                                                  book,
                                                  {"uid", integer("Only to change or delete that entry.")},
                                                  {"title", text()},
                                                  {"keys", list(text("A word that activates it."), 50)},
                                                  {"content", text()},
                                                  {"folder", text()},
                                                  {"enabled", boolean()},
                                                  {"always_on", boolean()},
                                                  {"reason", text()}})),
         .runWith = std::bind_front(write, context),
         .prerequisites =
             u"The book is open to models, and the entry is not locked. What you leave out stays as it is."_s,
         .writes = true},
        {.name = u"scan_text"_s,
         .description = u"See which entries of a lorebook a chat message activates, and why."_s,
         .inputSchema = json::compact(object({{"text", text()}}, {book})),
         .runWith = std::bind_front(scan, context),
         .outputDescription = u"A line starts with + if its entry activates."_s},
        {.name = u"lint_book"_s,
         .description = u"Check a lorebook for problems."_s,
         .inputSchema = json::compact(object({}, {book})),
         .runWith = std::bind_front(check, context)}};
}

} // namespace lorewright
