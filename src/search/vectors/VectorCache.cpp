#include "search/vectors/VectorCache.h"

#include "core/Files.h"
#include "storage/ItemStore.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

/// Raise it when the file, the documents' texts or their splitting change.
constexpr int formatVersion = 1;

template<class List>
QByteArray bytesOf(const List &numbers)
{
    return {reinterpret_cast<const char *>(numbers.data()),
            qsizetype(size_t(numbers.size()) * sizeof(numbers[0]))};
}

template<class List>
List numbersIn(const QByteArray &bytes)
{
    List numbers(typename List::size_type(size_t(bytes.size()) / sizeof(typename List::value_type)));
    std::copy_n(bytes.data(), size_t(numbers.size()) * sizeof(numbers[0]),
                reinterpret_cast<char *>(numbers.data()));
    return numbers;
}

} // namespace

QString VectorCache::pathFor(const QString &libraryPath)
{
    const QByteArray name = QCryptographicHash::hash(QFileInfo(libraryPath).canonicalFilePath().toUtf8(),
                                                     QCryptographicHash::Sha1)
                                .toHex()
                                .left(16);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
           + u"/Lorewright/%1.vectors"_s.arg(QLatin1StringView(name));
}

Result<std::unique_ptr<VectorCache>> VectorCache::open(const QString &path)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto cache = std::make_unique<VectorCache>();
    Result<> prepared = cache->prepare(path);
    if (!prepared && prepared.error().kind != ErrorKind::Busy) {
        cache->m_database.reset();
        discardIfUnusable(path);
        prepared = cache->prepare(path);
    }
    if (!prepared)
        return failure(
            prepared.error().kind,
            tr("The index for search by meaning cannot be opened. %1").arg(prepared.error().message));
    return cache;
}

void VectorCache::discardIfUnusable(const QString &path)
{
    const auto isUsable = [&]() -> Result<bool> {
        LW_TRY(const auto database, Database::open(path, 15s));
        LW_TRY(const qint64 version, database->integer("PRAGMA user_version"));
        LW_TRY(const auto verdict,
               database->row("PRAGMA quick_check(1)", {}, [](SqlRow &row) { return row.text(); }));
        return (version == 0 || version == formatVersion) && verdict == u"ok"_s;
    };
    const Result<bool> usable = QFileInfo::exists(path) ? isUsable() : true;
    if (usable ? *usable : usable.error().kind == ErrorKind::Busy)
        return;
    for (const QLatin1StringView suffix : {""_L1, "-wal"_L1, "-shm"_L1})
        QFile::remove(path + suffix);
}

Result<> VectorCache::prepare(const QString &path)
{
    LW_TRY(m_database, Database::open(path, 15s));
    for (const char *pragma : {"journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"})
        LW_CHECK(m_database->run(std::string("PRAGMA ") + pragma));
    LW_TRY(const qint64 version, m_database->integer("PRAGMA user_version"));
    if (version != 0 && version != formatVersion)
        return failure(aboutFile(path, {ErrorKind::System, tr("Another version of Lorewright wrote it.")}));
    if (version == 0) {
        LW_CHECK(m_database->write([this]() -> Result<> {
            for (
                const char *statement :
                {"CREATE TABLE IF NOT EXISTS model (probe BLOB, unrelated REAL, generation INTEGER, removals "
                 "INTEGER)",
                 R"(CREATE TABLE IF NOT EXISTS documents (sequence INTEGER PRIMARY KEY AUTOINCREMENT, kind INTEGER,
                     id INTEGER, text_hash INTEGER, piece_hashes BLOB, vectors BLOB, UNIQUE (kind, id)))",
                 "CREATE INDEX IF NOT EXISTS documents_text ON documents (text_hash, kind, id)",
                 "CREATE INDEX IF NOT EXISTS documents_kind ON documents (kind)"})
                LW_CHECK(m_database->run(statement));
            return m_database->run("PRAGMA user_version = " + std::to_string(formatVersion));
        }));
    }
    LW_CHECK(state());
    return {};
}

Result<VectorCache::State> VectorCache::state() const
{
    LW_TRY(const auto stored,
           m_database->row("SELECT probe, unrelated, generation, removals FROM model", {}, [](SqlRow &row) {
               return State{ModelSignature{numbersIn<Embedding>(row.bytes()), row.real()}, row.integer(),
                            row.integer()};
           }));
    return stored.value_or(State());
}

Result<> VectorCache::startModel(const ModelSignature &model)
{
    return m_database->write([&]() -> Result<> {
        LW_CHECK(m_database->run("DELETE FROM documents"));
        LW_CHECK(m_database->run("DELETE FROM model"));
        return m_database->run("INSERT INTO model VALUES (?, ?, ?, 0)",
                               {bytesOf(model.probe), model.unrelatedCosine,
                                qint64(QRandomGenerator::global()->generate64() >> 1)});
    });
}

Result<QHash<qint64, qint64>> VectorCache::textHashes(ItemKind kind) const
{
    QHash<qint64, qint64> hashes;
    LW_CHECK(
        m_database->forEachRow("SELECT id, text_hash FROM documents INDEXED BY documents_text WHERE kind = ?",
                               {int(kind)}, [&](SqlRow &row) {
                                   const qint64 id = row.integer();
                                   hashes.insert(id, row.integer());
                                   return Result<>();
                               }));
    return hashes;
}

Result<std::optional<VectorCache::Row>> VectorCache::select(const char *condition, SqlValues values) const
{
    return m_database->row(
        std::string("SELECT kind, id, text_hash, piece_hashes, vectors FROM documents WHERE ") + condition,
        values, [](SqlRow &row) {
            return Row{{ItemKind(row.integer()), row.integer()},
                       row.integer(),
                       numbersIn<QList<qint64>>(row.bytes()),
                       row.bytes()};
        });
}

Result<std::optional<VectorCache::Row>> VectorCache::find(ItemKey key) const
{
    return select("kind = ? AND id = ?", {int(key.kind), key.id});
}

Result<std::optional<VectorCache::Row>> VectorCache::withText(qint64 textHash) const
{
    return select("text_hash = ? LIMIT 1", {textHash});
}

Result<> VectorCache::forEachSince(ItemKind kind, qint64 sequence,
                                   const std::function<void(const Row &)> &visit) const
{
    return m_database->forEachRow(
        "SELECT id, text_hash, vectors, sequence FROM documents INDEXED BY documents_kind WHERE kind = ? AND "
        "sequence > ? ORDER BY sequence",
        {int(kind), sequence}, [&](SqlRow &row) {
            visit({{kind, row.integer()}, row.integer(), {}, row.bytes(), row.integer()});
            return Result<>();
        });
}

Result<> VectorCache::store(const QList<Row> &rows, qint64 generation)
{
    return m_database->write([&]() -> Result<> {
        for (const Row &row : rows) {
            LW_CHECK(m_database->run(
                "INSERT OR REPLACE INTO documents SELECT NULL, ?, ?, ?, ?, ? FROM model WHERE generation = ?",
                {int(row.key.kind), row.key.id, row.textHash, bytesOf(row.pieceHashes), row.vectors,
                 generation}));
        }
        return {};
    });
}

Result<qsizetype> VectorCache::remove(ItemKind kind, const QList<qint64> &ids)
{
    qsizetype removed = 0;
    if (ids.isEmpty())
        return removed;
    LW_CHECK(m_database->write([&]() -> Result<> {
        LW_CHECK(
            m_database->run("DELETE FROM documents WHERE kind = ? AND id IN (SELECT value FROM json_each(?))",
                            {int(kind), ItemStore::listOf(ids)}));
        LW_TRY(removed, m_database->integer("SELECT changes()"));
        return m_database->run("UPDATE model SET removals = removals + ?", {removed});
    }));
    return removed;
}

} // namespace lorewright
