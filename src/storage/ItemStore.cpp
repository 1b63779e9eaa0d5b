#include "storage/ItemStore.h"

namespace lorewright {

namespace {

constexpr const char *shownEntries = R"( FROM json_each(?) CROSS JOIN entries e NOT INDEXED ON e.id = value
    CROSS JOIN books b ON b.id = e.book_id WHERE e.state = 'live' AND +b.state = 'live' AND NOT b.is_template)";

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
    LW_TRY(const Scope scope, scopeOf(kind, filter));
    const std::string index = TextIndex::tableOf(kind, part);
    const std::string rest = " FROM " + index + " CROSS JOIN " + scope.table + " ON item.id = " + index
                             + ".rowid WHERE " + index + " MATCH ? AND " + scope.condition;
    const auto read = [](SqlRow &row) { return Match{row.integer(), row.real()}; };
    LW_TRY(const QList<Match> all,
           m_database.rows("SELECT item.id, 0" + rest + " LIMIT ?",
                           {expression, scope.first, scope.second, mostScored + 1}, read));
    if (all.size() < 2 || all.size() > mostScored)
        return all.mid(0, limit);
    return m_database.rows("SELECT item.id, -bm25(" + index + ", 10, 5, 1) AS score" + rest + " AND " + index
                               + ".rowid BETWEEN ? AND ? ORDER BY score DESC, item.id LIMIT ?",
                           {expression, scope.first, scope.second, all.first().id, all.last().id, limit},
                           read);
}

Result<QList<qint64>> ItemStore::ids(ItemKind kind, const ItemFilter &filter) const
{
    LW_TRY(const Scope scope, scopeOf(kind, filter));
    return m_database.rows("SELECT item.id FROM " + scope.table + " WHERE " + scope.condition
                               + " ORDER BY item.id",
                           {scope.first, scope.second}, [](SqlRow &row) { return row.integer(); });
}

Result<QList<Item>> ItemStore::items(ItemKind kind, const QList<qint64> &ids) const
{
    const auto read = [kind](SqlRow &row) {
        return Item{{kind, row.integer()}, row.exactText(), row.exactText(), BookId(row.integer())};
    };
    if (kind == ItemKind::Entry)
        return m_database.rows(std::string("SELECT e.id, CAST(e.name AS BLOB), CAST(b.name AS BLOB), b.id")
                                   + shownEntries,
                               {listOf(ids)}, read);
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
    return m_database.rows(
        std::string("SELECT e.id, CAST(e.name AS BLOB), CAST(e.content AS BLOB)") + shownEntries,
        {listOf(ids)}, [](SqlRow &row) { return Text{row.integer(), row.exactText(), row.exactText()}; });
}

} // namespace lorewright
