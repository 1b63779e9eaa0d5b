#include "cli/BackupVerbs.h"

#include "core/Json.h"
#include "storage/Backups.h"
#include "storage/LibraryCheck.h"
#include "storage/LibraryFile.h"

#include <QDir>
#include <QLocale>

namespace lorewright {

Verb::Declaration CheckVerb::declare() const
{
    return {u"check"_s, {}, tr("Read all of the library, and say whether it is damaged.")};
}

Result<ExitCode> CheckVerb::run(Invocation &call) const
{
    LW_TRY(const QString path, call.libraryPath());
    LW_TRY(const QStringList problems, checkLibrary(path));
    if (call.wantsJson())
        call.print({{"ok", problems.isEmpty()}, {"problems", json::fromTextList(problems)}});
    else
        call.print(problems.isEmpty() ? tr("The library is sound.") : problems.join(u'\n'));
    if (problems.isEmpty())
        return ExitCode::Done;
    call.note(tr("The verb “backups” lists the copies that “restore” can bring back."));
    return ExitCode::FoundNothing;
}

Verb::Declaration BackupVerb::declare() const
{
    return {u"backup"_s, u"[OUT]"_s, tr("Copy the library to a new file, or else among its backups."), 0, 1};
}

Result<ExitCode> BackupVerb::run(Invocation &call) const
{
    LW_TRY(const QString path, call.libraryPath());
    QString target = call.arguments().value(0);
    if (call.arguments().isEmpty()) {
        LW_TRY(const Backup backup, Backups(path).take(Backup::Kind::Manual));
        target = backup.path;
    } else if (target.isEmpty()) {
        return failure(ErrorKind::Input, tr("The backup needs the name of a file."));
    } else {
        LW_CHECK(copyLibrary(path, target));
    }
    if (call.wantsJson())
        call.print({{"path", json::fromText(QFileInfo(target).absoluteFilePath())},
                    {"bytes", QFileInfo(target).size()}});
    else
        call.print(tr("Copied the library to %1.").arg(QDir::toNativeSeparators(target)));
    return ExitCode::Done;
}

Verb::Declaration BackupListVerb::declare() const
{
    return {u"backups"_s, {}, tr("List the backups of the library, the newest first.")};
}

Result<ExitCode> BackupListVerb::run(Invocation &call) const
{
    LW_TRY(const QString path, call.libraryPath());
    const QList<Backup> backups = Backups(path).list();
    Json list = Json::array();
    for (const Backup &backup : backups) {
        list.push_back({{"path", json::fromText(backup.path)},
                        {"kind", backup.kindId().latin1()},
                        {"time", json::fromText(backup.time.toString(Qt::ISODate))},
                        {"bytes", backup.bytes}});
        if (!call.wantsJson())
            call.print(u"%1  %2, %3  %4"_s.arg(
                backup.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), backup.kindLabel(),
                QLocale().formattedDataSize(backup.bytes, 1), QDir::toNativeSeparators(backup.path)));
    }
    if (call.wantsJson())
        call.print(list);
    else if (backups.isEmpty())
        call.note(tr("The library has no backups yet."));
    return ExitCode::Done;
}

Verb::Declaration RestoreVerb::declare() const
{
    return {u"restore"_s, u"FILE"_s,
            tr("Put a backup in the library’s place, and keep the library as a backup."), 1, 1};
}

Result<ExitCode> RestoreVerb::run(Invocation &call) const
{
    LW_TRY(const QString path, call.libraryPath());
    const QString source = call.arguments().first();
    LW_CHECK(Backups(path).restore(source));
    if (call.wantsJson())
        call.print({{"library", json::fromText(QFileInfo(path).absoluteFilePath())},
                    {"from", json::fromText(QFileInfo(source).absoluteFilePath())}});
    else
        call.print(tr("Restored the library from %1.").arg(QDir::toNativeSeparators(source)));
    return ExitCode::Done;
}

} // namespace lorewright
