#include "agent/AgentSettings.h"

#include <QSettings>

namespace lorewright {

namespace {

void visitStored(auto &settings, auto visit)
{
    visit("assistant/thorough", settings.isThorough);
    visit("assistant/maxIterations", settings.maxIterations);
    visit("assistant/minIterations", settings.minIterations);
    visit("assistant/steps", settings.mostSteps);
    visit("assistant/calls", settings.mostCalls);
    visit("assistant/drafts", settings.drafts);
}

} // namespace

AgentSettings AgentSettings::load(const QSettings &preferences)
{
    AgentSettings settings;
    visitStored(settings, [&]<class T>(const char *key, T &value) {
        value = preferences.value(key, value).template value<T>();
    });
    return settings;
}

void AgentSettings::save(QSettings &preferences) const
{
    visitStored(*this, [&](const char *key, const auto &value) { preferences.setValue(key, value); });
}

} // namespace lorewright
