#include "services/SampleWorld.h"

#include "formats/Scenario.h"
#include "services/Bench.h"
#include "services/BookEditing.h"

namespace lorewright {

Result<BookId> addSampleWorld(Library &library)
{
    LW_TRY(const Scenario sample, Scenario::read(u":/sample/scenario.json"_s));

    Bench bench = Bench::load(library);
    if (std::ranges::all_of(bench.turn.chat, &QString::isEmpty, &Message::text)) {
        bench.turn = sample.turns.first();
        LW_CHECK(bench.save(library));
    }
    return BookEditing(library).add(sample.books.first(), BookEditing::tr("Add “%1”"),
                                    BookEditing::tr("Sample"));
}

} // namespace lorewright
