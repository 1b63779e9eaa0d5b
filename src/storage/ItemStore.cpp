#include "storage/ItemStore.h"

#include "storage/IntegerColumn.h"

#include <limits>

namespace lorewright {

namespace {

std::string selectShownEntries(const std::string &columns)
{
    return "SELECT e.id, CAST(e.name AS BLOB), " + columns
           + R"( FROM json_each(?) CROSS JOIN entries e NOT INDEXED ON e.id = value
        CROSS JOIN books b ON b.id = e.book_id WHERE e.state = 'live' AND +b.state = 'live' AND NOT b.is_template)";
}

} // namespace

SqlValue ItemStore::listOf(const QList<qint64> &ids)
{
    return SqlValue::list(QList<Id<Item>>(ids.begin(), ids.end()));
}

Result<ItemStore::Scope> ItemStore::scopeOf(ItemKind kind, const ItemFilter &filter) const
{
    if (kind == ItemKind::Resource) {
        // With a slash after each, an aspect's own row is in its range too.
        const QString start = filter.aspect.isEmpty() ? u"/"_s : u'/' + filter.aspect + u'/';
        return Scope{
            "resources item NOT INDEXED",
            "item.state = 'live' AND item.id > ? AND instr(item.resource_uri || '/', CAST(? AS TEXT)) = 1", 1,
            SqlValue::exactText(start)};
    }
    LW_TRY(QList<BookId> books,
           m_database.rows("SELECT id FROM books WHERE state = 'live' AND NOT is_template", {},
                           [](SqlRow &row) { return BookId(row.integer()); }));
    books.removeIf([&](BookId book) { return !filter.books.isEmpty() && !filter.books.contains(book); });
    if (kind == ItemKind::Book)
        return Scope{"books item", "+item.id IN (SELECT value FROM json_each(?)) AND ? IS NULL",
                     SqlValue::list(books)};
    return Scope{"entries item INDEXED BY entries_search",
                 "item.state = 'live' AND +item.book_id IN (SELECT value FROM json_each(?)) AND "
                 "item.position = coalesce(?, item.position)",
                 SqlValue::list(books), filter.position ? SqlValue(int(*filter.position)) : std::nullopt};
}

Result<QList<ItemStore::Match>> ItemStore::match(ItemKind kind, TextIndex::Part part,
                                                 const QString &expression, const ItemFilter &filter,
                                                 qsizetype limit) const
{
    LW_TRY(Scope scope, scopeOf(kind, filter));
    const std::string index = TextIndex::tableOf(kind, part);
    std::string rows = index + " CROSS JOIN " + scope.table + " ON item.id = " + index + ".rowid";
    qint64 first = 0;
    qint64 last = std::numeric_limits<qint64>::max();
    // Otherwise a common word would be followed through the whole library, to find its few allowed rows.
    LW_TRY(const auto few, kind == ItemKind::Entry && filter.isNarrow() ? fewEntriesIn(scope)
                                                                        : std::optional<QList<qint64>>());
    if (few && few->isEmpty())
        return {};
    if (few) {
        rows = index;
        scope.condition = '+' + index + ".rowid IN (SELECT value FROM json_each(?)) AND ? IS NULL";
        scope.first = listOf(*few);
        scope.second = std::nullopt;
        std::tie(first, last) = std::pair(std::ranges::min(*few), std::ranges::max(*few));
    }

    // This counts without a look at the rows, which is quick.
    LW_TRY(const qint64 matches,
           m_database.integer("SELECT count(*) FROM (SELECT 1 FROM " + index + "(?) LIMIT ?)",
                              {expression, mostScored + 1}));
    if (matches == 0)
        return {};
    const bool isScored = matches > 1 && matches <= mostScored;
    return m_database.rows(
        "SELECT " + index + ".rowid, " + (isScored ? "-bm25(" + index + ", 10, 5, 1)" : "0") + " FROM " + rows
            + " WHERE " + index + " MATCH ? AND " + scope.condition + " AND " + index
            + ".rowid BETWEEN ? AND ?" + (isScored ? " ORDER BY 2 DESC, 1" : "") + " LIMIT ?",
        {expression, scope.first, scope.second, first, last, limit},
        [](SqlRow &row) { return Match{row.integer(), row.real()}; });
}

Result<std::optional<QList<qint64>>> ItemStore::fewEntriesIn(const Scope &scope) const
{
    constexpr qsizetype few = 2000;
    // Naming both values of enabled lets SQLite use the column after it.
    const std::string position =
        scope.second.variant().isNull() ? "? IS NULL" : "enabled IN (0, 1) AND position = ?";
    LW_TRY(const QList<qint64> ids,
           readIntegers(m_database,
                        "SELECT id FROM entries INDEXED BY entries_kind WHERE book_id IN (SELECT value "
                        "FROM json_each(?)) AND state = 'live' AND "
                            + position + " LIMIT ?",
                        {scope.first, scope.second, few + 1}));
    return ids.size() > few ? std::nullopt : std::optional(ids);
}

Result<QList<qint64>> ItemStore::ids(ItemKind kind, const ItemFilter &filter) const
{
    LW_TRY(const Scope scope, scopeOf(kind, filter));
    LW_TRY(QList<qint64> all,
           readIntegers(m_database, "SELECT item.id FROM " + scope.table + " WHERE " + scope.condition,
                        {scope.first, scope.second}));
    std::ranges::sort(all);
    return all;
}

Result<QList<Item>> ItemStore::items(ItemKind kind, const QList<qint64> &ids) const
{
    const auto read = [kind](SqlRow &row) {
        return Item{{kind, row.integer()}, row.exactText(), row.exactText(), BookId(row.integer())};
    };
    if (kind == ItemKind::Entry)
        return m_database.rows(selectShownEntries("CAST(b.name AS BLOB), b.id"), {listOf(ids)}, read);
    if (kind == ItemKind::Resource) {
        return m_database.rows(R"(SELECT r.id, name, resource_uri, 0
            FROM json_each(?) CROSS JOIN resources r NOT INDEXED ON r.id = value WHERE state = 'live')",
                               {listOf(ids)}, read);
    }
    return m_database.rows(
        R"(SELECT b.id, CAST(b.name AS BLOB), CAST(c.name AS BLOB), b.id
        FROM json_each(?) CROSS JOIN books b ON b.id = value LEFT JOIN characters c ON c.id = b.character_id
        WHERE +b.state = 'live' AND NOT b.is_template)",
        {listOf(ids)}, read);
}

Result<QList<ItemStore::Text>> ItemStore::entryTexts(const QList<qint64> &ids) const
{
    return m_database.rows(selectShownEntries("CAST(e.content AS BLOB)"), {listOf(ids)},
                           [](SqlRow &row) { return Text{row.integer(), row.exactText(), row.exactText()}; });
}

} // namespace lorewright
