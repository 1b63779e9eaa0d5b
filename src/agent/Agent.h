#pragma once

#include "agent/AgentSettings.h"
#include "agent/Phases.h"
#include "agent/StepOutcome.h"
#include "services/chat/ModelSettings.h"

#include <QCoreApplication>

class QRandomGenerator;

namespace lorewright {

class Library;
class LibrarySearch;

/// Carries out requests on one library. Whatever it writes is a proposal. Its calls block, and it belongs to
/// one thread.
class Agent
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Agent)

public:
    struct Outcome {
        QString goal;
        OrchestrationFinalization end;
        QList<StepOutcome> steps;
        int calls = 0;
        qint64 tokens = 0;
    };

    /// What its proposals are signed with. Libraries store it.
    static constexpr QLatin1StringView author{"Assistant"};

    Agent(Library &library, LibrarySearch &search, ModelSettings model, const AgentSettings &settings,
          AgentChannel &channel)
        : m_library(library)
        , m_search(search)
        , m_model(std::move(model))
        , m_settings(settings)
        , m_channel(channel)
    {}

    /// It always has a response, which the channel gets too.
    Outcome handleRequest(const QString &request, const Progress &progress = {});
    /// Chooses a goal by itself.
    Outcome pursueNextGoal(QRandomGenerator &dice, const Progress &progress = {});

private:
    class Run;

    Library &m_library;
    LibrarySearch &m_search;
    ModelSettings m_model;
    AgentSettings m_settings;
    AgentChannel &m_channel;
};

} // namespace lorewright
