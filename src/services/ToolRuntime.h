#pragma once

#include "bible/ProjectNotes.h"
#include "core/Progress.h"
#include "services/AgentChannel.h"

namespace lorewright {

/// A knock-on change that a write calls for.
struct TriggeredAction {
    enum class Kind { Perspective, Relation };

    Kind kind = Kind::Perspective;
    QString reason;
    QString content;
};

/// What a tool may use during one call. It forwards to the channel, and collects the rest for the call's
/// outcome.
struct ToolRuntime {
    AgentChannel &channel;
    Progress work = {};
    bool mayTrigger = true; ///< False in an action that was itself triggered.

    QMap<QString, QStringList> progress = {};
    QList<TriggeredAction> triggeredActions = {};
    QList<BacklogItem> backlogItems = {};
    bool wasRefused = false; ///< The author rejected all that the call proposed.

    void message(const QString &text) const { channel.tell(AgentChannel::Level::Info, text); }
    void warning(const QString &text) const { channel.tell(AgentChannel::Level::Warning, text); }
};

} // namespace lorewright
