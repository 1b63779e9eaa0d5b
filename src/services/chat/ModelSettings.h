#pragma once

#include "llm/chat/ChatClient.h"
#include "llm/chat/ModelCatalogue.h"

#include <QCoreApplication>

class QSettings;

namespace lorewright {

/// Which model this installation chats with, and how. The window and the command line share it.
struct ModelSettings {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ModelSettings)

public:
    static constexpr int usualContextSize = 8192;

    QString presetId = {};
    ServerConnection server = {}; ///< Its key is never stored with the rest; see KeyStore.
    int contextSize = 0;          ///< 0 asks the server.
    int replyTokens = 1024;
    Sampling sampling = {};
    bool strictRoles = false; ///< See Quirks.
    QString tokenizerPath = {};
    bool isLoreOn = true;

    /// With the key in LOREWRIGHT_API_KEY, if there is one.
    static ModelSettings load(const QSettings &preferences);
    void save(QSettings &preferences) const;

    bool isSetUp() const { return !server.baseUrl.trimmed().isEmpty(); }
    ServerPreset preset() const;
    /// Takes the preset's address and API.
    void adopt(const ServerPreset &preset);
    /// The model's name, or else the server's.
    QString name() const;

    Result<QList<ListedModel>> listModels(const Progress &progress = {}) const;
    /// 0 if the server does not say.
    int askContextSize(const Progress &progress = {}) const;
    /// Asks for a short reply and for JSON, and says what works.
    Result<QString> test(const Progress &progress = {}) const;

    bool operator==(const ModelSettings &) const = default;
};

} // namespace lorewright
