#pragma once

#include "llm/Embedder.h"
#include "llm/ModelServer.h"
#include "search/LibrarySearch.h"

class QSettings;

namespace lorewright {

class MeaningMeter;

/// Which embedder this installation uses. The window and the command line share it.
struct EmbedderSettings {
    Q_DECLARE_TR_FUNCTIONS(lorewright::EmbedderSettings)

public:
    enum class Kind { None, BuiltIn, Server };
    enum class Use {
        Queries,    ///< Someone is waiting, so a server gets one short try.
        Background, ///< It leaves a core free.
        Indexing,
    };

    Kind kind = Kind::None;
    QString folder = {};          ///< Of a model that the user has chosen; empty for the downloaded one.
    ServerConnection server = {}; ///< Its key is never stored with the rest; see KeyStore.

    static EmbedderSettings load(const QSettings &preferences);
    void save(QSettings &preferences) const;

    /// "none", "built-in" or "server".
    QString kindName() const;
    QString modelFolder() const { return folder.isEmpty() ? downloadFolder() : folder; }
    static QString downloadFolder();
    static bool isDownloaded();
    /// Fetches the built-in model, unless it is there whole. A failure leaves what was there.
    static Result<> download(const Progress &progress);

    Result<std::unique_ptr<Embedder>> makeEmbedder(Use use) const;
    /// Embeds a text, and says what works.
    Result<QString> test(const Progress &progress = {}) const;
    /// By meaning too if there is an embedder.
    std::unique_ptr<LibrarySearch> makeSearch(const QString &libraryPath) const;

    std::unique_ptr<MeaningMeter> makeMeter(const QString &libraryPath = {}) const;

    bool operator==(const EmbedderSettings &) const = default;
};

} // namespace lorewright
