#include "storage/EntryStore.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "lore/EntryJson.h"
#include "storage/TextQuery.h"

namespace lorewright {

namespace {

// A control character, so that the full-text index sees the keys as plain words.
constexpr char16_t keySeparator = u'\x1F';

constexpr const char *summaryColumns =
    R"(e.id, e.uid, e.place, e.name, e.keys, e.enabled, e.activation, e.position,
    e.depth, e.role, e.outlet, e.sort_order, e.content_bytes, e.content_code_points, e.folder, e.locked, e.uses_meaning,
    e.has_stages)";

constexpr const char *whereLive =
    " JOIN books b ON b.id = e.book_id WHERE e.state = 'live' AND b.state = 'live' ";

std::string wholeBook()
{
    return std::string(whereLive) + "AND e.book_id = ? ORDER BY e.place";
}

/// Without the hint, SQLite would walk the whole book's index to find a few ids.
std::string partOfBook()
{
    return std::string(" NOT INDEXED") + whereLive
           + "AND e.book_id = ? AND e.id IN (SELECT value FROM json_each(?)) ORDER BY e.place";
}

/// Stored as nothing, so that the library does not depend on the language of whoever wrote it.
QString nameOfEmptyEntry()
{
    return Entry().displayName();
}

FolderPath readFolder(const QByteArray &column)
{
    return column.isEmpty() ? FolderPath()
                            : json::toTextList(json::parse(column).value_or(Json())).value_or(FolderPath());
}

QByteArray folderColumn(const FolderPath &path)
{
    return keptText(json::fromTextList(path));
}

EntrySummary readSummary(SqlRow &row)
{
    EntrySummary summary = {EntryId(row.integer()),
                            row.integer(),
                            row.integer(),
                            row.text(),
                            row.text().split(keySeparator, Qt::SkipEmptyParts),
                            row.flag(),
                            Activation(row.integer()),
                            {Position(row.integer()), int(row.integer()), Role(row.integer()), row.text()},
                            row.real(),
                            {row.integer(), row.integer()},
                            readFolder(row.bytes()),
                            row.flag(),
                            row.flag(),
                            row.flag()};
    if (summary.name.isEmpty())
        summary.name = nameOfEmptyEntry();
    return summary;
}

Error damaged(EntryId id)
{
    return {
        ErrorKind::System,
        EntryStore::tr("The library’s record of entry %1 is damaged. Check the library.").arg(id.value())};
}

QList<Entry> entriesOf(QList<StoredEntry> rows)
{
    QList<Entry> entries;
    entries.reserve(rows.size());
    for (StoredEntry &row : rows)
        entries.append(std::move(row.entry));
    return entries;
}

qint64 longestText(const Entry &entry)
{
    qint64 longest = 0;
    for (const EntryField &field : allEntryFields()) {
        if (const auto *text = std::get_if<EntryMember<QString>>(&field.member)) {
            longest = std::max<qint64>(longest, unicode::utf8Size((entry.**text).value()));
        } else if (const auto *list = std::get_if<EntryMember<QStringList>>(&field.member)) {
            for (const QString &item : (entry.**list).value())
                longest = std::max<qint64>(longest, unicode::utf8Size(item));
        }
    }
    for (const StageContent &stage : entry.stages.value())
        longest = std::max<qint64>(longest, unicode::utf8Size(stage.content));
    return longest;
}

} // namespace

Result<QList<StoredEntry>> EntryStore::select(const std::string &rest, SqlValues values) const
{
    const std::string columns =
        R"(SELECT e.id, e.uid, e.place, e.book_id, e.state, e.created_at, e.last_modified,
        e.client_id, e.version, e.fields, CAST(e.content AS BLOB), e.kept, e.member_order FROM entries e )";
    QList<StoredEntry> rows;
    QHash<QByteArray, QStringList> memberOrders; // Few and long, so the entries share them.
    LW_CHECK(m_database.forEachRow(columns + rest, values, [&](SqlRow &row) -> Result<> {
        StoredEntry stored = {{EntryId(row.integer()), row.integer(), row.integer()},
                              BookId(row.integer()),
                              rowStateFromName(row.text()),
                              {row.integer(), row.integer(), row.text(), row.integer()}};
        Entry &entry = stored.entry;
        if (const auto fields = json::parse(row.bytes()); !fields || !readEntryFields(entry, *fields))
            return failure(damaged(entry.id));
        if (QString content = row.exactText(); entry.content.isSet())
            entry.content = std::move(content);
        entry.kept = row.bytes();
        const QByteArray order = row.bytes();
        if (!memberOrders.contains(order))
            memberOrders.insert(
                order, json::toTextList(json::parse(order).value_or(Json())).value_or(QStringList()));
        entry.memberOrder = memberOrders.value(order);
        rows.append(std::move(stored));
        return {};
    }));
    return rows;
}

Result<std::optional<StoredEntry>> EntryStore::row(qint64 id) const
{
    LW_TRY(auto rows, select("WHERE e.id = ?", {id}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
}

Result<std::optional<StoredEntry>> EntryStore::find(EntryId id) const
{
    LW_TRY(auto rows, select(std::string(whereLive) + "AND e.id = ?", {id}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
}

Result<StoredEntry> EntryStore::get(EntryId id) const
{
    LW_TRY(auto stored, find(id));
    if (!stored)
        return failure(ErrorKind::NotFound, tr("The entry is no longer in the library."));
    return std::move(*stored);
}

Result<QList<Entry>> EntryStore::list(BookId book, const EntryListing &listing) const
{
    return select(std::string(whereLive)
                      + "AND e.book_id = ? AND e.enabled >= ? ORDER BY e.sort_order, e.id LIMIT ? OFFSET ?",
                  {book, listing.enabledOnly, listing.limit, listing.offset})
        .map(entriesOf);
}

Result<QList<Entry>> EntryStore::inFileOrder(BookId book, const std::optional<QList<EntryId>> &only) const
{
    if (only)
        return select(partOfBook(), {book, SqlValue::list(*only)}).map(entriesOf);
    return select(wholeBook(), {book}).map(entriesOf);
}

Result<QList<EntrySummary>> EntryStore::summaries(BookId book,
                                                  const std::optional<QList<EntryId>> &only) const
{
    const std::string query = std::string("SELECT ") + summaryColumns + " FROM entries e";
    if (only)
        return m_database.rows(query + partOfBook(), {book, SqlValue::list(*only)}, readSummary);
    // The index that has the order also has the trash, which may be far bigger than a small book.
    constexpr qint64 quicklySorted = 5000;
    LW_TRY(const bool isBig, hasMoreThan(book, quicklySorted));
    return m_database.rows(query + (isBig ? "" : " INDEXED BY entries_kind") + wholeBook(), {book},
                           readSummary);
}

Result<QList<EntryHit>> EntryStore::search(const EntrySearch &search) const
{
    const TextQuery words = TextQuery::of(search.query);
    if (words.isEmpty)
        return {};
    const std::string columns =
        std::string("SELECT ") + summaryColumns + ", b.id, CAST(b.name AS BLOB) FROM ";
    const std::string filters = std::string(whereLive) + R"( AND NOT b.is_template
        AND (? OR e.book_id IN (SELECT value FROM json_each(?))) AND e.position = coalesce(?, e.position)
        AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(e.name || ' ' || e.keys || ' ' || e.content, value) = 0) )";
    const SqlValue books = SqlValue::list(search.books);
    const SqlValue position = search.position ? SqlValue(int(*search.position)) : std::nullopt;
    const auto readHit = [](SqlRow &row) {
        return EntryHit{readSummary(row), BookId(row.integer()), row.exactText()};
    };

    if (words.match.isEmpty()) {
        return m_database.rows(
            columns + "entries e" + filters
                + "ORDER BY instr(e.name || ' ' || e.keys, ? ->> 0) = 0, e.id LIMIT ?",
            {search.books.isEmpty(), books, position, words.substrings, words.substrings, search.limit},
            readHit);
    }
    return m_database.rows(
        columns + "entries_text CROSS JOIN entries e ON e.id = entries_text.rowid" + filters
            + "AND entries_text MATCH ? ORDER BY bm25(entries_text, 10, 5, 1) LIMIT ?",
        {search.books.isEmpty(), books, position, words.substrings, words.match, search.limit}, readHit);
}

Result<QList<StoredEntry>> EntryStore::containing(const QString &text) const
{
    return select(std::string(whereLive) + R"(AND NOT b.is_template
        AND (instr(e.content, ?) OR instr(e.name || ' ' || e.keys, ?)) ORDER BY e.book_id, e.place)",
                  {text, text});
}

Result<QHash<EntryId, qint64>> EntryStore::creationTimes(BookId book) const
{
    QHash<EntryId, qint64> times;
    LW_CHECK(m_database.forEachRow("SELECT id, created_at FROM entries WHERE book_id = ?", {book},
                                   [&](SqlRow &row) {
                                       const EntryId id(row.integer());
                                       times.insert(id, row.integer());
                                       return Result<>();
                                   }));
    return times;
}

Result<bool> EntryStore::hasLocked(BookId book) const
{
    return m_database
        .integer("SELECT EXISTS (SELECT 1 FROM entries WHERE book_id = ? AND state = 'live' AND locked)",
                 {book})
        .map([](qint64 found) { return found != 0; });
}

Result<bool> EntryStore::hasMoreThan(BookId book, qint64 entries) const
{
    return m_database
        .integer("SELECT 1 FROM entries WHERE book_id = ? AND state = 'live' LIMIT 1 OFFSET ?",
                 {book, entries})
        .map([](qint64 found) { return found != 0; });
}

Result<EntryStore::Vacancy> EntryStore::vacancy(BookId book) const
{
    LW_TRY(
        const qint64 uid,
        m_database.integer("SELECT max(uid) + 1 FROM entries WHERE book_id = ? AND state = 'live'", {book}));
    LW_TRY(const qint64 place,
           m_database.integer("SELECT max(place) + 1 FROM entries WHERE book_id = ?", {book}));
    LW_TRY(const qint64 count,
           m_database.integer("SELECT count(*) FROM entries WHERE book_id = ? AND state = 'live'", {book}));
    return Vacancy{uid, place, limits::entriesPerBook - count};
}

Result<EntryStore::Encoded> EntryStore::encode(const Entry &entry)
{
    if (longestText(entry) > limits::textBytes) {
        return failure(ErrorKind::Input,
                       tr("A text of the entry “%1” is longer than the limit of %2 MiB.")
                           .arg(entry.displayName(), QString::number(limits::textBytes / limits::mebibyte)));
    }
    Entry withoutContent = entry;
    if (entry.content.isSet())
        withoutContent.content = QString();
    json::ObjectBuilder fields;
    writeAllEntryFields(withoutContent, fields);

    EntrySummary summary = EntrySummary::of(entry);
    if (summary.name == nameOfEmptyEntry())
        summary.name.clear();
    return Encoded{summary,
                   summary.keys.join(keySeparator),
                   json::compact(fields.take()),
                   unicode::toUtf8(entry.content.value()),
                   json::compact(json::fromTextList(entry.memberOrder)),
                   entry.kept};
}

Result<QList<EntryId>> EntryStore::insert(BookId book, const QList<Encoded> &entries, const Stamp &stamp)
{
    QList<EntryId> ids;
    for (const Encoded &row : entries) {
        const EntrySummary &summary = row.summary;
        const Placement &placement = summary.placement;
        LW_TRY(
            const qint64 id,
            m_database.insert(
                R"(INSERT INTO entries (book_id, state, uid, place, name, keys, enabled, activation, position, depth, role,
                   outlet, sort_order, content_bytes, content_code_points, created_at, last_modified, client_id,
                   version, fields, content, member_order, kept, folder, locked, uses_meaning, has_stages)
               VALUES (?, 'live', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS TEXT), ?, ?, ?, ?, ?, ?))",
                {book,
                 summary.uid,
                 summary.place,
                 summary.name,
                 row.keys,
                 summary.enabled,
                 int(summary.activation),
                 int(placement.position),
                 placement.depth,
                 int(placement.role),
                 placement.outlet,
                 summary.order,
                 summary.size.bytes,
                 summary.size.codePoints,
                 stamp.createdAt,
                 stamp.lastModified,
                 stamp.clientId,
                 stamp.version,
                 row.fields,
                 row.content,
                 row.memberOrder,
                 row.kept,
                 folderColumn(summary.folder),
                 summary.locked,
                 summary.usesMeaning,
                 summary.hasStages}));
        ids.append(EntryId(id));
    }
    return ids;
}

Result<> EntryStore::update(const StoredEntry &before, const StoredEntry &after)
{
    const Entry &entry = after.entry;
    LW_TRY(const Encoded row, encode(entry));
    const EntrySummary &summary = row.summary;
    const Placement &placement = summary.placement;

    // SQLite rewrites the indexes of every column that is named, so these are named only if one differs.
    const auto indexed = [](const StoredEntry &stored, const EntrySummary &derived) {
        return std::tuple(stored.book, stored.state, derived.uid, derived.place, derived.enabled,
                          derived.placement.position);
    };
    if (indexed(before, EntrySummary::of(before.entry)) != indexed(after, summary)) {
        LW_CHECK(m_database.run("UPDATE entries SET book_id = ?, state = ?, uid = ?, place = ?, enabled = ?, "
                                "position = ? WHERE id = ?",
                                {after.book, rowStateName(after.state), summary.uid, summary.place,
                                 summary.enabled, int(placement.position), entry.id}));
    }
    return m_database.run(
        R"(UPDATE entries SET name = ?, keys = ?, activation = ?, depth = ?, role = ?, outlet = ?, sort_order = ?,
               content_bytes = ?, content_code_points = ?, last_modified = ?, client_id = ?, version = ?, fields = ?,
               content = CAST(? AS TEXT), kept = ?, folder = ?, locked = ?, uses_meaning = ?, has_stages = ?
           WHERE id = ?)",
        {summary.name,
         row.keys,
         int(summary.activation),
         placement.depth,
         int(placement.role),
         placement.outlet,
         summary.order,
         summary.size.bytes,
         summary.size.codePoints,
         after.stamp.lastModified,
         after.stamp.clientId,
         after.stamp.version,
         row.fields,
         row.content,
         row.kept,
         folderColumn(summary.folder),
         summary.locked,
         summary.usesMeaning,
         summary.hasStages,
         entry.id});
}

Result<> EntryStore::erase(const QList<EntryId> &ids)
{
    return m_database.run("DELETE FROM entries WHERE id IN (SELECT value FROM json_each(?))",
                          {SqlValue::list(ids)});
}

Json EntryStore::values(const StoredEntry &stored)
{
    json::ObjectBuilder object;
    object.add("state", rowStateName(stored.state).latin1());
    object.add("book", stored.book.value());
    object.add("uid", stored.entry.uid);
    object.add("place", stored.entry.place);
    writeAllEntryFields(stored.entry, object);
    if (!stored.entry.kept.isEmpty())
        object.add("kept", stored.entry.kept.toStdString());
    return object.take();
}

Result<StoredEntry> EntryStore::withValues(StoredEntry stored, const Json &values)
{
    const auto number = [&](std::string_view name) {
        return json::toInteger(json::member(values, name)).value_or(0);
    };
    stored.state = rowStateFromName(json::toText(json::member(values, "state")).value_or(QString()));
    stored.book = BookId(number("book"));
    stored.entry = {.id = stored.entry.id,
                    .uid = number("uid"),
                    .place = number("place"),
                    .kept = unicode::toUtf8(json::toText(json::member(values, "kept")).value_or(QString())),
                    .memberOrder = stored.entry.memberOrder};
    if (!readEntryFields(stored.entry, values))
        return failure(damaged(stored.entry.id));
    return stored;
}

} // namespace lorewright
