#include "services/Bench.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "lore/scan/ScanJson.h"
#include "services/BookCache.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

constexpr auto settingName = "bench"_L1;

BookId readBookId(ObjectReader &object)
{
    qint64 id = 0;
    object.read("id", id);
    return BookId(id);
}

} // namespace

void Bench::setScannedWith(BookId openBook, BookId other, bool scanned)
{
    books = scannedWith(openBook);
    books.removeAll(other);
    if (scanned)
        books.append(other);
}

Bench Bench::load(const Library &library)
{
    // Whatever cannot be read keeps its default, since a damaged setting must not lock the author out.
    const Json stored = library.setting(settingName).and_then(json::parse).value_or(Json());
    std::optional<Error> ignored;
    ObjectReader root(stored, {}, ignored);

    Bench bench;
    scan_json::read(root, bench.settings);
    scan_json::read(root, bench.participants);
    ObjectReader turn = root.object("turn");
    scan_json::read(turn, bench.turn);
    for (ObjectReader &book : root.objects("books"))
        bench.books.append(readBookId(book));
    for (ObjectReader &book : root.objects("attachments"))
        scan_json::read(book, bench.attachments[readBookId(book)]);
    root.read("seed", bench.seed);
    return bench;
}

Result<> Bench::save(Library &library) const
{
    Json stored = scan_json::write(participants);
    stored.update(scan_json::write(settings));
    stored.update({{"turn", scan_json::write(turn)}, {"seed", seed}});
    for (const BookId book : books)
        stored["books"].push_back(Json::object({{"id", book.value()}}));
    for (const auto &[book, attachment] : attachments.asKeyValueRange()) {
        Json item = scan_json::write(attachment);
        item["id"] = book.value();
        stored["attachments"].push_back(std::move(item));
    }
    return library.setSetting(settingName, json::compact(stored));
}

Result<ScanSetup> Bench::setUp(const Library &library, BookCache &cache, BookId openBook,
                               const QList<EntryEdit> &unsaved) const
{
    const QList<BookId> ids = scannedWith(openBook);
    cache.keepOnly(ids);

    QList<AttachedBook> attached;
    for (const BookId id : ids) {
        auto compiled = cache.compiled(library, id, settings.profile, unsaved);
        if (compiled)
            attached.append({std::move(*compiled), attachments.value(id)});
        else if (compiled.error().kind != ErrorKind::NotFound) // A deleted book stays listed for its return.
            return failure(compiled.error());
    }
    return ScanSetup{attached, settings, participants};
}

Result<ScanResult> Bench::scan(const Library &library, BookCache &cache, BookId openBook,
                               const QList<EntryEdit> &unsaved) const
{
    return setUp(library, cache, openBook, unsaved).map([this](const ScanSetup &setup) {
        return setup.scan(turn, seed);
    });
}

} // namespace lorewright
