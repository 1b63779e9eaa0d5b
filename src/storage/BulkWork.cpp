#include "storage/BulkWork.h"

#include "storage/ConversationStore.h"
#include "storage/ProposalStore.h"
#include "storage/RowWriter.h"
#include "storage/RuleStore.h"
#include "storage/TextIndex.h"

#include <QThread>

#include <future>

namespace lorewright::bulk {
namespace {

// A slice of either size holds the lock for some 50 ms.
constexpr qsizetype sliceEntries = 500;
constexpr qsizetype sliceBytes = qsizetype(1) << 20;

/// An import touches its book with every slice, so one that has not for this long has died.
constexpr std::chrono::milliseconds abandonedAfter = std::chrono::hours(1);

using Slice = QList<EntryStore::Encoded>;

Result<Slice> sliceFrom(const QList<Entry> &entries, qsizetype next)
{
    Slice slice;
    for (qsizetype bytes = 0; next < entries.size() && slice.size() < sliceEntries && bytes < sliceBytes;
         ++next) {
        LW_TRY(auto row, EntryStore::encode(entries[next]));
        bytes += row.content.size() + row.kept.size();
        slice.append(std::move(row));
    }
    return slice;
}

Result<> fill(Tables &tables, BookId id, const QList<Entry> &entries, const QString &clientId,
              const Progress &progress)
{
    // The next slice is encoded while this one is written.
    auto coming = std::async(std::launch::deferred, sliceFrom, entries, 0);
    for (qsizetype next = 0; next < entries.size();) {
        LW_CHECK(progress.advance(next, entries.size()));
        LW_TRY(const Slice slice, coming.get());
        next += slice.size();
        if (next < entries.size())
            coming = std::async(sliceFrom, entries, next);
        LW_CHECK(tables.database.write([&]() -> Result<> {
            RowWriter writer(tables, {clientId}, "load"_L1, [] { return StepId(); });
            LW_TRY(const auto ids, tables.entries.insert(id, slice, Stamp::first(writer.author())));
            for (const EntryId entry : ids)
                LW_CHECK(writer.logCreation(EntryStore::entity, entry.value(), id));
            return tables.database.run("UPDATE books SET last_modified = ? WHERE id = ?",
                                       {writer.author().time, id});
        }));
    }
    return progress.advance(1, 1);
}

/// Repeats a transaction while it says that there is more to do.
Result<> inSlices(Database &database, const std::function<Result<bool>()> &slice)
{
    for (bool more = true; more;) {
        LW_CHECK(database.write([&] { return slice().map([&](bool again) { more = again; }); }));
        // SQLite has no queue for its lock, so a waiting writer needs a gap to find it free.
        if (more)
            QThread::msleep(5);
    }
    return {};
}

Result<> eraseEntriesWhere(Tables &tables, const std::string &condition, SqlValues values)
{
    const std::string query =
        "SELECT id FROM entries WHERE " + condition + " LIMIT " + std::to_string(sliceEntries);
    return inSlices(tables.database, [&]() -> Result<bool> {
        LW_TRY(const auto ids,
               tables.database.rows(query, values, [](SqlRow &row) { return EntryId(row.integer()); }));
        LW_CHECK(tables.log.forget(ids));
        LW_CHECK(tables.entries.erase(ids));
        return ids.size() == sliceEntries;
    });
}

enum class Merge { WhereWorthwhile, Everything };

Result<> mergeTextIndex(Database &database, const std::string &index, Merge merge)
{
    // A negative count makes FTS5 merge all of its segments; it is given once, and later calls carry on.
    constexpr int pagesPerSlice = 100;
    int pages = merge == Merge::Everything ? -pagesPerSlice : pagesPerSlice;
    return inSlices(database, [&]() -> Result<bool> {
        LW_TRY(const qint64 before, database.integer("SELECT total_changes()"));
        LW_CHECK(database.run("INSERT INTO " + index + " (" + index + ", rank) VALUES ('merge', ?)",
                              {std::exchange(pages, pagesPerSlice)}));
        LW_TRY(const qint64 after, database.integer("SELECT total_changes()"));
        return after - before >= 2; // This is how FTS5 says that it found work.
    });
}

} // namespace

Result<BookId> stageBook(Tables &tables, const Book &book, const QString &clientId, const Progress &progress)
{
    BookId id;
    CharacterId character;
    LW_CHECK(tables.database.write([&]() -> Result<> {
        StoredBook staged = {book.info, RowState::Staging, Stamp::first({clientId})};
        LW_TRY(character, book.card ? tables.characters.insert(*book.card, staged.stamp) : CharacterId());
        staged.info.character = character;
        LW_TRY(id, tables.books.insert(staged));
        return {};
    }));
    if (auto filled = fill(tables, id, book.entries, clientId, progress); !filled) {
        // If this fails too, housekeeping gets them.
        std::ignore = eraseBook(tables, id).and_then([&] {
            return tables.database.write([&] { return tables.characters.eraseIfBookless(character); });
        });
        return failure(filled.error());
    }
    return id;
}

Result<> eraseBook(Tables &tables, BookId id)
{
    LW_CHECK(tables.database.write([&] { return tables.log.forget(id); }));
    LW_CHECK(eraseEntriesWhere(tables, "book_id = ?", {id}));
    return tables.database.write([&] { return tables.books.erase(id); });
}

Result<> scrub(Database &database)
{
    for (const std::string &index : TextIndex::tables())
        LW_CHECK(mergeTextIndex(database, index, Merge::Everything));
    return database.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

Result<> keepHouse(Tables &tables, qint64 now)
{
    Database &database = tables.database;
    LW_CHECK(database.write([&] { return tables.log.compact(now); }));
    LW_CHECK(inSlices(database, [&] { return tables.log.dropOldLoads(now, 10 * sliceEntries); }));

    LW_TRY(const auto lostBooks,
           database.rows(
               R"(SELECT id FROM books WHERE (state = 'staging' AND last_modified < ?)
           OR (state = 'absent' AND NOT EXISTS (SELECT 1 FROM change_log JOIN steps ON steps.id = step_id
               WHERE book_id = books.id AND steps.state IN ('done', 'undone'))))",
               {now - abandonedAfter.count()}, [](SqlRow &row) { return BookId(row.integer()); }));
    for (const BookId id : lostBooks)
        LW_CHECK(eraseBook(tables, id));
    LW_CHECK(eraseEntriesWhere(tables, R"(state = 'absent'
        AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = 'entry' AND entity_id = entries.id))",
                               {}));
    LW_CHECK(database.write([&] { return tables.characters.sweep(); }));
    LW_CHECK(inSlices(database, [&] { return tables.resources.sweep(10 * sliceEntries); }));
    LW_CHECK(database.write([&] {
        return tables.publications.sweep().and_then([&] { return tables.publishedEntries.sweep(); });
    }));

    LW_CHECK(database.write([&] { return RuleStore(database).sweep(); }));
    LW_CHECK(database.write([&] { return ConversationStore(database).sweep(); }));
    LW_CHECK(database.write([&] { return ProposalStore(database).sweep(); }));
    for (const std::string &index : TextIndex::tables())
        LW_CHECK(mergeTextIndex(database, index, Merge::WhereWorthwhile));
    return database.run("PRAGMA wal_checkpoint(PASSIVE)");
}

} // namespace lorewright::bulk
