#include "storage/LibraryFile.h"

#include "core/Files.h"
#include "storage/Schema.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Library)
};

QString lockPathOf(const QString &library)
{
    const QFileInfo file(library);
    return (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + u"-restoring"_s;
}

/// Not every SQLite flushes what VACUUM INTO writes, but all flush a commit.
Result<> flush(const QString &path)
{
    LW_TRY(const auto copy, Database::open(path, 0s));
    LW_TRY(const qint64 version, copy->integer("PRAGMA user_version"));
    return copy->run("PRAGMA user_version = " + std::to_string(version));
}

} // namespace

RestoreLock::RestoreLock(const QString &library)
    : m_library(library)
    , m_file(lockPathOf(library))
{
    m_file.setStaleLockTime(0); // Only the death of its holder frees it.
}

Result<> RestoreLock::take()
{
    if (m_file.tryLock(5s))
        return {};
    return failure(
        aboutFile(m_library,
                  m_file.error() == QLockFile::LockFailedError
                      ? Error{ErrorKind::Busy, Text::tr("A backup is being restored. Try again in a moment.")}
                      : Error{ErrorKind::System, Text::tr("The library’s folder cannot be written.")}));
}

Result<> RestoreLock::waitFor(const QString &library)
{

    qint64 holder = 0;
    RestoreLock lock(library);
    return lock.m_file.getLockInfo(&holder, nullptr, nullptr) ? lock.take() : Result<>();
}

Result<> checkLibraryPath(const QString &path, bool mustExist)
{
    const QFileInfo file(path);
    if (file.isDir())
        return failure(aboutFile(path, {ErrorKind::Input, Text::tr("This is a folder, not a library.")}));
    // SQLite would take a file this short for an empty database, and overwrite it.
    constexpr qint64 smallestDatabase = 512;
    if (file.size() > 0 && file.size() < smallestDatabase)
        return failure(aboutFile(path, {ErrorKind::Input, Text::tr("This is not a Lorewright library.")}));
    if (!file.exists() && mustExist)
        return failure(aboutFile(path, {ErrorKind::Input, Text::tr("There is no such library.")}));
    return {};
}

Result<std::unique_ptr<Database>> openLibraryFile(const QString &path)
{
    LW_CHECK(checkLibraryPath(path, true));
    LW_TRY(auto database, Database::open(QFileInfo(path).absoluteFilePath(), 15s));
    LW_TRY(const qint64 version, schemaVersion(*database, path));
    if (version == 0)
        return failure(aboutFile(path, {ErrorKind::Input, Text::tr("The file is empty.")}));
    return database;
}

Result<> copyLibrary(const QString &library, const QString &target)
{
    const auto refusal = [&](ErrorKind kind, const QString &cause) {
        return failure(aboutFile(target, {kind, cause}));
    };
    LW_TRY(const auto database, openLibraryFile(library));
    if (QFileInfo::exists(target))
        return refusal(ErrorKind::Conflict,
                       Text::tr("The file exists, and was left as it is. Choose another name."));

    QFile partial(u"%1.%2.partial"_s.arg(QFileInfo(target).absoluteFilePath(),
                                         QUuid::createUuid().toString(QUuid::Id128).left(8)));
    if (!partial.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return refusal(ErrorKind::Input,
                       Text::tr("The file cannot be written: %1.").arg(partial.errorString()));
    // A copy is as private as its library.
    partial.setPermissions(QFile::permissions(library) | QFile::WriteOwner);
    partial.close();
    auto cleanUp = qScopeGuard([&] { partial.remove(); });
    LW_CHECK(database->run("VACUUM INTO ?", {partial.fileName()}));
    LW_CHECK(flush(partial.fileName()));
    if (!partial.rename(target))
        return refusal(ErrorKind::System,
                       Text::tr("The file cannot be written: %1.").arg(partial.errorString()));
    cleanUp.dismiss();
    return {};
}

} // namespace lorewright
