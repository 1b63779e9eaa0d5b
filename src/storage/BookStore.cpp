#include "storage/BookStore.h"

#include "core/Json.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "lore/BookExtrasJson.h"
#include "lore/EntryJson.h"
#include "storage/TextQuery.h"

namespace lorewright {

namespace {

std::string selectBook(const char *rest)
{
    return std::string(R"(SELECT id, CAST(name AS BLOB), CAST(description AS BLOB), scan_depth, token_budget,
        recursive_scanning, enabled, kept, character_id, extras, is_template, state, created_at, last_modified,
        client_id, version FROM books )")
           + rest;
}

StoredBook readBook(SqlRow &row)
{
    return {{BookId(row.integer()),
             row.exactText(),
             row.exactText(),
             {row.optional<int>(), row.optional<int>(), row.optional<bool>()},
             row.flag(),
             row.bytes(),
             CharacterId(row.integer()),
             readBookExtras(keptMembers(row.bytes())),
             row.flag()},
            rowStateFromName(row.text()),
            {row.integer(), row.integer(), row.text(), row.integer()}};
}

std::string selectSummary(const char *rest)
{
    return std::string(R"(SELECT b.id, CAST(b.name AS BLOB), CAST(b.description AS BLOB), b.enabled,
        (SELECT count(*) FROM entries WHERE book_id = b.id AND state = 'live'), b.last_modified, b.character_id,
        (SELECT CAST(name AS BLOB) FROM characters WHERE id = b.character_id) FROM books b )")
           + rest;
}

BookSummary readSummary(SqlRow &row)
{
    return {BookId(row.integer()),
            row.exactText(),
            row.exactText(),
            row.flag(),
            row.integer(),
            row.integer(),
            CharacterId(row.integer()),
            row.exactText()};
}

template<class T>
Json orNull(const std::optional<T> &value)
{
    return value ? Json(*value) : Json();
}

} // namespace

Result<std::optional<StoredBook>> BookStore::row(qint64 id) const
{
    return m_database.row(selectBook("WHERE id = ?"), {id}, readBook);
}

Result<std::optional<StoredBook>> BookStore::find(BookId id) const
{
    return m_database.row(selectBook("WHERE id = ? AND state = 'live'"), {id}, readBook);
}

Result<std::optional<StoredBook>> BookStore::findByName(const QString &name) const
{
    return m_database.row(
        selectBook(
            "WHERE name = CAST(? AS TEXT) AND state = 'live' AND character_id IS NULL AND NOT is_template"),
        {SqlValue::exactText(name)}, readBook);
}

Result<StoredBook> BookStore::get(BookId id) const
{
    LW_TRY(auto book, find(id));
    if (!book)
        return failure(ErrorKind::NotFound, tr("The book is no longer in the library."));
    return std::move(*book);
}

Result<QList<BookSummary>> BookStore::list(Disabled disabled) const
{
    LW_TRY(auto books,
           m_database.rows(
               selectSummary("WHERE state = 'live' AND NOT is_template AND (enabled OR ?) ORDER BY name"),
               {disabled == Disabled::Include}, readSummary));
    const QCollator collator = unicode::naturalCollator();
    std::stable_sort(books.begin(), books.end(),
                     [&](const auto &a, const auto &b) { return collator(a.name, b.name); });
    return books;
}

Result<QList<BookSummary>> BookStore::listDeleted() const
{
    return m_database.rows(selectSummary("WHERE state = 'deleted' ORDER BY last_modified DESC, id DESC"), {},
                           readSummary);
}

Result<QList<BookSummary>> BookStore::listTemplates() const
{
    return m_database.rows(selectSummary("WHERE state = 'live' AND is_template ORDER BY name, id"), {},
                           readSummary);
}

Result<BookSummary> BookStore::bookOf(CharacterId character) const
{
    LW_TRY(auto book, m_database.row(selectSummary("WHERE state = 'live' AND character_id = ?"), {character},
                                     readSummary));
    if (!book)
        return failure(ErrorKind::NotFound, tr("The character is no longer in the library."));
    return std::move(*book);
}

Result<QList<BookSummary>> BookStore::importedWith(const QByteArray &fingerprint) const
{
    return m_database.rows(selectSummary("WHERE state = 'live' AND fingerprint = ? ORDER BY id"),
                           {fingerprint}, readSummary);
}

Result<QList<BookSummary>> BookStore::ofSize(qint64 entries, qint64 contentBytes) const
{
    // The count comes from an index, and spares most books the sum.
    return m_database.rows(selectSummary(R"(WHERE state = 'live' AND NOT is_template
        AND CASE (SELECT count(*) FROM entries WHERE book_id = b.id AND state = 'live') WHEN ?
            THEN (SELECT total(content_bytes) FROM entries WHERE book_id = b.id AND state = 'live') = ? END
        ORDER BY id)"),
                           {entries, contentBytes}, readSummary);
}

Result<QList<BookSummary>> BookStore::search(const QString &query) const
{
    LW_TRY(const QList<BookSummary> byText, searchText(query));
    LW_TRY(
        QList<BookSummary> byCharacter,
        m_database.rows(selectSummary("WHERE state = 'live' AND character_id IS NOT NULL"), {}, readSummary));
    byCharacter.removeIf([&, words = query.trimmed()](const BookSummary &book) {
        return words.isEmpty() || !book.characterName.contains(words, Qt::CaseInsensitive)
               || byText.contains(book);
    });
    return byCharacter + byText;
}

Result<QList<BookSummary>> BookStore::searchText(const QString &query) const
{
    const TextQuery words = TextQuery::of(query);
    if (words.isEmpty)
        return {};
    const std::string filter = R"(b.state = 'live' AND NOT b.is_template AND NOT EXISTS
        (SELECT 1 FROM json_each(?) WHERE instr(b.name || ' ' || b.description, value) = 0))";
    if (words.match.isEmpty())
        return m_database.rows(selectSummary("WHERE ") + filter + " ORDER BY b.name", {words.substrings},
                               readSummary);
    return m_database.rows(
        selectSummary("JOIN books_text ON books_text.rowid = b.id WHERE books_text MATCH ? AND ") + filter
            + " ORDER BY bm25(books_text, 5, 5, 1)",
        {words.match, words.substrings}, readSummary);
}

Result<QString> BookStore::freeName(const QString &name, const QString &note) const
{
    QString candidate = name;
    for (int number = note.isEmpty() ? 2 : 1;; ++number) {
        LW_TRY(const auto holder, findByName(candidate));
        if (!holder)
            return candidate;
        const QString numbered = u"%1 %2"_s.arg(note.isEmpty() ? name : note, QString::number(number));
        candidate = note.isEmpty() ? numbered : u"%1 (%2)"_s.arg(name, number == 1 ? note : numbered);
    }
}

Result<> BookStore::check(const StoredBook &book) const
{
    const BookInfo &info = book.info;
    if (info.name.isEmpty())
        return failure(ErrorKind::Input, tr("A book needs a name."));
    if (info.settings.scanDepth.value_or(0) < 0 || info.settings.tokenBudget.value_or(0) < 0)
        return failure(ErrorKind::Input,
                       tr("The scan depth and the budget of “%1” cannot be negative.").arg(info.name));
    if (std::max(unicode::utf8Size(info.name), unicode::utf8Size(info.description)) > limits::textBytes) {
        return failure(ErrorKind::Input,
                       tr("A book’s name or description is longer than the limit of %1 MiB.")
                           .arg(limits::textBytes / limits::mebibyte));
    }
    if (book.state == RowState::Live && info.character.isValid()) {
        LW_TRY(const qint64 free,
               m_database.integer(R"(SELECT count(*) FROM characters c WHERE id = ? AND NOT EXISTS
            (SELECT 1 FROM books WHERE character_id = c.id AND state = 'live' AND id IS NOT ?))",
                                  {info.character, info.id}));
        if (free == 0)
            return failure(ErrorKind::Conflict,
                           tr("The character of “%1” is gone, or has another book now.").arg(info.name));
        return {};
    }
    LW_TRY(const auto namesake, findByName(info.name));
    if (book.state == RowState::Live && !info.isTemplate && namesake && namesake->info.id != info.id)
        return failure(ErrorKind::Conflict, tr("There is already a book named “%1”.").arg(info.name));
    return {};
}

Result<BookId> BookStore::insert(const StoredBook &book)
{
    LW_CHECK(check(book));
    const auto &[info, state, stamp] = book;
    LW_TRY(
        const qint64 id,
        m_database.insert(
            R"(INSERT INTO books (state, name, description, scan_depth, token_budget, recursive_scanning, enabled,
                              created_at, last_modified, client_id, version, kept, character_id, extras, is_template)
           VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
            {rowStateName(state), SqlValue::exactText(info.name), SqlValue::exactText(info.description),
             info.settings.scanDepth, info.settings.tokenBudget, info.settings.recursive, info.enabled,
             stamp.createdAt, stamp.lastModified, stamp.clientId, stamp.version, info.kept, info.character,
             keptText(writeBookExtras(info.extras)), info.isTemplate}));
    return BookId(id);
}

Result<> BookStore::update(const StoredBook &, const StoredBook &after)
{
    LW_CHECK(check(after));
    const auto &[info, state, stamp] = after;
    return m_database.run(
        R"(UPDATE books SET state = ?, name = CAST(? AS TEXT), description = CAST(? AS TEXT), scan_depth = ?,
               token_budget = ?, recursive_scanning = ?, enabled = ?, last_modified = ?, client_id = ?, version = ?,
               character_id = ?, extras = ?
           WHERE id = ?)",
        {rowStateName(state), SqlValue::exactText(info.name), SqlValue::exactText(info.description),
         info.settings.scanDepth, info.settings.tokenBudget, info.settings.recursive, info.enabled,
         stamp.lastModified, stamp.clientId, stamp.version, info.character,
         keptText(writeBookExtras(info.extras)), info.id});
}

Result<> BookStore::erase(BookId id)
{
    return m_database.run("DELETE FROM books WHERE id = ?", {id});
}

Json BookStore::values(const StoredBook &book)
{
    const BookInfo &info = book.info;
    Json all = {{"state", rowStateName(book.state).latin1()},
                {"name", json::fromText(info.name)},
                {"description", json::fromText(info.description)},
                {"scan_depth", orNull(info.settings.scanDepth)},
                {"token_budget", orNull(info.settings.tokenBudget)},
                {"recursive_scanning", orNull(info.settings.recursive)},
                {"enabled", info.enabled},
                {"character", info.character.isValid() ? Json(info.character.value()) : Json()}};
    all.update(writeBookExtras(info.extras));
    return all;
}

Result<StoredBook> BookStore::withValues(StoredBook book, const Json &values)
{
    const auto text = [&](std::string_view name) {
        return json::toText(json::member(values, name)).value_or(QString());
    };
    book.state = rowStateFromName(text("state"));
    book.info.name = text("name");
    book.info.description = text("description");
    book.info.settings = {json::toInt(json::member(values, "scan_depth")),
                          json::toInt(json::member(values, "token_budget")),
                          json::toBool(json::member(values, "recursive_scanning"))};
    book.info.enabled = json::toBool(json::member(values, "enabled")).value_or(true);
    book.info.character = CharacterId(json::toInteger(json::member(values, "character")).value_or(0));
    book.info.extras = readBookExtras(values);
    return book;
}

} // namespace lorewright
