#include "services/WatchedFolders.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/LinkedFile.h"
#include "services/Linking.h"

#include <QDir>

namespace lorewright {

namespace {

constexpr auto settingName = "watched_folders"_L1;

} // namespace

FileStamp FileStamp::of(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.size(), file.lastModified(), file.metadataChangeTime()}
                         : FileStamp();
}

WatchedFolders WatchedFolders::load(const Library &library)
{
    const Json stored = library.setting(settingName).and_then(json::parse).value_or(Json());
    return {json::toTextList(json::member(stored, "folders")).value_or(QStringList()),
            json::toTextList(json::member(stored, "declined")).value_or(QStringList())};
}

Result<> WatchedFolders::save(Library &library) const
{
    return library.setSetting(settingName, json::compact({{"folders", json::fromTextList(folders)},
                                                          {"declined", json::fromTextList(declined)}}));
}

Result<> WatchedFolders::watch(Library &library, const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return failure(aboutFile(folder, {ErrorKind::Input, tr("There is no such folder.")}));
    WatchedFolders watched = load(library);
    watched.folders.append(comparablePath(folder));
    watched.folders.removeDuplicates();
    return watched.save(library);
}

Result<> WatchedFolders::stopWatching(Library &library, const QString &folder)
{
    WatchedFolders watched = load(library);
    const QString path = watched.folders.contains(folder) ? folder : comparablePath(QDir::cleanPath(folder));
    if (watched.folders.removeAll(path) == 0)
        return failure(aboutFile(folder, {ErrorKind::NotFound, tr("This folder is not being watched.")}));
    watched.declined.removeIf([&](const QString &file) { return QFileInfo(file).path() == path; });
    return watched.save(library);
}

Result<> WatchedFolders::decline(Library &library, const QStringList &files)
{
    WatchedFolders watched = load(library);
    watched.declined += files;
    watched.declined.removeDuplicates();
    return watched.save(library);
}

Result<QStringList> OfferFinder::find(const Library &library)
{
    const WatchedFolders watched = WatchedFolders::load(library);
    QStringList offers;
    if (watched.folders.isEmpty())
        return offers;
    // A deleted book still counts, or deleting it would bring its file straight back as an offer.
    LW_TRY(const QStringList paths, library.links().paths());
    QSet<QString> linked;
    for (const QString &path : paths)
        linked.insert(comparablePath(path));

    for (const QString &folder : watched.folders) {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
            const QString path = file.filePath();
            if (watched.declined.contains(path) || linked.contains(comparablePath(path)))
                continue;
            auto &[stamp, isBook] = m_isBook[path];
            if (const FileStamp now = FileStamp::of(path); std::exchange(stamp, now) != now)
                isBook = readFile(path).and_then(linked_file::read).has_value();
            if (isBook)
                offers.append(path);
        }
    }
    return offers;
}

} // namespace lorewright
