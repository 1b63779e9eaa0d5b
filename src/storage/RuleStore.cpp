#include "storage/RuleStore.h"

#include "core/Json.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "rules/MarkdownRules.h"

namespace lorewright {

namespace {

constexpr const char *headingColumns = "slug, category, CAST(title AS BLOB), section, source";

RuleHeading readHeading(SqlRow &row)
{
    return {row.text(), RuleCategory(row.integer()), row.exactText(), row.text(),
            RuleSource::fromKey(row.text())};
}

QStringList linesOf(const QString &column)
{
    return column.split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

Result<RuleCatalogue> RuleStore::catalogue() const
{
    LW_TRY(const QList<RuleSource> off, switchedOff());
    LW_TRY(QList<RuleSummary> stored,
           m_database.rows(std::string("SELECT ") + headingColumns
                               + ", id, spell_level, classes, challenge, content_length FROM rules WHERE "
                                 "state = 'live' ORDER BY id",
                           {}, [](SqlRow &row) {
                               return RuleSummary{
                                   readHeading(row),
                                   RuleId(row.integer()),
                                   {row.optional<int>(), linesOf(row.text()), row.optional<double>()},
                                   row.integer()};
                           }));
    return RuleCatalogue(std::move(stored), off);
}

Result<qint64> RuleStore::revision() const
{
    return m_database.integer("SELECT value FROM settings WHERE name = 'rules_revision'");
}

Result<> RuleStore::raiseRevision()
{
    return m_database.run(
        "INSERT INTO settings VALUES ('rules_revision', 1) ON CONFLICT DO UPDATE SET value = value + 1");
}

Result<QList<StoredRule>> RuleStore::select(const std::string &condition, SqlValues values) const
{
    return m_database.rows(std::string("SELECT id, ") + headingColumns
                               + ", CAST(content AS BLOB), keywords, state, version FROM rules WHERE "
                               + condition,
                           values, [](SqlRow &row) {
                               return StoredRule{RuleId(row.integer()),
                                                 {readHeading(row), row.exactText(), linesOf(row.text())},
                                                 rowStateFromName(row.text()),
                                                 {.version = row.integer()}};
                           });
}

Result<std::optional<StoredRule>> RuleStore::row(qint64 id) const
{
    LW_TRY(QList<StoredRule> rows, select("id = ?", {id}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
}

Result<StoredRule> RuleStore::get(RuleId row) const
{
    LW_TRY(QList<StoredRule> rows, select("id = ? AND state = 'live'", {row}));
    if (rows.isEmpty())
        return failure(ErrorKind::NotFound, tr("The rule is no longer in the library."));
    return rows.takeFirst();
}

Result<std::optional<StoredRule>> RuleStore::find(const RuleSource &source, const QString &id) const
{
    LW_TRY(QList<StoredRule> rows, select("source = ? AND slug = ? AND state = 'live'", {source.key(), id}));
    return rows.isEmpty() ? std::nullopt : std::optional(rows.takeFirst());
}

Result<QList<StoredRule>> RuleStore::of(const RuleSource &source) const
{
    return select("source = ? AND state = 'live' ORDER BY id", {source.key()});
}

Result<QList<RuleSource>> RuleStore::switchedOff() const
{
    return m_database.rows("SELECT source FROM rule_sources_off", {},
                           [](SqlRow &row) { return RuleSource::fromKey(row.text()); });
}

Result<> RuleStore::setSwitchedOff(const QList<RuleSource> &sources)
{
    LW_CHECK(m_database.run("DELETE FROM rule_sources_off"));
    for (const RuleSource &source : sources)
        LW_CHECK(m_database.run("INSERT OR IGNORE INTO rule_sources_off VALUES (?)", {source.key()}));
    return raiseRevision();
}

Result<bool> RuleStore::hasThisQuickReference() const
{
    LW_TRY(const qint64 found,
           m_database.integer("SELECT value = ? FROM settings WHERE name = 'quick_reference'",
                              {quickReferenceVersion()}));
    return found != 0;
}

Result<> RuleStore::installQuickReference()
{
    LW_TRY(const RuleSet set, quickReference());
    LW_CHECK(replace(set));
    return m_database.run("INSERT OR REPLACE INTO settings VALUES ('quick_reference', ?)",
                          {quickReferenceVersion()});
}

Result<RuleId> RuleStore::write(const StoredRule &stored)
{
    const Rule &rule = stored.rule;
    if (unicode::utf8Size(rule.content) + unicode::utf8Size(rule.title) > limits::textBytes)
        return failure(limits::textTooLong());
    const RuleFacts facts = RuleFacts::of(rule);
    LW_TRY(
        const qint64 id,
        m_database.integer(R"(INSERT INTO rules
        VALUES (?, ?, ?, ?, ?, ?, CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, CAST(? AS TEXT))
        ON CONFLICT DO UPDATE SET (state, version, source, slug, category, title, section, spell_level, classes,
                challenge, content_length, keywords, content)
            = (excluded.state, excluded.version, excluded.source, excluded.slug, excluded.category, excluded.title,
                excluded.section, excluded.spell_level, excluded.classes, excluded.challenge,
                excluded.content_length, excluded.keywords, excluded.content)
        RETURNING id)",
                           {stored.row, rowStateName(stored.state), stored.stamp.version, rule.source.key(),
                            rule.id, int(rule.category), SqlValue::exactText(rule.title), rule.section,
                            facts.spellLevel, facts.classes.join(u'\n'), facts.challenge, rule.content.size(),
                            rule.keywords.join(u'\n'), SqlValue::exactText(rule.content)}));
    LW_CHECK(raiseRevision());
    return RuleId(id);
}

Result<RuleId> RuleStore::insert(const Rule &rule)
{
    return write({{}, rule});
}

Result<> RuleStore::update(const StoredRule &, const StoredRule &after)
{
    LW_CHECK(write(after));
    return {};
}

Result<> RuleStore::replace(const RuleSet &set)
{
    LW_TRY(const QList<StoredRule> present, of(set.source));
    QHash<QString, StoredRule> byId;
    for (const StoredRule &stored : present)
        byId.insert(stored.rule.id, stored);
    for (const Rule &rule : set.rules) {
        if (const StoredRule known = byId.take(rule.id); known.rule != rule)
            LW_CHECK(write({known.row, rule}));
    }
    for (const StoredRule &gone : std::as_const(byId))
        LW_CHECK(m_database.run("DELETE FROM rules WHERE id = ?", {gone.row}));
    return raiseRevision();
}

Result<> RuleStore::sweep()
{
    return m_database.run(R"(DELETE FROM rules WHERE state = 'absent'
        AND NOT EXISTS (SELECT 1 FROM change_log WHERE entity = 'rule' AND entity_id = rules.id))");
}

Json RuleStore::values(const StoredRule &stored)
{
    const Rule &rule = stored.rule;
    return {{"state", rowStateName(stored.state).latin1()},
            {"source", json::fromText(rule.source.key())},
            {"id", json::fromText(rule.id)},
            {"category", json::fromText(categoryName(rule.category))},
            {"title", json::fromText(rule.title)},
            {"section", json::fromText(rule.section)},
            {"keywords", json::fromTextList(rule.keywords)},
            {"content", json::fromText(rule.content)}};
}

Result<StoredRule> RuleStore::withValues(StoredRule stored, const Json &values)
{
    const auto text = [&](std::string_view name) {
        return json::toText(json::member(values, name)).value_or(QString());
    };
    LW_TRY(const RuleCategory category, categoryNamed(text("category")));
    stored.state = rowStateFromName(text("state"));
    stored.rule = {
        {text("id"), category, text("title"), text("section"), RuleSource::fromKey(text("source"))},
        text("content"),
        json::toTextList(json::member(values, "keywords")).value_or(QStringList())};
    return stored;
}

} // namespace lorewright
