#include "agent/OrchestrationLoop.h"

#include "core/Json.h"
#include "core/Literals.h"

#include <ranges>

namespace lorewright {

namespace {

/// The newest steps get the most room.
QString describe(const QList<StepOutcome> &steps, qsizetype characters)
{
    QStringList lines;
    for (const StepOutcome &step : std::views::reverse(steps)) {
        const qsizetype share = std::max<qsizetype>(characters / 2, 120);
        const auto cut = [](const QString &text, qsizetype most) {
            return text.size() > most ? text.left(most) + u"…"_s : text;
        };
        lines.prepend(u"%1. %2 %3: %4. %5"_s.arg(QString::number(step.action.stepId), step.action.tool,
                                                 cut(QString::fromUtf8(step.action.parameters), 200),
                                                 step.statusId(), cut(step.text(), share)));
        characters -= lines.first().size();
    }
    return lines.join(u'\n');
}

QString describe(const Tool &tool, bool withSchema)
{
    QString line = u"- %1: %2"_s.arg(tool.name, tool.description);
    if (!withSchema)
        return line;
    Json parameters = json::member(tool.schema(), "properties");
    return QStringList{
        line, tool.prerequisites, tool.outputDescription, u"Params:"_s,
        QString::fromUtf8(json::compact(parameters)).remove(uR"(,"additionalProperties":false)"_s)}
        .join(u' ')
        .simplified();
}

} // namespace

void OrchestrationLoop::expand(const QStringList &tools)
{
    m_expanded.unite({tools.begin(), tools.end()});
}

QStringList OrchestrationLoop::collapsedNames() const
{
    QStringList names;
    for (const Tool &tool : m_tools.tools()) {
        if (!isExpanded(tool.name))
            names.append(tool.name);
    }
    return names;
}

Result<PromptValues> OrchestrationLoop::valuesFor(const Situation &situation, bool withSchemas)
{
    constexpr qint64 mostContextTokens = 12'000;
    const qint64 share = std::min(m_model.room() * 2 / 5, mostContextTokens);
    LW_TRY(const ResourceContext::Rendered context, m_context.render(share));
    m_contextFits = context.fits;
    m_model.status.context = context.uris;
    m_model.status.goal = situation.goal;

    // All phases start alike, so a local server reads that part only once.
    PromptValues values = m_model.common;
    values.insert({{u"request"_s, situation.request},
                   {u"history"_s, situation.history},
                   {u"goal"_s, situation.goal},
                   {u"segments"_s, context.text},
                   {u"entries"_s, situation.entries},
                   {u"steps"_s, describe(situation.completed, 2 * share)},
                   {u"pending"_s, situation.pending.join(u"; ")}});
    QStringList expanded;
    QStringList collapsed;
    for (const Tool &tool : m_tools.tools()) {
        if (!situation.barred.contains(tool.name))
            (isExpanded(tool.name) ? expanded : collapsed)
                .append(describe(tool, withSchemas && isExpanded(tool.name)));
    }
    return PromptValues{{u"situation"_s, promptFrom(u"situation"_s, values)},
                        {u"expanded"_s, expanded.join(u'\n')},
                        {u"collapsed"_s, collapsed.join(u'\n')}};
}

Result<> OrchestrationLoop::load(const QStringList &searches, const QStringList &uris)
{
    for (const QString &uri : uris)
        m_context.queryResource(uri);
    for (const QString &query : searches)
        LW_CHECK(m_context.searchResources(query));
    return {};
}

Result<bool> OrchestrationLoop::explore(Situation &situation, bool mayRepeat)
{
    const bool asksForGoal = situation.goal.isEmpty();
    LW_TRY(PromptValues values, valuesFor(situation, false));
    values.insert({{u"searches"_s, m_context.searches().join(u"; ")},
                   {u"missing"_s, m_context.missing().join(u", ")},
                   {u"focus"_s, std::exchange(m_focus, {}).join(u"; ")},
                   {u"goal_member"_s,
                    asksForGoal ? uR"("goal": what the author wants, in one sentence, )"_s : QString()}});
    LW_TRY(const DiscoveryPlan plan,
           m_model.ask<DiscoveryPlan>(u"discovery"_s, values,
                                      DiscoveryPlan::schema(collapsedNames(), asksForGoal),
                                      DiscoveryPlan::read));
    if (asksForGoal)
        situation.goal = plan.goal.trimmed().isEmpty() ? situation.request : plan.goal.trimmed();
    expand(plan.expandTools);
    // Small models mix up the bible and the lorebooks, and do better with both in sight.
    if (const QStringList writers = {u"resource_write"_s, u"entry_write"_s};
        !m_settings.isThorough
        && std::ranges::any_of(writers, [this](const QString &tool) { return isExpanded(tool); }))
        expand(writers);
    LW_CHECK(load(plan.searchQueries, plan.queryResources));
    if (!plan.needsRefinement() || !mayRepeat)
        return false;

    // The shortcut: with all that was asked for in view, the review can still send it back for more.
    if (!m_settings.isThorough) {
        LW_CHECK(valuesFor(situation, false));
        if (m_contextFits)
            return false;
    }
    LW_CHECK(refineContext(situation, plan.analysis));
    return m_settings.isThorough;
}

Result<> OrchestrationLoop::refineContext(const Situation &situation, const QString &analysis)
{
    LW_TRY(PromptValues values, valuesFor(situation, false));
    values.insert(u"analysis"_s, analysis);
    LW_TRY(
        const RefinementPlan plan,
        m_model.ask<RefinementPlan>(u"refinement"_s, values, RefinementPlan::schema(), RefinementPlan::read));
    for (const QString &uri : plan.excludeResources)
        m_context.excludeResource(uri);
    for (const auto &[uri, property] : plan.excludeProperties)
        m_context.excludeProperty(uri, property);
    for (const QString &tool : plan.collapseTools)
        m_expanded.remove(tool);
    m_context.sortResources(plan.sortedSegments);
    return {};
}

Result<ActionDecision> OrchestrationLoop::decide(const Situation &situation)
{
    LW_TRY(PromptValues values, valuesFor(situation, true));
    values.insert(u"missing"_s, m_context.missing().join(u", "));
    if (m_settings.isThorough)
        values.insert(
            {{u"verification"_s,
              uR"("context_verification": {"prerequisites_met": [text], "parameter_mapping": [where each parameter comes from]}, )"_s},
             {u"reasoning"_s, uR"("reasoning", "confidence": "high" | "medium" | "low", )"_s},
             {u"evidence"_s, uR"(, "evidence": [uri], "gaps": [text])"_s}});
    QList<Tool> offered = m_tools.tools();
    offered.removeIf(
        [&](const Tool &tool) { return !isExpanded(tool.name) || situation.barred.contains(tool.name); });
    return m_model.ask<ActionDecision>(
        u"decision"_s, values, ActionDecision::schema(offered, m_settings.isThorough), ActionDecision::read);
}

Result<RefinementDecision> OrchestrationLoop::review(const Situation &situation,
                                                     const ActionDecision &decision)
{
    LW_TRY(PromptValues values, valuesFor(situation, true));
    values.insert(u"decision"_s, decision.describe());
    if (!m_settings.isThorough)
        values.insert(u"collapsed"_s, collapsedNames().join(u", "));
    else
        values.insert(
            u"issues"_s,
            uR"(, "discovered_issues": [{"type": "missing_prerequisite" | "context_gap" | "wrong_tool" | "parameter_dependency", "description"}], "alternative_approaches": [text])"_s);
    return m_model.ask<RefinementDecision>(
        u"review"_s, values, RefinementDecision::schema(collapsedNames(), m_settings.isThorough),
        RefinementDecision::read);
}

Result<OrchestrationLoop::Action> OrchestrationLoop::executionAdvance(Situation &situation)
{
    Action last = OrchestrationFinalization{
        {},
        tr("Nothing was decided within the limit of %Ln iteration(s).", nullptr, m_settings.maxIterations),
        OrchestrationFinalization::Status::Abandoned};
    for (int n = 0; n < m_settings.maxIterations;) {
        ++n;
        LW_TRY(const bool exploresAgain, explore(situation, n < m_settings.maxIterations));
        if (exploresAgain)
            continue;
        LW_TRY(const ActionDecision decision, decide(situation));
        LW_TRY(const RefinementDecision verdict, review(situation, decision));
        last = decision.action;
        auto *plan = std::get_if<OrchestrationExecutionPlan>(&last);
        if (verdict.approves && (!plan || n >= m_settings.minIterations))
            return last;
        if (verdict.approves)
            continue;

        if (plan) {
            plan->isApproved = false;
            plan->objection = verdict.criticism;
        } else {
            auto &end = std::get<OrchestrationFinalization>(last);
            end.response += u"\n\n"_s + tr("The assistant’s own review did not approve this answer.");
            end.status = OrchestrationFinalization::Status::Incomplete;
        }
        if (!verdict.refinedGoal.trimmed().isEmpty())
            situation.goal = verdict.refinedGoal.trimmed();
        m_focus = verdict.focusAreas;
        if (!verdict.criticism.isEmpty())
            m_focus.append(verdict.criticism);
        expand(verdict.toolsToExpand);
        LW_CHECK(load(verdict.searchTerms, verdict.resourcePaths));
    }
    return last;
}

} // namespace lorewright
