#pragma once

#include "agent/OrchestrationLoop.h"

namespace lorewright {

struct ToolContext;

/// Runs the steps of one request, with what they trigger, and adds their outcomes to the situation.
class StepRunner
{
public:
    StepRunner(const ToolContext &context, const ToolRegistry &tools, OrchestrationLoop &loop,
               OrchestrationLoop::Situation &situation, AgentChannel &channel, int mostSteps);

    void run(const OrchestrationExecutionPlan &plan);
    bool hasStepsLeft() const { return m_situation.completed.size() < m_mostSteps; }
    bool writes(const StepOutcome &step) const;
    /// What the steps have put off, for the backlog.
    const QList<BacklogItem> &leftForLater() const { return m_later; }

private:
    /// Why a plan is not even tried; empty if it is.
    QString refusalOf(const OrchestrationExecutionPlan &plan);
    StepOutcome runStep(StepDefinition step, const QString &refusal, bool mayTrigger);
    void runTriggered(const TriggeredAction &action);

    const ToolContext &m_toolContext;
    ModelCalls &m_model;
    const ToolRegistry &m_tools;
    OrchestrationLoop &m_loop;
    OrchestrationLoop::Situation &m_situation;
    AgentChannel &m_channel;
    int m_mostSteps;
    QList<BacklogItem> m_later;
};

} // namespace lorewright
