#include "agent/Phases.h"

#include "agent/Schemas.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "core/ObjectReader.h"

namespace lorewright {

namespace {

using namespace schema;

constexpr auto statusNames =
    std::to_array<std::string_view>({"success", "failed", "incomplete", "abandoned", "cancelled"});

/// Without blanks and repeats, and no longer than any phase has use for.
void readList(ObjectReader &object, std::string_view name, QStringList &into)
{
    constexpr qsizetype most = 20;
    object.read(name, into);
    into.removeIf([](const QString &item) { return item.trimmed().isEmpty(); });
    into.removeDuplicates();
    into = into.mid(0, most);
}

/// Whether a required member has the second of its two values.
bool isSecond(ObjectReader &object, std::string_view name, std::string_view first, std::string_view second)
{
    int index = 0;
    object.require(name);
    object.read(name, index, std::array{first, second});
    return index == 1;
}

} // namespace

Json DiscoveryPlan::schema(const QStringList &collapsedTools, bool withGoal)
{
    Members members = {{"discovery_analysis", text()},
                       {"search_queries", list(text(), 3)},
                       {"query_resources", list(text(), 5)},
                       {"expand_tools", list(choice(collapsedTools), 4)}};
    if (withGoal)
        members.emplace(members.begin(), "goal", text());
    return object(members);
}

void DiscoveryPlan::read(ObjectReader &object, DiscoveryPlan &into)
{
    object.read("goal", into.goal);
    object.read("discovery_analysis", into.analysis);
    readList(object, "search_queries", into.searchQueries);
    readList(object, "query_resources", into.queryResources);
    readList(object, "expand_tools", into.expandTools);
}

Json RefinementPlan::schema()
{
    return object({{"relevance_analysis", text()},
                   {"exclude_resources", list(text(), 12)},
                   {"exclude_properties", list(object({{"uri", text()}, {"property", text()}}), 12)},
                   {"collapse_tools", list(text(), 6)},
                   {"sorted_segments", list(text(), 12)}});
}

void RefinementPlan::read(ObjectReader &object, RefinementPlan &into)
{
    readList(object, "exclude_resources", into.excludeResources);
    readList(object, "collapse_tools", into.collapseTools);
    readList(object, "sorted_segments", into.sortedSegments);
    for (ObjectReader &item : object.objects("exclude_properties")) {
        auto &[uri, property] = into.excludeProperties.emplace_back();
        item.read("uri", uri);
        item.read("property", property);
    }
}

QString OrchestrationFinalization::statusId() const
{
    return QString::fromUtf8(statusNames[size_t(status)]);
}

Json ActionDecision::schema(const QList<Tool> &expandedTools, bool isThorough)
{
    // Each alternative is whole, so a model that is held to it cannot decide one thing and fill in another.
    Json actions = Json::array();
    for (const Tool &tool : expandedTools) {
        Members execution = {{"tool", choice({tool.name})}, {"params", tool.schema()}};
        if (isThorough)
            execution.insert(execution.end(), {{"reasoning", text()},
                                               {"confidence", choice({u"high"_s, u"medium"_s, u"low"_s})}});
        execution.emplace_back("future_steps", list(text(), 4));
        actions.push_back(object({{"decision", choice({u"execute"_s})}, {"execution", object(execution)}}));
    }
    Members finalization = {{"response", text()},
                            {"status", choice({u"success"_s, u"failed"_s, u"incomplete"_s})}};
    if (isThorough)
        finalization.insert(finalization.end(), {{"evidence", list(text(), 4)}, {"gaps", list(text(), 3)}});
    actions.push_back(
        object({{"decision", choice({u"finalize"_s})}, {"finalization", object(finalization)}}));

    Members members = {{"situation_analysis", text()}, {"action", {{"anyOf", actions}}}};
    if (isThorough)
        members.emplace(
            members.begin() + 1, "context_verification",
            object({{"prerequisites_met", list(text(), 5)}, {"parameter_mapping", list(text(), 5)}}));
    return object(members);
}

void ActionDecision::read(ObjectReader &object, ActionDecision &into)
{
    QString analysis;
    object.read("situation_analysis", analysis);
    ObjectReader action = object.has("action") ? object.object("action") : object;
    if (isSecond(action, "decision", "execute", "finalize")) {
        action.require("finalization");
        ObjectReader part = action.object("finalization");
        OrchestrationFinalization end = {analysis};
        part.require("status");
        part.read("status", end.status, std::span(statusNames).first(3));
        part.read("response", end.response);
        if (end.response.trimmed().isEmpty())
            part.fail("response", u"must have the answer to the author"_s);
        into.action = end;
        return;
    }
    action.require("execution");
    ObjectReader part = action.object("execution");
    OrchestrationExecutionPlan plan = {analysis};
    part.require("tool");
    part.read("tool", plan.tool);
    part.read("reasoning", plan.reason);
    readList(part, "future_steps", plan.futureSteps);
    plan.params = part.has("params") ? json::compact(part.raw("params")) : "{}";
    into.action = plan;
}

QString ActionDecision::describe() const
{
    if (const auto *plan = std::get_if<OrchestrationExecutionPlan>(&action))
        return u"Execute %1 with %2"_s.arg(plan->tool, QString::fromUtf8(plan->params));
    const auto &end = std::get<OrchestrationFinalization>(action);
    return u"Finalize as %1, with the response: %2"_s.arg(end.statusId(), end.response);
}

Json RefinementDecision::schema(const QStringList &collapsedTools, bool isThorough)
{
    Members analysis = {{"decision_quality", text()}};
    if (isThorough) {
        const Json type =
            choice({u"missing_prerequisite"_s, u"context_gap"_s, u"wrong_tool"_s, u"parameter_dependency"_s});
        analysis.emplace_back("discovered_issues",
                              list(object({{"type", type}, {"description", text()}}), 4));
        analysis.emplace_back("alternative_approaches", list(text(), 3));
    }
    const Json hints = object({{"search_terms", list(text(), 3)},
                               {"resource_paths", list(text(), 5)},
                               {"tools_to_expand", list(choice(collapsedTools), 4)},
                               {"focus_areas", list(text(), 3)}});
    const Json approval = object({{"verdict", choice({u"approve"_s})}});
    const Json refinement =
        object({{"verdict", choice({u"refine"_s})},
                {"refinement", object({{"refined_goal", text()}, {"exploration_hints", hints}})}});
    return object(
        {{"analysis", object(analysis)}, {"outcome", {{"anyOf", Json::array({approval, refinement})}}}});
}

void RefinementDecision::read(ObjectReader &object, RefinementDecision &into)
{
    ObjectReader outcome = object.has("outcome") ? object.object("outcome") : object;
    into.approves = isSecond(outcome, "verdict", "refine", "approve");
    into.criticism = json::textIn(object.raw("analysis"), "decision_quality");
    ObjectReader refinement = outcome.object("refinement");
    refinement.read("refined_goal", into.refinedGoal);
    ObjectReader hints = refinement.object("exploration_hints");
    readList(hints, "search_terms", into.searchTerms);
    readList(hints, "resource_paths", into.resourcePaths);
    readList(hints, "tools_to_expand", into.toolsToExpand);
    readList(hints, "focus_areas", into.focusAreas);
}

} // namespace lorewright
