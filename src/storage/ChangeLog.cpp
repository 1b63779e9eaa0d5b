#include "storage/ChangeLog.h"

#include "storage/Delta.h"

namespace lorewright {

namespace {

using namespace std::chrono_literals;

constexpr std::array stateNames = {"done", "undone", "abandoned", "skipped"};

std::string selectStep(const char *rest)
{
    return std::string("SELECT id, label, state, client_id, at, merge_key, from_file FROM steps ") + rest;
}

Step readStep(SqlRow &row)
{
    Step step = {StepId(row.integer()), row.text()};
    const QByteArray state = row.bytes();
    step.state = Step::State(std::find(stateNames.begin(), stateNames.end() - 1, state) - stateNames.begin());
    step.clientId = row.text();
    step.time = row.integer();
    step.mergeKey = row.text();
    step.fromFile = row.flag();
    return step;
}

std::string selectRecord(const char *rest)
{
    return std::string(
               R"(SELECT step_id, action, entity, entity_id, book_id, operation, client_id, at, version,
        displaced, written, seq FROM change_log )")
           + rest;
}

LogRecord readRecord(SqlRow &row)
{
    return {StepId(row.integer()),
            row.text(),
            row.text(),
            row.integer(),
            BookId(row.integer()),
            row.text(),
            {row.text(), row.integer()},
            row.integer(),
            row.bytes(),
            row.bytes(),
            row.integer()};
}

SqlValue nullIfEmpty(const auto &value)
{
    return value.isEmpty() ? SqlValue(std::nullopt) : SqlValue(value);
}

qint64 earlier(qint64 time, std::chrono::milliseconds by)
{
    return time - by.count();
}

} // namespace

QLatin1StringView Step::stateName(State state)
{
    return QLatin1StringView(stateNames[size_t(state)]);
}

Result<qint64> ChangeLog::position() const
{
    return m_database.integer("SELECT seq FROM sqlite_sequence WHERE name = 'change_log'");
}

Result<ChangeSet> ChangeLog::changesSince(qint64 position) const
{
    constexpr qint64 mostListed = 2000;
    ChangeSet changes;
    qint64 records = 0;
    const auto note = [&](SqlRow &row) {
        const QString entity = row.text();
        const qint64 id = row.integer();
        if (entity == u"book")
            changes.books.insert(BookId(id));
        else if (entity == u"character")
            changes.characters.insert(CharacterId(id));
        else if (entity == u"entry")
            changes.entries.insert(EntryId(id));
        else if (entity == u"resource")
            changes.resources.insert(ResourceId(id));
        else if (entity == u"rule")
            changes.rules = true;
        else if (entity == u"conversation" || entity == u"message")
            changes.conversations = true;
        else if (entity == u"proposal")
            changes.assistant = true;
        else
            changes.publishing = true;
        const bool isMoreThanAnEdit = row.flag();
        changes.entriesCameOrWent |= isMoreThanAnEdit && entity == u"entry";
        changes.resourcesRearranged |= isMoreThanAnEdit && entity == u"resource";
        changes.everything |= ++records > mostListed;
        return Result<>();
    };
    LW_CHECK(m_database.read([&]() -> Result<> {
        LW_TRY(changes.through, this->position());
        LW_TRY(const qint64 compacted,
               m_database.integer("SELECT value FROM settings WHERE name = 'log_compacted_through'"));
        changes.everything = position < compacted;
        // The entries that an import loads are announced by the record that reveals their book.
        return m_database.forEachRow(
            R"(SELECT entity, entity_id, operation <> 'update' FROM change_log
                                        WHERE seq > ? AND action <> 'load' LIMIT ?)",
            {position, mostListed + 1}, note);
    }));
    return changes;
}

Result<bool> ChangeLog::touches(BookId book, qint64 position) const
{
    // An entry that was moved out is logged under its new book.
    LW_TRY(
        const qint64 found,
        m_database.integer(
            "SELECT EXISTS (SELECT 1 FROM change_log WHERE seq > ? AND (+book_id = ? OR operation = 'move'))",
            {position, book}));
    return found != 0;
}

Result<std::optional<Step>> ChangeLog::nextUndo() const
{
    return m_database.row(selectStep("WHERE state = 'done' ORDER BY id DESC LIMIT 1"), {}, readStep);
}

Result<std::optional<Step>> ChangeLog::nextRedo() const
{
    return m_database.row(selectStep("WHERE state = 'undone' ORDER BY id LIMIT 1"), {}, readStep);
}

Result<QList<EntryId>> ChangeLog::undoneFromFile(BookId book) const
{
    return m_database.rows(R"(SELECT entity_id FROM steps CROSS JOIN change_log ON step_id = steps.id
        WHERE state IN ('undone', 'abandoned') AND from_file AND +book_id = ? AND +entity = 'entry' AND operation = 'create')",
                           {book}, [](SqlRow &row) { return EntryId(row.integer()); });
}

Result<QList<Step>> ChangeLog::steps(qint64 limit) const
{
    return m_database.rows(selectStep("ORDER BY id DESC LIMIT ?"), {limit}, readStep);
}

Result<std::optional<Step>> ChangeLog::step(StepId id) const
{
    return m_database.row(selectStep("WHERE id = ?"), {id}, readStep);
}

Result<QList<std::pair<Step, qint64>>> ChangeLog::stepsIn(BookId book, qint64 limit) const
{
    // An entry that was moved out is logged under its new book.
    return m_database.rows(R"(SELECT id, label, state, client_id, at, merge_key, from_file, first FROM steps
        JOIN (SELECT step_id, min(seq) AS first FROM change_log WHERE action = 'do'
            AND (book_id = ? OR (operation = 'move' AND CAST(displaced AS TEXT) ->> 'book' = ?))
            GROUP BY step_id HAVING NOT max(entity = 'book' AND operation = 'create')) ON step_id = id
        ORDER BY id DESC LIMIT ?)",
                           {book, book, limit}, [](SqlRow &row) {
                               Step step = readStep(row);
                               return std::pair(std::move(step), row.integer());
                           });
}

Result<qint64> ChangeLog::sizeOf(StepId step) const
{
    return m_database.integer("SELECT count(*) FROM change_log WHERE step_id = ? AND action = 'do'", {step});
}

Result<QList<LogRecord>> ChangeLog::recordsOf(StepId step) const
{
    return m_database.rows(selectRecord("WHERE step_id = ? AND action = 'do' ORDER BY seq"), {step},
                           readRecord);
}

Result<QList<LogRecord>> ChangeLog::recordsAbout(QLatin1StringView entity, qint64 id) const
{
    return m_database.rows(selectRecord("WHERE entity = ? AND entity_id = ? ORDER BY seq"), {entity, id},
                           readRecord);
}

Result<QList<LogRecord>> ChangeLog::recordsSince(BookId book, qint64 position) const
{
    return m_database.rows(selectRecord(R"(WHERE seq > ? AND (+book_id = ? OR (+entity = 'entry'
        AND entity_id IN (SELECT entity_id FROM change_log WHERE seq > ? AND operation = 'move'))) ORDER BY seq)"),
                           {position, book, position}, readRecord);
}

Result<StepId> ChangeLog::openStep(const QString &label, const QString &mergeKey, const Author &author)
{
    if (!mergeKey.isEmpty()) {
        LW_TRY(const QList<Step> newest, steps(1));
        if (const Step step = newest.value(0); step.mergeKey == mergeKey && step.state == Step::State::Done) {
            LW_CHECK(m_database.run("UPDATE steps SET label = ?, at = ? WHERE id = ?",
                                    {label, author.time, step.id}));
            return step.id;
        }
    }
    LW_CHECK(m_database.run("UPDATE steps SET state = 'abandoned' WHERE state = 'undone'"));
    LW_TRY(const qint64 id,
           m_database.insert(
               "INSERT INTO steps (state, label, merge_key, client_id, at) VALUES ('done', ?, ?, ?, ?)",
               {label, nullIfEmpty(mergeKey), author.clientId, author.time}));
    return StepId(id);
}

Result<> ChangeLog::markAsFromFile(StepId step)
{
    return m_database.run("UPDATE steps SET from_file = 1 WHERE id = ?", {step});
}

Result<> ChangeLog::setState(StepId step, Step::State state)
{
    return m_database.run("UPDATE steps SET state = ? WHERE id = ?", {Step::stateName(state), step});
}

Result<> ChangeLog::append(const LogRecord &record)
{
    return m_database.run(
        R"(INSERT INTO change_log (step_id, action, entity, entity_id, book_id, operation, at,
                                 client_id, version, displaced, written) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        {record.step, record.action, record.entity, record.entityId, record.book.value(), record.operation,
         record.author.time, record.author.clientId, record.version, nullIfEmpty(record.displaced),
         nullIfEmpty(record.written)});
}

Result<> ChangeLog::forget(BookId book)
{
    // Replaying what is left of a step that swapped a character's books would leave the character without
    // one.
    LW_CHECK(m_database.run(R"(UPDATE steps SET state = 'skipped' WHERE state IN ('done', 'undone') AND id IN
        (SELECT step_id FROM change_log WHERE entity = 'book' AND entity_id = ?)
        AND EXISTS (SELECT 1 FROM change_log WHERE step_id = steps.id AND +entity = 'book' AND entity_id <> ?))",
                            {book, book}));
    LW_CHECK(m_database.run("DELETE FROM change_log WHERE book_id = ? AND step_id IS NOT NULL", {book}));
    // Entries that were moved into the book have older records under another.
    LW_CHECK(m_database.run(R"(DELETE FROM change_log WHERE step_id IS NOT NULL
        AND entity = 'entry' AND entity_id IN (SELECT id FROM entries WHERE book_id = ?))",
                            {book}));
    return dropEmptySteps();
}

Result<> ChangeLog::dropEmptySteps()
{
    return m_database.run(R"(DELETE FROM steps
        WHERE NOT EXISTS (SELECT 1 FROM change_log WHERE step_id = steps.id AND action = 'do'))");
}

Result<> ChangeLog::forget(const QList<EntryId> &entries)
{
    return m_database.run(
        "DELETE FROM change_log WHERE entity = 'entry' AND entity_id IN (SELECT value FROM json_each(?))",
        {SqlValue::list(entries)});
}

Result<bool> ChangeLog::dropOldLoads(qint64 now, qint64 most)
{
    LW_CHECK(m_database.run(R"(DELETE FROM change_log WHERE seq IN
        (SELECT seq FROM change_log WHERE step_id IS NULL AND action = 'load' AND at < ? LIMIT ?))",
                            {earlier(now, timeKept), most}));
    LW_TRY(const qint64 dropped, m_database.integer("SELECT changes()"));
    return dropped == most;
}

Result<> ChangeLog::compact(qint64 now)
{
    LW_CHECK(foldTyping(earlier(now, 1h)));
    return dropOldSteps(earlier(now, timeKept));
}

Result<> ChangeLog::foldTyping(qint64 before)
{
    LW_TRY(const auto typing,
           m_database.rows(selectStep("WHERE merge_key IS NOT NULL AND at < ?"), {before}, readStep));
    for (const Step &step : typing) {
        LW_TRY(const QList<LogRecord> records, recordsOf(step.id));
        std::optional<Delta> run;
        for (qsizetype at = 0; at < records.size(); ++at) {
            const LogRecord &record = records[at];
            LW_TRY(Delta delta, Delta::fromColumns(record.displaced, record.written));
            if (run) {
                delta = run->followedBy(delta);
                LW_CHECK(m_database.run("DELETE FROM change_log WHERE seq = ?", {records[at - 1].sequence}));
                LW_CHECK(m_database.run(
                    "UPDATE change_log SET displaced = ?, written = ? WHERE seq = ?",
                    {json::compact(delta.displaced), json::compact(delta.written), record.sequence}));
            }
            const LogRecord next = records.value(at + 1);
            const bool continues = next.entity == record.entity && next.entityId == record.entityId
                                   && next.operation == u"update" && record.operation == u"update";
            run = continues ? std::optional(std::move(delta)) : std::nullopt;
        }
        LW_CHECK(m_database.run("UPDATE steps SET merge_key = NULL WHERE id = ?", {step.id}));
    }
    return {};
}

Result<> ChangeLog::dropOldSteps(qint64 before)
{
    // Steps go from the oldest on and without gaps, since each relies on the state that the others left.
    LW_TRY(const qint64 oldestByCount,
           m_database.integer(
               "SELECT id FROM steps WHERE state IN ('done', 'undone') ORDER BY id DESC LIMIT 1 OFFSET ?",
               {stepsKept - 1}));
    LW_TRY(const qint64 oldestKept, m_database.integer(
                                        R"(SELECT coalesce(min(id), ?) FROM steps WHERE id < ?
           AND (state = 'undone' OR EXISTS (SELECT 1 FROM change_log WHERE step_id = steps.id AND at >= ?)))",
                                        {oldestByCount, oldestByCount, before}));

    const std::string expired =
        "FROM change_log WHERE step_id < ? OR (step_id IS NULL AND action <> 'load' AND at < ?)";
    LW_TRY(const qint64 newestExpired,
           m_database.integer("SELECT max(seq) " + expired, {oldestKept, before}));
    if (newestExpired == 0)
        return {};
    LW_CHECK(m_database.run("DELETE " + expired, {oldestKept, before}));
    LW_CHECK(m_database.run("DELETE FROM steps WHERE id < ?", {oldestKept}));
    return m_database.run(R"(INSERT INTO settings VALUES ('log_compacted_through', ?)
                             ON CONFLICT DO UPDATE SET value = max(value, excluded.value))",
                          {newestExpired});
}

} // namespace lorewright
