#include "agent/mcp/McpResources.h"

#include "agent/BibleView.h"
#include "agent/tools/EntryView.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/Proposing.h"
#include "storage/ResourceStore.h"

#include <QUrl>

namespace lorewright::mcp_resources {

namespace {

constexpr auto bibleRoot = "lorewright://bible"_L1;
constexpr auto booksRoot = "lorewright://books/"_L1;
constexpr const char *mimeType = "application/json";

Json described(const QString &uri, const QString &name)
{
    return {{"uri", json::fromText(uri)}, {"name", json::fromText(name)}, {"mimeType", mimeType}};
}

Result<Json> contentAt(const Proposing &proposing, const QString &uri)
{
    if (uri == bibleRoot || uri.startsWith(bibleRoot + u'/')) {
        LW_TRY(const ResourceUri path,
               bible_view::uriFrom(QUrl::fromPercentEncoding(uri.sliced(bibleRoot.size()).toUtf8())));
        Json segment;
        LW_CHECK(proposing.readBible([&](const ResourceStore &bible) {
            return bible_view::segmentOf(bible, path).map([&](const Json &found) { segment = found; });
        }));
        return segment;
    }
    const QStringList numbers = uri.mid(booksRoot.size()).split(u'/');
    bool isNumber = false;
    const qint64 last = numbers.last().toLongLong(&isNumber);
    if (!uri.startsWith(booksRoot) || numbers.size() > 2 || !isNumber)
        return failure(ErrorKind::NotFound, u"There is no resource %1."_s.arg(uri));
    const auto isShown = [&](const Entry &entry) { return numbers.size() == 2 && entry.uid == last; };
    LW_TRY(const Book book, proposing.book(BookId(numbers.first().toLongLong()), isShown));
    return numbers.size() == 1 ? entry_view::contentsOf(book, 0) : entry_view::entryOf(book, last);
}

} // namespace

Json templates()
{
    const auto of = [](const QString &pattern, const char *name) {
        return Json{{"uriTemplate", json::fromText(pattern)}, {"name", name}, {"mimeType", mimeType}};
    };
    return {{"resourceTemplates",
             Json::array({of(bibleRoot + u"/{+path}"_s, "An aspect or a resource of the story bible"),
                          of(booksRoot + u"{book}/{uid}"_s, "An entry of a lorebook")})}};
}

Result<Json> list(const Proposing &proposing, const Json &cursor)
{
    constexpr qsizetype pageSize = 200;
    bool isValid = true;
    const qsizetype first = cursor.is_null() ? 0 : json::toText(cursor).value_or(QString()).toInt(&isValid);
    if (!isValid || first < 0)
        return failure(ErrorKind::Input, u"That is not a cursor of this list."_s);
    QList<Json> all;
    LW_TRY(const QList<BookSummary> books, proposing.openBooks());
    for (const BookSummary &book : books)
        all.append(described(booksRoot + QString::number(book.id.value()), book.shownName()));
    LW_CHECK(proposing.readBible([&](const ResourceStore &bible) -> Result<> {
        LW_TRY(const QList<DirectiveElement> elements, bible.subtree(ResourceUri()));
        for (const DirectiveElement &element : elements)
            all.append(
                described(bibleRoot + QString::fromLatin1(QUrl::toPercentEncoding(element.uri.text(), "/")),
                          element.uri.text()));
        return {};
    }));
    Json page = {{"resources", Json::array()}};
    std::ranges::copy(all.mid(first, pageSize), std::back_inserter(page["resources"]));
    if (first + pageSize < all.size())
        page["nextCursor"] = std::to_string(first + pageSize);
    return page;
}

Result<Json> read(const Proposing &proposing, const QString &uri)
{
    LW_TRY(const Json content, contentAt(proposing, uri));
    return Json{{"contents", Json::array({{{"uri", json::fromText(uri)},
                                           {"mimeType", mimeType},
                                           {"text", json::compact(content).toStdString()}}})}};
}

} // namespace lorewright::mcp_resources
