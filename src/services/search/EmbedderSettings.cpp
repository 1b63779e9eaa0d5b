#include "services/search/EmbedderSettings.h"

#include "core/Files.h"
#include "llm/LocalEmbedder.h"
#include "llm/ServerEmbedder.h"
#include "search/vectors/MeaningMeter.h"
#include "services/chat/KeyStore.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

constexpr auto kindKey = "embedder/kind";
constexpr auto folderKey = "embedder/folder";
constexpr auto baseUrlKey = "embedder/baseUrl";
constexpr auto modelKey = "embedder/model";
constexpr std::array kindNames = {"none"_L1, "built-in"_L1, "server"_L1};

QString pathOf(const RemoteFile &file)
{
    return QDir(EmbedderSettings::downloadFolder()).filePath(file.url.fileName());
}

} // namespace

EmbedderSettings EmbedderSettings::load(const QSettings &preferences)
{
    const QString stored = preferences.value(kindKey).toString();
    const auto name = std::find(kindNames.begin(), kindNames.end(), stored);
    return {name == kindNames.end() ? Kind::None : Kind(name - kindNames.begin()),
            preferences.value(folderKey).toString(),
            {preferences.value(baseUrlKey).toString(), preferences.value(modelKey).toString(),
             KeyStore::keyInEnvironment()}};
}

void EmbedderSettings::save(QSettings &preferences) const
{
    preferences.setValue(kindKey, kindName());
    preferences.setValue(folderKey, folder);
    preferences.setValue(baseUrlKey, server.baseUrl);
    preferences.setValue(modelKey, server.model);
}

QString EmbedderSettings::kindName() const
{
    return kindNames[size_t(kind)];
}

QString EmbedderSettings::downloadFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/Lorewright/models/"_s
           + LocalEmbedder::builtInName;
}

bool EmbedderSettings::isDownloaded()
{
    return std::ranges::all_of(LocalEmbedder::builtInFiles(), [](const RemoteFile &file) {
        return QFileInfo(pathOf(file)).size() == file.size;
    });
}

Result<> EmbedderSettings::download(const Progress &progress)
{
    QList<RemoteFile> files = LocalEmbedder::builtInFiles();
    files.removeIf([](const RemoteFile &file) {
        return QCryptographicHash::hash(readFile(pathOf(file)).value_or(QByteArray()),
                                        QCryptographicHash::Sha256)
                   .toHex()
               == file.sha256;
    });
    LW_TRY(const QList<QByteArray> contents, lorewright::download(files, progress));
    QDir().mkpath(downloadFolder());
    for (qsizetype at = 0; at < files.size(); ++at)
        LW_CHECK(writeFile(pathOf(files[at]), contents[at]));
    return {};
}

Result<std::unique_ptr<Embedder>> EmbedderSettings::makeEmbedder(Use use) const
{
    if (kind == Kind::Server)
        return std::make_unique<ServerEmbedder>(server, use == Use::Queries
                                                            ? ModelServer::Patience{0, 20s, 0s}
                                                            : ModelServer::Patience{.silence = 2min});
    if (kind == Kind::None)
        return failure(ErrorKind::Input, tr("Search by meaning is not set up."));
    if (folder.isEmpty() && !isDownloaded())
        return failure(ErrorKind::Input, tr("The built-in model has not been downloaded."));
    const int threads = std::max(1, QThread::idealThreadCount() - int(use == Use::Background));
    return LocalEmbedder::load(modelFolder(), threads);
}

Result<QString> EmbedderSettings::test(const Progress &progress) const
{
    LW_TRY(const auto embedder, makeEmbedder(Use::Queries));
    LW_TRY(const std::vector<Embedding> vectors, embedder->embed(ModelSignature::texts().first(1), progress));
    return tr("“%1” works. Its vectors have %Ln dimension(s).", nullptr, int(vectors.front().size()))
        .arg(embedder->name());
}

std::unique_ptr<LibrarySearch> EmbedderSettings::makeSearch(const QString &libraryPath) const
{
    if (kind == Kind::None)
        return std::make_unique<LibrarySearch>();
    return std::make_unique<LibrarySearch>(
        [settings = *this, libraryPath]() -> Result<std::unique_ptr<MeaningSearch>> {
            LW_TRY(auto embedder, settings.makeEmbedder(Use::Queries));
            LW_TRY(auto cache, VectorCache::open(VectorCache::pathFor(libraryPath)));
            return std::make_unique<MeaningSearch>(std::move(embedder), std::move(cache));
        });
}

std::unique_ptr<MeaningMeter> EmbedderSettings::makeMeter(const QString &libraryPath) const
{
    return std::make_unique<MeaningMeter>([settings = *this] { return settings.makeEmbedder(Use::Queries); },
                                          libraryPath);
}

} // namespace lorewright
