#pragma once

#include "llm/chat/ServerPreset.h"

namespace lorewright {

struct ListedModel {
    QString id;
    int contextSize = 0; ///< 0 if the server does not say.
};

/// Chat and embedding models alike, by name. A list does not prove that the key is right.
Result<QList<ListedModel>> listModels(ModelServer &server, const Progress &progress = {});
/// Of the connection's model; 0 if the server does not say.
int askContextSize(ModelServer &server, const ServerPreset &preset, const Progress &progress = {});

} // namespace lorewright
