#include "storage/ResourceStore.h"

#include "bible/Names.h"
#include "core/Json.h"
#include "core/Unicode.h"
#include "storage/IntegerColumn.h"
#include "storage/ResourceRows.h"

#include <QSet>

namespace lorewright {

namespace {

using resource_rows::readLabel;

SqlValue exact(const ResourceUri &uri)
{
    return SqlValue::exactText(uri.text());
}

/// The URIs inside one lie strictly between these two, since "0" follows "/".
std::pair<SqlValue, SqlValue> rangeInside(const ResourceUri &uri)
{
    const QString path = uri.isRoot() ? QString() : uri.text();
    return {SqlValue::exactText(path + u'/'), SqlValue::exactText(path + u'0')};
}

SqlValue listOf(const QStringList &texts)
{
    return unicode::fromUtf8(json::compact(json::fromTextList(texts)));
}

// Without the hint SQLite would walk all live rows.
constexpr const char *byUri = " INDEXED BY resources_uri WHERE state = 'live' AND ";

} // namespace

Result<QList<DirectiveElement>> ResourceStore::select(const std::string &condition, SqlValues values) const
{
    QList<DirectiveElement> elements;
    LW_CHECK(
        m_database.forEachRow(std::string("SELECT ") + resource_rows::columns + " FROM resources" + condition,
                              values, [&](SqlRow &row) {
                                  return resource_rows::read(row).map([&](StoredResource stored) {
                                      elements.append(std::move(stored.element));
                                  });
                              }));
    return elements;
}

Result<std::optional<StoredResource>> ResourceStore::row(qint64 id) const
{
    LW_TRY(auto found,
           m_database.row(std::string("SELECT ") + resource_rows::columns + " FROM resources WHERE id = ?",
                          {id}, resource_rows::read));
    if (!found)
        return std::nullopt;
    return std::move(*found);
}

Result<std::optional<DirectiveElement>> ResourceStore::findByUri(const ResourceUri &uri) const
{
    LW_TRY(auto found, select(std::string(byUri) + "resource_uri = ?", {exact(uri)}));
    return found.isEmpty() ? std::nullopt : std::optional(found.takeFirst());
}

Result<std::optional<DirectiveElement>> ResourceStore::find(ResourceId row) const
{
    LW_TRY(auto stored, this->row(row.value()));
    return stored && stored->state == RowState::Live ? std::optional(std::move(stored->element))
                                                     : std::nullopt;
}

Result<ResourceLabel> ResourceStore::label(const ResourceUri &uri) const
{
    LW_TRY(const auto found, m_database.row(std::string("SELECT id, resource_uri, name FROM resources")
                                                + byUri + "resource_uri = ?",
                                            {exact(uri)}, readLabel));
    return found.value_or(ResourceLabel{{}, uri, uri.text()});
}

Result<bool> ResourceStore::contains(const ResourceUri &uri) const
{
    return m_database
        .integer(std::string("SELECT id FROM resources") + byUri + "resource_uri = ?", {exact(uri)})
        .map([](qint64 id) { return id != 0; });
}

Result<QList<DirectiveElement>> ResourceStore::children(ResourceId parent, const QString &key,
                                                        qsizetype start, qsizetype count) const
{
    return select(
        " WHERE state = 'live' AND parent_id = ? AND children_key = ? ORDER BY place, id LIMIT ? OFFSET ?",
        {parent, SqlValue::exactText(key), count, start});
}

Result<qsizetype> ResourceStore::childCount(ResourceId parent, const QString &key) const
{
    return m_database.integer(
        "SELECT count(*) FROM resources WHERE state = 'live' AND parent_id = ? AND children_key = ?",
        {parent, SqlValue::exactText(key)});
}

Result<qsizetype> ResourceStore::indexOf(const DirectiveElement &element) const
{
    return m_database.integer(
        R"(SELECT count(*) FROM resources
        WHERE state = 'live' AND parent_id = ? AND children_key = ? AND (place, id) < (?, ?))",
        {element.parent, SqlValue::exactText(element.childrenKey), element.place, element.row});
}

Result<ResourceId> ResourceStore::firstBeyond(const DirectiveElement &element,
                                              const char *comparisonAndOrder) const
{
    return m_database
        .integer(std::string("SELECT id FROM resources WHERE state = 'live' AND parent_id = ? AND "
                             "children_key = ? AND (place, id) ")
                     + comparisonAndOrder + " LIMIT 1",
                 {element.parent, SqlValue::exactText(element.childrenKey), element.place, element.row})
        .map([](qint64 id) { return ResourceId(id); });
}

Result<ResourceId> ResourceStore::nextOf(const DirectiveElement &element) const
{
    return firstBeyond(element, "> (?, ?) ORDER BY place, id");
}

Result<ResourceId> ResourceStore::previousOf(const DirectiveElement &element) const
{
    return firstBeyond(element, "< (?, ?) ORDER BY place DESC, id DESC");
}

Result<bool> ResourceStore::hasMoreChildrenThan(ResourceId parent, qint64 count) const
{
    return m_database
        .integer("SELECT id FROM resources WHERE state = 'live' AND parent_id = ? LIMIT 1 OFFSET ?",
                 {parent, count})
        .map([](qint64 id) { return id != 0; });
}

Result<QList<ResourceStub>> ResourceStore::stubs(ResourceId parent, const QString &key) const
{
    // The limit keeps SQLite from dropping the order of a subquery.
    LW_TRY(const QList<qint64> ids, readIntegers(m_database, R"(SELECT id FROM resources
        WHERE state = 'live' AND parent_id = ? AND children_key = ? ORDER BY place, id LIMIT -1)",
                                                 {parent, SqlValue::exactText(key)}));
    if (ids.isEmpty())
        return {};
    // One walk along the index is quicker than a search for each of many, but passes all their children.
    constexpr qsizetype mostSearches = 1000;
    const auto [lowest, highest] = std::ranges::minmax(ids);
    LW_TRY(const QList<qint64> parentIds,
           ids.size() > mostSearches
               ? readIntegers(m_database,
                              "SELECT DISTINCT parent_id FROM resources WHERE state = 'live' AND parent_id "
                              "BETWEEN ? AND ?",
                              {lowest, highest})
               : readIntegers(m_database, R"(SELECT id FROM resources p WHERE state = 'live' AND parent_id = ?
                   AND EXISTS (SELECT 1 FROM resources WHERE state = 'live' AND parent_id = p.id))",
                              {parent}));
    const QSet<qint64> parents(parentIds.begin(), parentIds.end());
    QList<ResourceStub> all;
    all.reserve(ids.size());
    for (const qint64 id : ids)
        all.append({ResourceId(id), parents.contains(id)});
    return all;
}

Result<QList<DirectiveElement>> ResourceStore::subtree(const ResourceUri &uri) const
{
    LW_TRY(DirectiveElement top, get(uri));
    const auto [after, before] = rangeInside(uri);
    LW_TRY(QList<DirectiveElement> inside,
           select(std::string(byUri) + "resource_uri > ? AND resource_uri < ?", {after, before}));
    // Backwards, so that a stack gives them in order.
    std::ranges::sort(inside, std::greater(), [](const DirectiveElement &each) {
        return std::tie(each.childrenKey, each.place, each.row);
    });
    QHash<ResourceId, QList<DirectiveElement>> byParent;
    for (DirectiveElement &element : inside)
        byParent[element.parent].append(std::move(element));
    QList<DirectiveElement> ordered;
    for (QList<DirectiveElement> stack = {std::move(top)}; !stack.isEmpty();) {
        ordered.append(stack.takeLast());
        stack.append(byParent.take(ordered.last().row));
    }
    return ordered;
}

Result<qint64> ResourceStore::countInside(const ResourceUri &uri) const
{
    const auto [after, before] = rangeInside(uri);
    LW_TRY(const qint64 rows, m_database.integer(std::string("SELECT count(*) FROM resources") + byUri
                                                     + "resource_uri > ? AND resource_uri < ?",
                                                 {after, before}));
    LW_TRY(const qsizetype aspects, uri.isRoot() ? childCount(root, {}) : 0);
    return rows - aspects;
}

Result<qint64> ResourceStore::weightOf(const ResourceUri &uri) const
{
    const auto [after, before] = rangeInside(uri);
    LW_TRY(const qint64 inside, countInside(uri));
    LW_TRY(const qint64 relations, m_database.integer("SELECT count(*) FROM resource_relations WHERE "
                                                      "target_uri = ? OR (target_uri > ? AND target_uri < ?)",
                                                      {exact(uri), after, before}));
    return 1 + inside + relations;
}

Result<QList<IncomingRelation>> ResourceStore::selectRelations(const std::string &rest,
                                                               SqlValues values) const
{
    QList<IncomingRelation> relations;
    QHash<ResourceId, Relations> bySource;
    LW_CHECK(m_database.forEachRow(
        R"(SELECT id, resource_uri, name, target_uri, relations
        FROM resource_relations CROSS JOIN resources ON id = source_id WHERE )"
            + rest,
        values, [&](SqlRow &row) -> Result<> {
            IncomingRelation relation = {readLabel(row), resource_rows::readUri(row)};
            if (!bySource.contains(relation.source.row)) {
                LW_TRY(bySource[relation.source.row], resource_rows::readRelations(row.bytes()));
            }
            relation.descriptions = bySource[relation.source.row].value(relation.target);
            relations.append(std::move(relation));
            return {};
        }));
    return relations;
}

Result<QList<IncomingRelation>> ResourceStore::relationsInto(const ResourceUri &uri) const
{
    const auto [after, before] = rangeInside(uri);
    return selectRelations("target_uri = ? OR (target_uri > ? AND target_uri < ?)",
                           {exact(uri), after, before});
}

Result<QList<IncomingRelation>> ResourceStore::relationsTo(const ResourceUri &uri, qint64 limit) const
{
    LW_TRY(auto relations, selectRelations("target_uri = ? LIMIT ?", {exact(uri), limit}));
    std::ranges::sort(relations, std::less(), [](const IncomingRelation &each) { return each.source.uri; });
    return relations;
}

Result<QList<ResourceLabel>> ResourceStore::search(const QString &words, qint64 limit) const
{
    const QString folded = foldedForSearch(words.simplified());
    if (const auto uri = ResourceUri::parse(folded.isEmpty() ? u"/"_s : words.trimmed())) {
        return m_database.rows(std::string("SELECT id, resource_uri, name FROM resources") + byUri
                                   + "id > 1 AND resource_uri >= ? AND resource_uri < ? LIMIT ?",
                               {exact(*uri), QByteArray(unicode::toUtf8(uri->text()) + '\xFF'), limit},
                               readLabel);
    }
    const QStringList each = folded.split(u' ');
    return m_database.rows(R"(SELECT id, resource_uri, name FROM resources NOT INDEXED
        WHERE state = 'live' AND instr(folded_names, ?)
            AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(folded_names, CAST(value AS BLOB)))
        ORDER BY NOT instr(folded_names, ?), NOT instr(folded_names, ?), id LIMIT ?)",
                           {SqlValue::exactText(each.first()), listOf(each.sliced(1)),
                            SqlValue::exactText(u'\n' + folded + u'\n'), SqlValue::exactText(u'\n' + folded),
                            limit},
                           readLabel);
}

Result<QList<NamedResource>> ResourceStore::namesWithHeads(const QStringList &heads) const
{
    return m_database.rows(R"(SELECT r.id, r.resource_uri, r.name, n.name FROM resource_names n
        CROSS JOIN resources r ON r.id = n.resource_id WHERE n.head IN (SELECT value FROM json_each(?)))",
                           {listOf(heads)},
                           [](SqlRow &row) { return NamedResource{readLabel(row), row.exactText()}; });
}

Result<QList<DirectiveElement>> ResourceStore::containing(const QStringList &parts) const
{
    const SqlValue first = SqlValue::exactText(parts.value(0));
    return select(
        R"( NOT INDEXED WHERE state = 'live' AND parent_id > 1 AND (instr(properties, ?) OR instr(relations, ?))
        AND NOT EXISTS (SELECT 1 FROM json_each(?)
            WHERE NOT instr(properties, CAST(value AS BLOB)) AND NOT instr(relations, CAST(value AS BLOB))))",
        {first, first, listOf(parts.mid(1))});
}

Result<> ResourceStore::checkTreeAround(const QList<ResourceId> &rows) const
{
    if (rows.isEmpty())
        return {};
    const SqlValue ids = SqlValue::list(rows);
    return m_database.forEachRow(R"(SELECT c.id, c.resource_uri, c.name, p.resource_uri, p.state = 'live'
        FROM (SELECT value AS id FROM json_each(?) UNION SELECT r.id FROM json_each(?) j
            CROSS JOIN resources r ON r.state = 'live' AND r.parent_id = j.value) touched
        CROSS JOIN resources c ON c.id = touched.id LEFT JOIN resources p ON p.id = c.parent_id
        WHERE c.state = 'live' AND c.parent_id IS NOT NULL)",
                                 {ids, ids}, [](SqlRow &row) -> Result<> {
                                     const ResourceLabel child = readLabel(row);
                                     if (resource_rows::readUri(row) == child.uri.parent() && row.flag())
                                         return {};
                                     return failure(
                                         ErrorKind::Conflict,
                                         tr("“%1” would lose its place in the bible.").arg(child.name));
                                 });
}

Result<ResourceId> ResourceStore::insert(const StoredResource &stored)
{
    const auto &[element, state, stamp] = stored;
    LW_TRY(const QByteArray properties, resource_rows::propertiesColumn(element));
    LW_TRY(const qint64 id,
           m_database.insert("INSERT INTO resources VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                             {rowStateName(state), element.parent, SqlValue::exactText(element.childrenKey),
                              element.place, exact(element.uri), SqlValue::exactText(element.displayName()),
                              resource_rows::foldedNamesColumn(element), stamp.createdAt, stamp.lastModified,
                              stamp.clientId, stamp.version,
                              resource_rows::relationsColumn(element.relations), properties}));
    StoredResource inserted = stored;
    inserted.element.row = ResourceId(id);
    LW_CHECK(reindex({{}, RowState::Absent}, inserted));
    return ResourceId(id);
}

Result<> ResourceStore::update(const StoredResource &before, const StoredResource &after)
{
    const auto &[element, state, stamp] = after;
    LW_TRY(const QByteArray properties, resource_rows::propertiesColumn(element));
    LW_CHECK(m_database.run(
        R"(UPDATE resources SET state = ?, parent_id = ?, children_key = ?, place = ?, resource_uri = ?,
        name = ?, folded_names = ?, last_modified = ?, client_id = ?, version = ?, relations = ?, properties = ? WHERE id = ?)",
        {rowStateName(state), element.parent, SqlValue::exactText(element.childrenKey), element.place,
         exact(element.uri), SqlValue::exactText(element.displayName()),
         resource_rows::foldedNamesColumn(element), stamp.lastModified, stamp.clientId, stamp.version,
         resource_rows::relationsColumn(element.relations), properties, element.row}));
    return reindex(before, after);
}

Result<> ResourceStore::reindex(const StoredResource &before, const StoredResource &after)
{
    const auto indexed = [](const StoredResource &stored) {
        return stored.state == RowState::Live && stored.element.uri.isResource() ? stored.element
                                                                                 : DirectiveElement();
    };
    const DirectiveElement was = indexed(before);
    const DirectiveElement is = indexed(after);
    const ResourceId id = after.element.row;
    for (const ResourceUri &target : was.relations.keys()) {
        if (!is.relations.contains(target))
            LW_CHECK(m_database.run("DELETE FROM resource_relations WHERE target_uri = ? AND source_id = ?",
                                    {exact(target), id}));
    }
    for (const ResourceUri &target : is.relations.keys()) {
        if (!was.relations.contains(target))
            LW_CHECK(m_database.run("INSERT INTO resource_relations VALUES (?, ?)", {exact(target), id}));
    }
    const QStringList oldNames = namesOf(was.properties);
    const QStringList newNames = namesOf(is.properties);
    if (oldNames == newNames)
        return {};
    for (const QString &name : oldNames)
        LW_CHECK(m_database.run("DELETE FROM resource_names WHERE head = ? AND resource_id = ?",
                                {headOfName(name), id}));
    for (const QString &name : newNames)
        LW_CHECK(m_database.run("INSERT INTO resource_names VALUES (?, ?, ?)",
                                {headOfName(name), id, SqlValue::exactText(name)}));
    return {};
}

Result<bool> ResourceStore::sweep(qint64 most)
{
    LW_CHECK(
        m_database.run(R"(DELETE FROM resources WHERE id IN (SELECT id FROM resources r WHERE state = 'absent'
        AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = 'resource' AND entity_id = r.id) LIMIT ?))",
                       {most}));
    return m_database.integer("SELECT changes()").map([most](qint64 erased) { return erased == most; });
}

Json ResourceStore::values(const StoredResource &stored)
{
    return resource_rows::values(stored);
}

Result<StoredResource> ResourceStore::withValues(StoredResource stored, const Json &values)
{
    return resource_rows::withValues(std::move(stored), values);
}

} // namespace lorewright
