#include "storage/LinkStore.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "lore/BookExtrasJson.h"
#include "lore/EntryJson.h"

#include <QUuid>

namespace lorewright {

namespace {

std::string selectLink(const char *rest)
{
    return std::string(R"(SELECT book_id, CAST(path AS BLOB), reviews, salt, revision FROM links
        JOIN books ON books.id = book_id WHERE state = 'live' )")
           + rest;
}

Link readLink(SqlRow &row)
{
    return {BookId(row.integer()), row.exactText(), row.flag(), row.text(), row.integer()};
}

QByteArray fieldsOf(const Entry &entry)
{
    json::ObjectBuilder fields;
    writeAllEntryFields(entry, fields);
    return json::compact(fields.take());
}

Result<> readFields(Entry &entry, const QByteArray &text)
{
    if (const auto fields = json::parse(text); fields && readEntryFields(entry, *fields))
        return {};
    return failure(
        ErrorKind::System,
        LinkStore::tr("The library’s record of the link is damaged. Unlink the book and link it again."));
}

Result<SharedEntry> readSharedEntry(SqlRow &row)
{
    SharedEntry shared = {{EntryId(row.integer()), row.integer()},
                          row.text(),
                          row.text().split(u' ', Qt::SkipEmptyParts),
                          row.flag(),
                          row.flag()};
    if (const QByteArray displaced = row.bytes(); !displaced.isEmpty())
        LW_CHECK(readFields(shared.displaced.emplace(), displaced));
    LW_CHECK(readFields(shared.entry, row.bytes()));
    shared.entry.kept = row.bytes();
    return shared;
}

} // namespace

Result<QList<Link>> LinkStore::list() const
{
    return m_database.rows(selectLink("ORDER BY name"), {}, readLink);
}

Result<std::optional<Link>> LinkStore::find(BookId book) const
{
    return m_database.row(selectLink("AND book_id = ?"), {book}, readLink);
}

Result<QStringList> LinkStore::paths() const
{
    return m_database.rows("SELECT CAST(path AS BLOB) FROM links JOIN books ON books.id = book_id WHERE "
                           "state IN ('live', 'deleted')",
                           {}, [](SqlRow &row) { return row.exactText(); });
}

Result<std::optional<SharedBook>> LinkStore::commonState(const Link &link) const
{
    if (link.revision == 0)
        return std::nullopt;
    SharedBook common;
    LW_CHECK(m_database.forEachRow("SELECT CAST(description AS BLOB), scan_depth, token_budget, "
                                   "recursive_scanning, extras FROM links WHERE book_id = ?",
                                   {link.book}, [&](SqlRow &row) {
                                       common.info.description = row.exactText();
                                       common.info.settings = {row.optional<int>(), row.optional<int>(),
                                                               row.optional<bool>()};
                                       common.info.extras = readBookExtras(keptMembers(row.bytes()));
                                       return Result<>();
                                   }));
    LW_CHECK(m_database.forEachRow(
        R"(SELECT entry_id, uid, uuid, disputed, held, new_in_file, displaced, fields, kept
           FROM link_entries WHERE book_id = ? ORDER BY uid)",
        {link.book}, [&](SqlRow &row) {
            return readSharedEntry(row).map(
                [&](SharedEntry shared) { common.entries.append(std::move(shared)); });
        }));
    return common;
}

Result<> LinkStore::set(BookId book, const QString &path, bool reviewsIncoming)
{
    LW_CHECK(m_database.run("DELETE FROM links WHERE book_id = ? AND path <> CAST(? AS TEXT)",
                            {book, SqlValue::exactText(path)}));
    return m_database.run(R"(INSERT INTO links (book_id, path, reviews, salt, revision, description)
        VALUES (?, CAST(? AS TEXT), ?, ?, 0, '') ON CONFLICT DO UPDATE SET reviews = excluded.reviews)",
                          {book, SqlValue::exactText(path), reviewsIncoming, QUuid::createUuid().toString()});
}

Result<> LinkStore::remove(BookId book)
{
    return m_database.run("DELETE FROM links WHERE book_id = ?", {book});
}

Result<> LinkStore::saveCommonState(Link &link, const SharedBook &before, const SharedBook &after)
{
    LW_TRY(const std::optional<Link> current, find(link.book));
    if (current != link)
        return failure(ErrorKind::Conflict, tr("The link was changed elsewhere in the meantime."));
    const BookSettings &settings = after.info.settings;
    LW_CHECK(m_database.run(
        R"(UPDATE links SET revision = ?, description = CAST(? AS TEXT), scan_depth = ?, token_budget = ?,
                                   recursive_scanning = ?, extras = ? WHERE book_id = ?)",
        {++link.revision, SqlValue::exactText(after.info.description), settings.scanDepth,
         settings.tokenBudget, settings.recursive, keptText(writeBookExtras(after.info.extras)), link.book}));

    QHash<EntryId, const SharedEntry *> stored;
    for (const SharedEntry &shared : before.entries)
        stored.insert(shared.entry.id, &shared);
    for (const SharedEntry &shared : after.entries) {
        if (const SharedEntry *old = stored.take(shared.entry.id); old && *old == shared)
            continue;
        LW_CHECK(m_database.run("INSERT OR REPLACE INTO link_entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                {link.book, shared.entry.id, shared.entry.uid, shared.uuid,
                                 shared.disputed.join(u' '), shared.held, shared.isNewInFile,
                                 shared.displaced ? SqlValue(fieldsOf(*shared.displaced)) : std::nullopt,
                                 fieldsOf(shared.entry), shared.entry.kept}));
    }
    return m_database.run(
        "DELETE FROM link_entries WHERE book_id = ? AND entry_id IN (SELECT value FROM json_each(?))",
        {link.book, SqlValue::list(stored.keys())});
}

} // namespace lorewright
