#include "agent/Agent.h"

#include "agent/GoalBuilder.h"
#include "agent/OrchestrationLoop.h"
#include "agent/Schemas.h"
#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "storage/AssistantJournal.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

using Ending = OrchestrationFinalization::Status;
using Level = AgentChannel::Level;

QString historyOf(const Library &library)
{
    constexpr qsizetype longest = 400;
    QStringList lines;
    for (const Exchange &exchange : library.assistant().exchanges(5).value_or(QList<Exchange>()))
        lines.append(u"Author: %1\nYou: %2"_s.arg(exchange.request.simplified().left(longest),
                                                  exchange.response.simplified().left(longest)));
    return lines.join(u'\n');
}

} // namespace

/// One request. Each starts with a fresh context.
class Agent::Run
{
public:
    Run(const Agent &agent, const Progress &progress)
        : m_agent(agent)
        , m_proposing(agent.m_library, author)
        , m_model(agent.m_library, agent.m_model, agent.m_channel, progress, agent.m_settings.mostCalls)
        , m_context(m_proposing, agent.m_search, progress)
        , m_toolContext{m_proposing, agent.m_search,          &m_model,
                        &m_context,  agent.m_settings.drafts, agent.m_settings.isThorough}
        , m_tools(allTools(m_toolContext))
        , m_loop(m_model, m_context, m_tools, agent.m_settings)
        , m_situation{.history = historyOf(agent.m_library)}
    {}

    /// With `dice`, it chooses its own goal.
    Outcome handle(const QString &request, QRandomGenerator *dice)
    {
        qint64 exchange = 0;
        warnUnless(m_agent.m_library.assistantJournal([&](AssistantJournal &journal) {
            return journal.startExchange({request, {}, u"unfinished"_s}).map([&](qint64 id) {
                exchange = id;
            });
        }));
        m_situation.request = request;
        const Result<OrchestrationFinalization> ended = prepare(dice).and_then([this] { return pursue(); });
        OrchestrationFinalization end = ended ? *ended : endingAfter(ended.error());
        if (dice && !m_situation.goal.isEmpty())
            end.response = tr("The goal was: %1").arg(m_situation.request) + u"\n\n"_s + end.response;

        setRight(end);
        if (end.status == Ending::Success)
            noteInBacklog({{}, m_chosenItems}, tr("Done by: %1").arg(m_situation.request),
                          m_proposing.madeSoFar());
        noteInBacklog({m_later}, tr("Left for later by: %1").arg(m_situation.request), {});
        warnUnless(m_agent.m_library.assistantJournal([&](AssistantJournal &journal) {
            return journal.finishExchange(exchange, end.response, end.statusId());
        }));
        m_agent.m_channel.output(end.response);
        return {m_situation.goal, end, m_situation.completed, m_model.status.calls, m_model.status.tokens};
    }

private:
    template<class T>
    void warnUnless(const Result<T> &fine) const
    {
        if (!fine)
            m_agent.m_channel.tell(Level::Warning, fine.error().message);
    }

    void noteInBacklog(const BacklogChange &change, const QString &reason, const QList<ProposalId> &needs)
    {
        ToolRuntime runtime = {m_agent.m_channel};
        warnUnless(
            m_proposing.proposeBacklog(change, reason, needs).and_then([&](const QList<Proposal> &made) {
                return m_toolContext.submit(made, runtime);
            }));
    }

    OrchestrationFinalization endingAfter(const Error &error) const
    {
        const Ending status = error.kind == ErrorKind::Cancelled                    ? Ending::Cancelled
                              : m_model.halt() && error.kind == ErrorKind::Conflict ? Ending::Abandoned
                                                                                    : Ending::Failed;
        return unfinished(error.message, status);
    }

    static OrchestrationFinalization unfinished(const QString &cause, Ending status)
    {
        return {cause, cause, status};
    }

    /// Adds what was really written, since a model can claim a change that was refused or that failed.
    void setRight(OrchestrationFinalization &end) const
    {
        using enum StepOutcome::Status;
        QStringList lines;
        QString fault;
        for (const StepOutcome &step : m_situation.completed) {
            lines += step.progress.value(proposalsKey);
            if (step.status == Failed && writes(step))
                fault = step.errorMessage;
        }
        const bool hasFailed = lines.isEmpty() && !fault.isEmpty();
        if (hasFailed && !m_model.halt())
            lines.append(tr("No change was proposed. %1").arg(fault));
        if (end.status == Ending::Success
            && (hasFailed || std::ranges::count(m_situation.completed, Skipped, &StepOutcome::status) > 0))
            end.status = Ending::Incomplete;
        if (!lines.isEmpty())
            end.response += u"\n\n"_s + lines.join(u'\n');
    }

    Result<> prepare(QRandomGenerator *dice)
    {
        GoalBuilder goals(m_model, m_proposing, m_context);
        if (dice) {
            LW_TRY(const GoalBuilder::ChosenGoal chosen, goals.choose(*dice));
            m_situation.request = m_situation.goal = chosen.goal;
            m_chosenItems = chosen.items;
        } else if (m_agent.m_settings.isThorough) {
            LW_TRY(m_situation.goal, goals.goalFor(m_situation.request, m_situation.history));
        }
        LW_TRY(const QList<BookSummary> books, m_proposing.openBooks());
        QStringList names;
        std::ranges::transform(books.mid(0, 30), std::back_inserter(names), &BookSummary::shownName);
        m_situation.entries = u"Open to you: "_s + (names.isEmpty() ? u"none"_s : names.join(u"; "));
        if (m_agent.m_settings.isThorough)
            return {};
        LW_CHECK(m_context.searchResources(m_situation.request));
        LW_TRY(const QString entries,
               searchEntries(m_toolContext, m_situation.request, {}, 3, m_model.progress()));
        m_situation.entries = QString(m_situation.entries + u'\n' + entries).trimmed();
        return {};
    }

    Result<OrchestrationFinalization> pursue()
    {
        for (;;) {
            LW_TRY(const OrchestrationLoop::Action action, m_loop.executionAdvance(m_situation));
            if (const auto *end = std::get_if<OrchestrationFinalization>(&action))
                return *end;
            const auto &plan = std::get<OrchestrationExecutionPlan>(action);
            if (!hasStepsLeft())
                return unfinished(tr("The limit of %Ln step(s) for one request was reached.", nullptr,
                                     m_agent.m_settings.mostSteps),
                                  Ending::Abandoned);
            const QString shown =
                u"%1 (%2). %3"_s
                    .arg(plan.tool,
                         PropertyValue::fromJson(json::parse(plan.params).value_or(Json())).readable(),
                         plan.objection)
                    .trimmed();
            if (!plan.isApproved
                && !m_agent.m_channel.confirm(
                    tr("The assistant’s own review did not approve this step. Run it anyway?\n%1")
                        .arg(shown)))
                return m_model.progress().isCancelled()
                           ? unfinished(tr("Stopped."), Ending::Cancelled)
                           : unfinished(tr("The assistant’s own review did not approve this step, so it was "
                                           "not run: %1")
                                            .arg(shown),
                                        Ending::Abandoned);
            m_situation.pending = plan.futureSteps;
            const StepOutcome outcome =
                runStep({0, plan.tool, plan.params, plan.reason}, refusalOf(plan), true);
            for (const TriggeredAction &triggered : outcome.triggeredActions)
                runTriggered(triggered);
        }
    }

    bool writes(const StepOutcome &step) const
    {
        const Result<const Tool *> tool = m_tools.find(step.action.tool);
        return tool && (*tool)->writes;
    }

    bool hasStepsLeft() const { return m_situation.completed.size() < m_agent.m_settings.mostSteps; }

    /// Why a plan is not even tried; empty if it is.
    QString refusalOf(const OrchestrationExecutionPlan &plan)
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

    StepOutcome runStep(StepDefinition step, const QString &refusal, bool mayTrigger)
    {
        m_model.status.step = step.stepId = int(m_situation.completed.size()) + 1;
        m_model.status.phase = step.tool;
        m_agent.m_channel.show(m_model.status);
        StepOutcome outcome = {step};
        ToolRuntime runtime = {m_agent.m_channel, m_model.progress(), mayTrigger};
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
            m_agent.m_channel.tell(
                result ? Level::Info : Level::Warning,
                tr("Step %1, %2: %3")
                    .arg(QString::number(step.stepId), step.tool, unicode::excerpt(said, 200)));
        return outcome;
    }

    void runTriggered(const TriggeredAction &action)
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
                     json::compact({{"operation_specification", json::fromText(action.content)}}),
                     action.reason},
                    {}, false);
            return;
        }
        using namespace schema;
        const Members members = {{"source_resource_uri", text()},
                                 {"target_resource_uri", text()},
                                 {"relation_description", text()}};
        const Result<Json> ends = m_toolContext.segments().and_then([&](const QString &segments) {
            return m_model.ask<Json>(u"relation-ends"_s,
                                     {{u"segments"_s, segments}, {u"content"_s, action.content}},
                                     object(members), [&](ObjectReader &answer, Json &into) {
                                         into["operation"] = "add";
                                         for (const auto &member : members) {
                                             answer.require(member.first);
                                             into[member.first] = answer.raw(member.first);
                                         }
                                     });
        });
        runStep(
            {0, u"resource_relation_write"_s, json::compact(ends.value_or(Json::object())), action.reason},
            ends ? QString() : ends.error().message, false);
    }

    const Agent &m_agent;
    Proposing m_proposing;
    ModelCalls m_model;
    ResourceContext m_context;
    ToolContext m_toolContext;
    ToolRegistry m_tools;
    OrchestrationLoop m_loop;
    OrchestrationLoop::Situation m_situation;
    QList<BacklogItem> m_later;
    QList<BacklogItem> m_chosenItems;
};

Agent::Outcome Agent::handleRequest(const QString &request, const Progress &progress)
{
    return Run(*this, progress).handle(request, nullptr);
}

Agent::Outcome Agent::pursueNextGoal(QRandomGenerator &dice, const Progress &progress)
{
    return Run(*this, progress).handle(tr("Choose what to do next."), &dice);
}

} // namespace lorewright
