#include "agent/StepRunner.h"

#include "agent/Agent.h"
#include "agent/Schemas.h"
#include "agent/ToolLabel.h"
#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/Unicode.h"

namespace lorewright {

StepRunner::StepRunner(const ToolContext &context, const ToolRegistry &tools, OrchestrationLoop &loop,
                       OrchestrationLoop::Situation &situation, AgentChannel &channel, int mostSteps)
    : m_toolContext(context)
    , m_model(*context.model)
    , m_tools(tools)
    , m_loop(loop)
    , m_situation(situation)
    , m_channel(channel)
    , m_mostSteps(mostSteps)
{}

void StepRunner::run(const OrchestrationExecutionPlan &plan)
{
    m_situation.pending = plan.futureSteps;
    const StepOutcome outcome = runStep({0, plan.tool, plan.params, plan.reason}, refusalOf(plan), true);
    for (const TriggeredAction &triggered : outcome.triggeredActions)
        runTriggered(triggered);
}

bool StepRunner::writes(const StepOutcome &step) const
{
    const Result<const Tool *> tool = m_tools.find(step.action.tool);
    return tool && (*tool)->writes;
}

QString StepRunner::refusalOf(const OrchestrationExecutionPlan &plan)
{
    if (m_tools.find(plan.tool) && !m_loop.isExpanded(plan.tool)) {
        m_loop.expand({plan.tool});
        return u"That tool had not been asked for. It is ready now."_s;
    }
    const QList<StepOutcome> &done = m_situation.completed;
    const auto same = std::find_if(done.rbegin(), done.rend(), [&](const StepOutcome &step) {
        return step.action.tool == plan.tool && step.action.parameters == plan.params
               && step.status != StepOutcome::Status::Failed;
    });
    // A read may be repeated after a write.
    const auto wrote = [this](const StepOutcome &step) {
        return step.status == StepOutcome::Status::Success && writes(step);
    };
    if (same == done.rend() || (!writes(*same) && std::any_of(done.rbegin(), same, wrote)))
        return {};
    m_situation.barred.insert(plan.tool);
    return u"That was step %1 already. Finalize, or do something else."_s.arg(same->action.stepId);
}

StepOutcome StepRunner::runStep(StepDefinition step, const QString &refusal, bool mayTrigger)
{
    m_model.status.step = step.stepId = int(m_situation.completed.size()) + 1;
    m_model.status.phase = step.tool;
    m_channel.show(m_model.status);
    StepOutcome outcome = {step};
    ToolRuntime runtime = {m_channel, m_model.progress(), mayTrigger};
    const Result<QString> result =
        refusal.isEmpty() ? m_tools.find(step.tool).and_then([&](const Tool *tool) {
            return tool->call(json::parse(step.parameters).value_or(Json()), runtime);
        })
                          : failure(ErrorKind::Input, refusal);
    if (result)
        outcome.results = {*result};
    else
        outcome.errorMessage = result.error().message;
    outcome.status = !result              ? StepOutcome::Status::Failed
                     : runtime.wasRefused ? StepOutcome::Status::Skipped
                                          : StepOutcome::Status::Success;
    outcome.completedAt = QDateTime::currentDateTimeUtc();
    outcome.triggeredActions = runtime.triggeredActions;
    outcome.backlogItems = runtime.backlogItems;
    outcome.progress = runtime.progress;
    m_later += runtime.backlogItems;
    m_situation.completed.append(outcome);
    if (result)
        m_situation.barred.clear();
    const QString said = result && writes(outcome) && runtime.progress.contains(proposalsKey)
                             ? runtime.progress[proposalsKey].join(u"; ")
                             : outcome.text();
    if (result || !m_model.halt())
        m_channel.tell(
            result ? AgentChannel::Level::Info : AgentChannel::Level::Warning,
            Agent::tr("Step %1, %2: %3")
                .arg(QString::number(step.stepId), toolLabel(step.tool), unicode::excerpt(said, 200)));
    return outcome;
}

void StepRunner::runTriggered(const TriggeredAction &action)
{
    // What the limits leave no room for is not dropped.
    if (!hasStepsLeft() || m_model.halt() || m_model.isAtLimit()) {
        m_later.append({action.content,
                        BacklogItem::normalPriority,
                        u"continuity_check"_s,
                        {{u"rationale"_s, action.reason}}});
        return;
    }
    if (action.kind == TriggeredAction::Kind::Perspective) {
        runStep({0, u"resource_write"_s,
                 json::compact({{"operation_specification", json::fromText(action.content)}}), action.reason},
                {}, false);
        return;
    }
    using namespace schema;
    const Members members = {
        {"source_resource_uri", text()}, {"target_resource_uri", text()}, {"relation_description", text()}};
    const Result<Json> ends = m_toolContext.segments().and_then([&](const QString &segments) {
        return m_model.ask<Json>(u"relation-ends"_s,
                                 {{u"segments"_s, segments}, {u"content"_s, action.content}}, object(members),
                                 [&](ObjectReader &answer, Json &into) {
                                     into["operation"] = "add";
                                     for (const auto &member : members) {
                                         answer.require(member.first);
                                         into[member.first] = answer.raw(member.first);
                                     }
                                 });
    });
    runStep({0, u"resource_relation_write"_s, json::compact(ends.value_or(Json::object())), action.reason},
            ends ? QString() : ends.error().message, false);
}

} // namespace lorewright
