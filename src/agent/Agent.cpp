#include "agent/Agent.h"

#include "agent/GoalBuilder.h"
#include "agent/OrchestrationLoop.h"
#include "agent/StepRunner.h"
#include "agent/ToolLabel.h"
#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "storage/AssistantJournal.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

using Ending = OrchestrationFinalization::Status;

/// The cause is all that there is to say.
OrchestrationFinalization unfinished(const QString &cause, Ending status)
{
    return {cause, cause, status};
}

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
        , m_steps(m_toolContext, m_tools, m_loop, m_situation, agent.m_channel, agent.m_settings.mostSteps)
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
            end.response = u"%1\n%2\n\n%3"_s.arg(tr("The goal was: %1").arg(m_situation.request),
                                                 m_chosen.origin, end.response);

        setRight(end);
        if (end.status == Ending::Success)
            noteInBacklog({{}, m_chosen.items}, tr("Done by: %1").arg(m_situation.request),
                          m_proposing.madeSoFar());
        noteInBacklog({m_steps.leftForLater()}, tr("Left for later by: %1").arg(m_situation.request), {});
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
            m_agent.m_channel.tell(AgentChannel::Level::Warning, fine.error().message);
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

    /// Adds what was really written, since a model can claim a change that was refused or that failed.
    void setRight(OrchestrationFinalization &end) const
    {
        using enum StepOutcome::Status;
        QStringList lines;
        QString fault;
        for (const StepOutcome &step : m_situation.completed) {
            lines += step.progress.value(proposalsKey);
            if (step.status == Failed && m_steps.writes(step))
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
            LW_TRY(m_chosen, goals.choose(*dice));
            m_situation.request = m_situation.goal = m_chosen.goal;
        } else if (m_agent.m_settings.isThorough) {
            LW_TRY(m_situation.goal, goals.goalFor(m_situation.request, m_situation.history));
        }
        LW_TRY(const QStringList names, m_proposing.openBookNames());
        m_situation.entries =
            u"Open to you: "_s + (names.isEmpty() ? u"none"_s : names.mid(0, 30).join(u"; "));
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
            if (!m_steps.hasStepsLeft())
                return unfinished(tr("The limit of %Ln step(s) for one request was reached.", nullptr,
                                     m_agent.m_settings.mostSteps),
                                  Ending::Abandoned);
            if (!plan.isApproved && !m_agent.m_channel.confirm(questionAbout(plan)))
                return m_model.progress().isCancelled()
                           ? unfinished(tr("Stopped."), Ending::Cancelled)
                           : unfinished(tr("The assistant’s own review did not approve its next step, so "
                                           "that was not run. %1")
                                            .arg(plan.objection)
                                            .trimmed(),
                                        Ending::Abandoned);
            m_steps.run(plan);
        }
    }

    static QString questionAbout(const OrchestrationExecutionPlan &plan)
    {
        QStringList lines = {tr("The assistant’s own review did not approve its next step. Run it anyway?")};
        if (!plan.objection.isEmpty())
            lines.append(tr("The objection: %1").arg(plan.objection));
        lines.append(tr("The step: %1").arg(toolLabel(plan.tool)));
        const Properties arguments =
            PropertyValue::fromJson(json::parse(plan.params).value_or(Json())).fields();
        for (const auto &[name, value] : arguments.asKeyValueRange()) {
            if (!value.isBlank())
                lines.append(u"%1: %2"_s.arg(captionOf(name), value.readable()));
        }
        return lines.join(u'\n');
    }

    const Agent &m_agent;
    Proposing m_proposing;
    ModelCalls m_model;
    ResourceContext m_context;
    ToolContext m_toolContext;
    ToolRegistry m_tools;
    OrchestrationLoop m_loop;
    OrchestrationLoop::Situation m_situation;
    StepRunner m_steps;
    GoalBuilder::ChosenGoal m_chosen;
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
