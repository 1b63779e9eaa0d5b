#pragma once

#include "agent/AgentSettings.h"
#include "agent/ModelCalls.h"
#include "agent/Phases.h"
#include "agent/ResourceContext.h"
#include "agent/StepOutcome.h"
#include "services/ToolRegistry.h"

#include <QCoreApplication>

namespace lorewright {

/// Decides the steps of one request, in four phases: discovery, refinement, decision and review.
class OrchestrationLoop
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::OrchestrationLoop)

public:
    using Action = decltype(ActionDecision::action);

    /// What every phase is told.
    struct Situation {
        QString request;
        QString history;
        QString entries;   ///< Of the lorebooks, as far as they bear on the request.
        QString goal = {}; ///< If it is empty, the first discovery is asked for one.
        QList<StepOutcome> completed = {};
        QStringList pending = {};
        QSet<QString> barred = {}; ///< Tools that are not offered, since the model has got stuck on them.
    };

    OrchestrationLoop(ModelCalls &model, ResourceContext &context, const ToolRegistry &tools,
                      const AgentSettings &settings)
        : m_model(model)
        , m_context(context)
        , m_tools(tools)
        , m_settings(settings)
    {}

    /// It may refine the goal.
    Result<Action> executionAdvance(Situation &situation);
    bool isExpanded(const QString &tool) const { return m_expanded.contains(tool); }
    void expand(const QStringList &tools);

private:
    Result<PromptValues> valuesFor(const Situation &situation, bool withSchemas);
    /// Phases 1 and 2. True if discovery is to run again.
    Result<bool> explore(Situation &situation, bool mayRepeat);
    Result<> refineContext(const Situation &situation, const QString &analysis);
    Result<ActionDecision> decide(const Situation &situation);
    Result<RefinementDecision> review(const Situation &situation, const ActionDecision &decision);
    Result<> load(const QStringList &searches, const QStringList &uris);
    QStringList collapsedNames() const;

    ModelCalls &m_model;
    ResourceContext &m_context;
    const ToolRegistry &m_tools;
    AgentSettings m_settings;
    QSet<QString> m_expanded;
    QStringList m_focus;
    bool m_contextFits = true;
};

} // namespace lorewright
