#include "storage/Backups.h"

#include "core/Files.h"
#include "storage/ChangeLog.h"
#include "storage/LibraryCheck.h"
#include "storage/LibraryFile.h"
#include "storage/LockAnchor.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimeZone>
#include <QUuid>

#include <filesystem>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

/// In the order of Backup::Kind.
constexpr std::array kindIds = {"daily"_L1, "upgrade"_L1, "replaced"_L1, "manual"_L1};
constexpr std::array companionSuffixes = {"-wal"_L1, "-shm"_L1, "-journal"_L1};

std::optional<Backup> backupIn(const QFileInfo &file)
{
    static const QRegularExpression name(uR"(^(\d{4}-\d\d-\d\d)T(\d{6})Z-(\w+)\.lorewright$)"_s);
    const QRegularExpressionMatch parts = name.match(file.fileName());
    const auto kind = size_t(std::ranges::find(kindIds, parts.captured(3)) - kindIds.begin());
    const QDateTime time(QDate::fromString(parts.captured(1), Qt::ISODate),
                         QTime::fromString(parts.captured(2), u"HHmmss"), QTimeZone::utc());
    if (kind == kindIds.size() || !time.isValid())
        return std::nullopt;
    return Backup{file.absoluteFilePath(), Backup::Kind(kind), time, file.size()};
}

Result<qint64> logPositionOf(const QString &path)
{
    LW_TRY(const auto database, openLibraryFile(path));
    return ChangeLog(*database).position();
}

void removeCompanionsOf(const QString &path)
{
    for (const QLatin1StringView suffix : companionSuffixes)
        QFile::remove(path + suffix);
}

Result<> reviewLinksIn(const QString &path)
{
    LW_TRY(const auto database, openLibraryFile(path));
    LW_TRY(const qint64 hasLinks,
           database->integer("SELECT count(*) FROM sqlite_schema WHERE name = 'links'"));
    return hasLinks != 0 ? database->run("UPDATE links SET reviews = 1") : Result<>();
}

/// SQLite leaves its write-ahead mode only if no other connection is open, and then folds the log into the
/// file.
Result<> claim(const QString &path)
{
    LW_TRY(const auto database, Database::open(path, 500ms));
    return database->run("PRAGMA journal_mode = DELETE");
}

} // namespace

QLatin1StringView Backup::kindId() const
{
    return kindIds[size_t(kind)];
}

QString Backup::kindLabel() const
{
    return std::array{Backups::tr("Daily"), Backups::tr("Before an upgrade"), Backups::tr("Before a restore"),
                      Backups::tr("Made by you")}[size_t(kind)];
}

Backups::Backups(const QString &libraryPath)
{
    const QFileInfo file(libraryPath);
    m_library = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

QString Backups::folder() const
{
    return m_library + u"-backups"_s;
}

QList<Backup> Backups::list() const
{
    QList<Backup> all;
    for (const QFileInfo &file : QDir(folder()).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const auto backup = backupIn(file))
            all.append(*backup);
    }
    return all;
}

/// Makes the folder, and finds a name that is free and sorts after those of the same second.
Result<Backup> Backups::prepare(Backup::Kind kind, const QDateTime &now) const
{
    if (!QDir().mkpath(folder()))
        return failure(
            aboutFile(folder(), {ErrorKind::System, tr("The folder for backups cannot be made.")}));
    Backup backup = {.kind = kind, .time = now.toUTC().addMSecs(-now.time().msec())};
    for (const QList<Backup> others = list();
         std::ranges::find(others, backup.time, &Backup::time) != others.end();)
        backup.time = backup.time.addSecs(1);
    backup.path = u"%1/%2Z-%3.lorewright"_s.arg(folder(), backup.time.toString(u"yyyy-MM-dd'T'HHmmss"),
                                                backup.kindId());
    return backup;
}

Result<Backup> Backups::take(Backup::Kind kind, const QDateTime &now, const Progress &progress) const
{
    LW_CHECK(openLibraryFile(m_library));
    LW_TRY(Backup backup, prepare(kind, now));
    LW_CHECK(copyLibrary(m_library, backup.path));
    backup.bytes = QFileInfo(backup.path).size();
    if (kind == Backup::Kind::Daily) {
        LW_TRY(const QStringList problems, checkLibrary(backup.path, progress));
        if (!problems.isEmpty())
            return failure(
                ErrorKind::System,
                tr("The library is damaged, so all its older backups are kept. %1").arg(problems.first()));
    }
    rotate(backup);
    return backup;
}

void Backups::rotate(const Backup &newest) const
{
    // A process that was killed while it copied leaves these.
    for (const QFileInfo &file :
         QDir(folder()).entryInfoList({u"*.partial"_s, u"*.partial-journal"_s}, QDir::Files)) {
        if (file.lastModified().addDays(1) < QDateTime::currentDateTime())
            QFile::remove(file.filePath());
    }
    if (newest.kind != Backup::Kind::Daily && newest.kind != Backup::Kind::Upgrade)
        return;
    // The new one is left out by name, since a clock that was wrong can have dated others after it.
    QList<Backup> others = list();
    others.removeIf([&](const Backup &each) { return each.kind != newest.kind || each.path == newest.path; });
    for (const Backup &old : others.mid((newest.kind == Backup::Kind::Daily ? dailyKept : upgradesKept) - 1))
        std::ignore = remove(old); // The next round tries again.
}

Result<std::optional<Backup>> Backups::takeDaily(const QDateTime &now, const Progress &progress) const
{
    const QList<Backup> all = list();
    QList<Backup> daily = all;
    daily.removeIf([](const Backup &each) { return each.kind != Backup::Kind::Daily; });
    const auto isOfToday = [today = now.toLocalTime().date()](const Backup &each) {
        return each.time.toLocalTime().date() == today;
    };
    if (std::ranges::any_of(daily, isOfToday))
        return std::nullopt;
    LW_TRY(const qint64 position, logPositionOf(m_library));
    // A restore winds the log back, so that it can reach the same position by another way.
    const bool isComparable = std::ranges::find(all, Backup::Kind::Daily, &Backup::kind)
                              < std::ranges::find(all, Backup::Kind::Replaced, &Backup::kind);
    if (position == 0 || (isComparable && logPositionOf(daily.first().path) == position))
        return std::nullopt;
    return take(Backup::Kind::Daily, now, progress);
}

Result<> Backups::remove(const Backup &backup) const
{
    if (QFile file(backup.path); !file.remove())
        return failure(
            aboutFile(backup.path,
                      {ErrorKind::System, tr("The backup cannot be deleted: %1.").arg(file.errorString())}));
    removeCompanionsOf(backup.path);
    return {};
}

Result<> Backups::setAside() const
{
    const bool isEmpty = QFileInfo(m_library).size() == 0;
    if (const Result<> claimed = isEmpty ? Result<>() : claim(m_library);
        (!claimed && claimed.error().kind == ErrorKind::Busy) || LockAnchor::isHeld(m_library))
        return failure(aboutFile(
            m_library,
            {ErrorKind::Busy, tr("Another window or program has the library open. Close it there first.")}));
    // SQLite would delete the log of an empty file, which may be all that is left.
    if (isEmpty ? QFileInfo(m_library + u"-wal"_s).size() == 0 : take(Backup::Kind::Replaced).has_value())
        return {};
    // What SQLite cannot read is kept byte for byte, for a tool that may.
    LW_TRY(const Backup kept, prepare(Backup::Kind::Replaced, QDateTime::currentDateTime()));
    for (const QLatin1StringView suffix : {""_L1, "-wal"_L1}) {
        if (QFile file(m_library + suffix); file.exists() && !file.copy(kept.path + suffix))
            return failure(aboutFile(
                m_library,
                {ErrorKind::System, tr("The library was left as it is, since no copy of it can be kept: %1.")
                                        .arg(file.errorString())}));
    }
    return {};
}

Result<> Backups::restore(const QString &source) const
{
    if (QFileInfo(m_library).isDir())
        return checkLibraryPath(m_library, false);
    // With a wrecked header, only its name or its backups show that a file was a library.
    if (QFileInfo(m_library).size() > 0 && !m_library.endsWith(u".lorewright", Qt::CaseInsensitive)
        && list().isEmpty())
        LW_CHECK(openLibraryFile(m_library));
    RestoreLock lock(m_library);
    LW_CHECK(lock.take());
    LW_TRY(const QStringList problems, checkLibrary(source));
    if (!problems.isEmpty())
        return failure(aboutFile(
            source,
            {ErrorKind::Input,
             tr("This backup is damaged, so the library was left as it is. %1").arg(problems.first())}));

    const QString copy =
        u"%1.%2.partial"_s.arg(m_library, QUuid::createUuid().toString(QUuid::Id128).left(8));
    const auto cleanUp = qScopeGuard([&] { QFile::remove(copy); });
    LW_CHECK(copyLibrary(source, copy));
    LW_CHECK(reviewLinksIn(copy));
    if (QFileInfo::exists(m_library))
        QFile::setPermissions(copy, QFile::permissions(m_library) | QFile::WriteOwner);
    LW_CHECK(setAside());
    // A log that belongs to the old file would wreck the new one.
    removeCompanionsOf(m_library);
    // Unlike QFile, this replaces in one step, so there is always a library.
    std::error_code error;
    std::filesystem::rename(copy.toStdU16String(), m_library.toStdU16String(), error);
    if (error)
        return failure(aboutFile(
            m_library,
            {ErrorKind::System,
             tr("The library cannot be replaced: %1.").arg(QString::fromLocal8Bit(error.message()))}));
    return {};
}

} // namespace lorewright
