#include "storage/Database.h"

#include "core/Files.h"
#include "core/Unicode.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace lorewright {

namespace {

// SQLite's primary result codes, which are the low byte of its extended ones.
enum class SqliteCode {
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    NotADatabase = 26
};

} // namespace

SqlValue SqlValue::exactText(const QString &text)
{
    return unicode::toUtf8(text);
}

QString SqlRow::exactText()
{
    return unicode::fromUtf8(bytes());
}

QVariant SqlRow::next()
{
    return m_query.value(m_column++);
}

Database::Database(QString path, QString connection)
    : m_path(std::move(path))
    , m_connection(std::move(connection))
{}

Result<std::unique_ptr<Database>> Database::open(const QString &path, std::chrono::milliseconds patience)
{
    std::unique_ptr<Database> database(new Database(path, QUuid::createUuid().toString()));
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, database->m_connection);
    connection.setDatabaseName(path);
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patience.count()));
    if (!connection.open())
        return failure(database->describe(connection.lastError()));
    return database;
}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Error Database::describe(const QSqlError &error) const
{
    const auto about = [this](ErrorKind kind, const QString &cause) {
        return aboutFile(m_path, {kind, cause});
    };
    switch (SqliteCode(error.nativeErrorCode().toInt() & 0xFF)) {
    case SqliteCode::Busy:
    case SqliteCode::Locked:
        return about(ErrorKind::Busy,
                     tr("Another program is writing to the library. Try again in a moment."));
    case SqliteCode::ReadOnly:
        return about(ErrorKind::System, tr("The library or its folder is read-only."));
    case SqliteCode::InputOutput:
        return about(ErrorKind::System,
                     tr("The disk could not be read or written. It may be full, or no longer connected."));
    case SqliteCode::Corrupt:
        return about(ErrorKind::System, tr("The library is damaged."));
    case SqliteCode::Full:
        return about(ErrorKind::System, tr("The disk is full."));
    case SqliteCode::CannotOpen:
        return about(ErrorKind::Input,
                     tr("The library cannot be opened. Check that its folder exists and can be written."));
    case SqliteCode::Constraint:
        return {ErrorKind::Conflict,
                tr("The change clashes with what the library holds now (%1).").arg(error.databaseText())};
    case SqliteCode::NotADatabase:
        return about(ErrorKind::Input, tr("This is not a Lorewright library."));
    }
    return about(ErrorKind::System, tr("The library reports an error: %1.").arg(error.text()));
}

Result<QSqlQuery *> Database::execute(const std::string &sql, SqlValues values)
{
    std::unique_ptr<QSqlQuery> &query = m_statements[sql];
    if (!query) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection, false));
        fresh->setForwardOnly(true);
        if (!fresh->prepare(QString::fromStdString(sql)))
            return failure(describe(fresh->lastError()));
        query = std::move(fresh);
    }
    int place = 0;
    for (const SqlValue &value : values)
        query->bindValue(place++, value.variant());
    if (query->exec())
        return query.get();
    const Error error = describe(query->lastError());
    query.reset();
    return failure(error);
}

Result<> Database::run(const std::string &sql, SqlValues values)
{
    return forEachRow(sql, values, [](SqlRow &) { return Result<>(); });
}

Result<qint64> Database::insert(const std::string &sql, SqlValues values)
{
    LW_TRY(QSqlQuery * query, execute(sql, values));
    const qint64 id = query->lastInsertId().toLongLong();
    query->finish();
    return id;
}

Result<> Database::forEachRow(const std::string &sql, SqlValues values,
                              const std::function<Result<>(SqlRow &)> &visit)
{
    LW_TRY(QSqlQuery * query, execute(sql, values));
    Result<> outcome;
    while (outcome && query->next()) {
        SqlRow row(*query);
        outcome = visit(row);
    }
    if (query->lastError().isValid())
        outcome = failure(describe(query->lastError()));
    query->finish();
    return outcome;
}

Result<qint64> Database::integer(const std::string &sql, SqlValues values)
{
    LW_TRY(const auto number, row(sql, values, [](SqlRow &found) { return found.integer(); }));
    return number.value_or(0);
}

Result<> Database::transaction(const std::string &begin, const std::function<Result<>()> &work)
{
    LW_CHECK(run(begin));
    const QScopedValueRollback inTransaction(m_inTransaction, true);
    const QDeadlineTimer brief(std::chrono::milliseconds(15));
    Result<> outcome = work().and_then([this] { return run("COMMIT"); });
    if (!outcome)
        std::ignore = run("ROLLBACK"); // After some errors SQLite has rolled back already.
    // A long one has filled the cache with pages that it passed once, and each thread has a cache of its own.
    if (brief.hasExpired())
        std::ignore = run("PRAGMA shrink_memory");
    return outcome;
}

Result<> Database::write(const std::function<Result<>()> &work)
{
    return transaction("BEGIN IMMEDIATE", [&] { return work().and_then(m_finishWrite); });
}

Result<> Database::read(const std::function<Result<>()> &work)
{
    return m_inTransaction ? work() : transaction("BEGIN", work);
}

} // namespace lorewright
