#pragma once

#include "llm/chat/Dialect.h"

#include <QCoreApplication>

#include <span>

namespace lorewright {

/// What is known about one kind of server.
struct ServerPreset {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ServerPreset)

public:
    QLatin1StringView id; ///< Preferences store it, so it never changes.
    QString label;
    QLatin1StringView baseUrl;
    ModelApi api = ModelApi::OpenAi;
    bool needsKey = false;
    Quirks quirks = {};
    /// Where it tells the size of its context, beside its "/v1"; empty if only its list of models can.
    QLatin1StringView contextPath = {};
    QLatin1StringView abortPath = {}; ///< For one that writes on after the connection is closed.

    static QList<ServerPreset> all();
    static std::optional<ServerPreset> find(const QString &id);
    /// Any OpenAI-compatible server.
    static ServerPreset custom();
};

} // namespace lorewright
