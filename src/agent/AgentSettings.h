#pragma once

class QSettings;

namespace lorewright {

struct AgentSettings {
    bool isThorough = false; ///< All four phases in full, with no shortcuts.
    int maxIterations = 5;   ///< Of discovery, before one step.
    int minIterations = 0;
    int mostSteps = 8; ///< These two are for one request.
    int mostCalls = 60;
    int drafts = 1; ///< With more, the author picks.

    static AgentSettings load(const QSettings &preferences);
    void save(QSettings &preferences) const;

    bool operator==(const AgentSettings &) const = default;
};

} // namespace lorewright
