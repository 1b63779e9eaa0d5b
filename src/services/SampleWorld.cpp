#include "services/SampleWorld.h"

#include "bible/OperationJson.h"
#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Unicode.h"
#include "formats/Scenario.h"
#include "services/Bench.h"
#include "services/BookEditing.h"

namespace lorewright {

namespace {

/// Its resources find their entries in the book by their titles.
Result<> addSampleBible(const Library &library, Change &change, BookId book)
{
    LW_TRY(const Batch batch,
           readFile(u":/sample/bible.json"_s).and_then(json::parse).and_then(readOperations));
    LW_CHECK(change.apply(batch));
    for (const QString &aspect : {u"character"_s, u"location"_s, u"faction"_s}) {
        LW_TRY(const ResourceLabel label, library.resources().label(ResourceUri().child(aspect)));
        LW_CHECK(change.publisher().publish({{.resource = label.row, .book = book}, {u"{description}"_s}}));
    }
    return {};
}

} // namespace

Result<BookId> addSampleWorld(Library &library)
{
    LW_TRY(const Scenario sample, Scenario::read(u":/sample/scenario.json"_s));
    Bench bench = Bench::load(library);
    if (std::ranges::all_of(bench.turn.chat, &QString::isEmpty, &Message::text)) {
        bench.turn = sample.turns.first();
        LW_CHECK(bench.save(library));
    }
    return BookEditing(library).add(
        sample.books.first(), BookEditing::tr("Add “%1”"), BookEditing::tr("Sample"), {},
        [&](Change &change, BookId book) -> Result<> {
            LW_TRY(const qsizetype aspects, library.resources().childCount(ResourceStore::root, {}));
            return aspects == 0 ? addSampleBible(library, change, book) : Result<>();
        });
}

} // namespace lorewright
