#include "storage/PublishingStore.h"

#include "core/Json.h"
#include "core/JsonReader.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::PublishingStore)
};

template<class Row>
std::string live(const char *condition)
{
    std::string all = "state = 'live' AND (SELECT state FROM books WHERE id = book_id) = 'live' AND ";
    all += std::is_same_v<Row, Publication> ? "+entry_id IS NULL AND " : "+entry_id IS NOT NULL AND ";
    return all + condition;
}

template<class Row>
std::optional<Row> firstOf(const QList<Row> &rows)
{
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
}

QStringList listIn(const Json &values, std::string_view name)
{
    return json::toTextList(json::member(values, name)).value_or(QStringList());
}

Json ownValues(const Publication &row)
{
    return {{"template", json::fromText(row.form.text)},
            {"omitted_properties", json::fromTextList(row.form.omittedProperties)},
            {"omitted_aspects", json::fromTextList(row.form.omittedAspects)},
            {"nested", row.nested}};
}

Json ownValues(const PublishedEntry &row)
{
    return {{"entry", row.entry.value()},
            {"title", json::fromText(row.written.title)},
            {"keys", json::fromTextList(row.written.keys)},
            {"content", json::fromText(row.written.content)}};
}

void readOwnValues(Publication &row, const Json &values)
{
    row.form = {json::textIn(values, "template"), listIn(values, "omitted_properties"),
                listIn(values, "omitted_aspects")};
    row.nested = json::toBool(json::member(values, "nested")).value_or(true);
}

void readOwnValues(PublishedEntry &row, const Json &values)
{
    row.entry = EntryId(json::toInteger(json::member(values, "entry")).value_or(0));
    row.written = {json::textIn(values, "title"), listIn(values, "keys"), json::textIn(values, "content")};
}

} // namespace

bool Publication::covers(const ResourceUri &scope, const ResourceUri &uri) const
{
    return uri.isResource()
           && (nested ? uri.isWithin(scope) : scope == (scope.isAspect() ? uri.parent() : uri));
}

template<class Row>
Result<QList<Row>> PublishingStore<Row>::select(const std::string &condition, SqlValues values) const
{
    return m_database.rows("SELECT id, resource_id, book_id, state, version, fields FROM publications WHERE "
                               + condition,
                           values, [](SqlRow &columns) {
                               Row row = {{columns.integer(),
                                           ResourceId(columns.integer()),
                                           BookId(columns.integer()),
                                           {},
                                           rowStateFromName(columns.text()),
                                           {.version = columns.integer()}}};
                               readOwnValues(row, json::parse(columns.bytes()).value_or(Json()));
                               return row;
                           });
}

template<class Row>
Result<bool> PublishingStore<Row>::isEmpty() const
{
    return select(live<Row>("TRUE LIMIT 1"), {}).map(&QList<Row>::isEmpty);
}

template<class Row>
Result<QList<Row>> PublishingStore<Row>::of(ResourceId resource) const
{
    return select(live<Row>("resource_id = ? ORDER BY id"), {resource});
}

template<class Row>
Result<std::optional<Row>> PublishingStore<Row>::of(ResourceId resource, BookId book) const
{
    return select(live<Row>("resource_id = ? AND +book_id = ?"), {resource, book}).map(firstOf<Row>);
}

template<class Row>
Result<std::optional<Row>> PublishingStore<Row>::of(EntryId entry) const
{
    return select(live<Row>("entry_id = ?"), {entry}).map(firstOf<Row>);
}

template<class Row>
Result<QList<Row>> PublishingStore<Row>::in(BookId book) const
{
    return select(live<Row>("book_id = ? ORDER BY id"), {book});
}

template<class Row>
Result<QList<Row>> PublishingStore<Row>::all() const
{
    return select("state = 'live' AND (entry_id IS NULL) = ?", {std::is_same_v<Row, Publication>});
}

template<class Row>
Result<std::optional<Row>> PublishingStore<Row>::row(qint64 id) const
{
    return select("id = ?", {id}).map(firstOf<Row>);
}

template<class Row>
Result<qint64> PublishingStore<Row>::insert(const Row &row)
{
    return m_database.insert("INSERT INTO publications VALUES (NULL, 'live', ?, ?, ?, 1, ?)",
                             {row.resource, row.book, row.entry, json::compact(ownValues(row))});
}

template<class Row>
Result<> PublishingStore<Row>::update(const Row &, const Row &after)
{
    return m_database.run(
        "UPDATE publications SET state = ?, entry_id = ?, version = ?, fields = ? WHERE id = ?",
        {rowStateName(after.state), after.entry, after.stamp.version, json::compact(ownValues(after)),
         after.id});
}

template<class Row>
Result<> PublishingStore<Row>::sweep()
{
    return m_database.run(R"(DELETE FROM publications WHERE state = 'absent' AND (entry_id IS NULL) = ?
        AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = ? AND entity_id = publications.id))",
                          {std::is_same_v<Row, Publication>, entity});
}

template<class Row>
Json PublishingStore<Row>::values(const Row &row)
{
    Json all = ownValues(row);
    all["state"] = rowStateName(row.state).latin1();
    return all;
}

template<class Row>
Result<Row> PublishingStore<Row>::withValues(Row row, const Json &values)
{
    row.state = rowStateFromName(json::textIn(values, "state"));
    readOwnValues(row, values);
    return row;
}

template<class Row>
QString PublishingStore<Row>::nameOf([[maybe_unused]] const Row &row)
{
    if constexpr (std::is_same_v<Row, PublishedEntry>)
        return row.written.title;
    else
        return Text::tr("What is published");
}

template class PublishingStore<Publication>;
template class PublishingStore<PublishedEntry>;

} // namespace lorewright
