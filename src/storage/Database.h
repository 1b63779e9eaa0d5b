#pragma once

#include "core/Id.h"
#include "core/Result.h"

#include <QCoreApplication>
#include <QVariant>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

class QSqlError;
class QSqlQuery;

namespace lorewright {

/// A parameter of a statement.
class SqlValue
{
public:
    SqlValue(std::nullopt_t) {}
    SqlValue(std::integral auto number)
        : m_value(qint64(number))
    {}
    SqlValue(double number)
        : m_value(number)
    {}
    SqlValue(const char *) = delete;
    SqlValue(QLatin1StringView name)
        : m_value(QString(name))
    {}
    // Qt would bind a null string or array as NULL.
    SqlValue(const QString &text)
        : m_value(text.isNull() ? u""_s : text)
    {}
    SqlValue(const QByteArray &bytes)
        : m_value(bytes.isNull() ? QByteArray("") : bytes)
    {}

    template<class Tag>
    SqlValue(Id<Tag> id)
        : m_value(id.isValid() ? QVariant(id.value()) : QVariant())
    {}

    template<class T>
    SqlValue(const std::optional<T> &value)
        : SqlValue(value ? SqlValue(*value) : SqlValue(std::nullopt))
    {}

    /// For `CAST(? AS TEXT)`. The driver alters U+FEFF, U+FFFE and U+FFFF in text that is bound as such.
    static SqlValue exactText(const QString &text);
    /// For `IN (SELECT value FROM json_each(?))`.
    template<class Tag>
    static SqlValue list(const QList<Id<Tag>> &ids)
    {
        QStringList numbers;
        for (const Id<Tag> id : ids)
            numbers.append(QString::number(id.value()));
        return QString(u'[' + numbers.join(u',') + u']');
    }

    const QVariant &variant() const { return m_value; }

private:
    QVariant m_value;
};

using SqlValues = std::initializer_list<SqlValue>;

/// One row of a result. Each call reads the next column.
class SqlRow
{
public:
    explicit SqlRow(const QSqlQuery &query)
        : m_query(query)
    {}

    qint64 integer() { return next().toLongLong(); }
    bool flag() { return integer() != 0; }
    double real() { return next().toDouble(); }
    QString text() { return next().toString(); }
    QByteArray bytes() { return next().toByteArray(); }
    /// For `CAST(column AS BLOB)`; see SqlValue::exactText().
    QString exactText();

    template<class T>
    std::optional<T> optional()
    {
        const QVariant value = next();
        return value.isNull() ? std::nullopt : std::optional(value.value<T>());
    }

private:
    QVariant next();

    const QSqlQuery &m_query;
    int m_column = 0;
};

/// One connection to an SQLite file. Only the thread that opened it may use it.
/// Statements are prepared once, and always read to their end: an open one would pin an old snapshot.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Database)

public:
    /// `patience` is how long a write waits for another before it fails with ErrorKind::Busy.
    static Result<std::unique_ptr<Database>> open(const QString &path, std::chrono::milliseconds patience);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<> run(const std::string &sql, SqlValues values = {});
    /// Returns the id of the new row.
    Result<qint64> insert(const std::string &sql, SqlValues values);
    Result<> forEachRow(const std::string &sql, SqlValues values,
                        const std::function<Result<>(SqlRow &)> &visit);
    /// The first column of a query's one row; 0 if it is NULL or there is no row.
    Result<qint64> integer(const std::string &sql, SqlValues values = {});

    template<class Read, class T = std::invoke_result_t<Read, SqlRow &>>
    Result<QList<T>> rows(const std::string &sql, SqlValues values, Read read)
    {
        QList<T> all;
        LW_CHECK(forEachRow(sql, values, [&](SqlRow &row) {
            all.append(read(row));
            return Result<>();
        }));
        return all;
    }

    template<class Read, class T = std::invoke_result_t<Read, SqlRow &>>
    Result<std::optional<T>> row(const std::string &sql, SqlValues values, Read read)
    {
        LW_TRY(QList<T> all, rows(sql, values, read));
        return all.isEmpty() ? std::nullopt : std::optional(std::move(all.first()));
    }

    /// Takes the write lock at once, and commits only if `work` succeeds.
    Result<> write(const std::function<Result<>()> &work);
    /// Has every write() end with `work`, inside its transaction.
    void finishWritesWith(std::function<Result<>()> work) { m_finishWrite = std::move(work); }
    /// Lets `work` see one state of the file. It may be called inside another transaction.
    Result<> read(const std::function<Result<>()> &work);

private:
    Database(QString path, QString connection);
    Result<QSqlQuery *> execute(const std::string &sql, SqlValues values);
    Result<> transaction(const std::string &begin, const std::function<Result<>()> &work);
    Error describe(const QSqlError &error) const;

    QString m_path;
    QString m_connection;
    std::unordered_map<std::string, std::unique_ptr<QSqlQuery>> m_statements;
    std::function<Result<>()> m_finishWrite = [] { return Result<>(); };
    bool m_inTransaction = false;
};

} // namespace lorewright
