#pragma once

#include "core/JsonFwd.h"
#include "services/Tool.h"

namespace lorewright {

class ObjectReader;

// What each phase of the OrchestrationLoop answers. schema() is what the server is asked to enforce, and
// read() what is taken: a list that is missing is empty.

struct DiscoveryPlan {
    QString goal; ///< If it was asked for here.
    QString analysis;
    QStringList searchQueries;
    QStringList queryResources;
    QStringList expandTools;

    static Json schema(const QStringList &collapsedTools, bool withGoal);
    static void read(ObjectReader &object, DiscoveryPlan &into);
    bool needsRefinement() const { return !searchQueries.isEmpty() || !queryResources.isEmpty(); }
};

struct RefinementPlan {
    QStringList excludeResources;
    QList<std::pair<QString, QString>> excludeProperties;
    QStringList collapseTools;
    QStringList sortedSegments;

    static Json schema();
    static void read(ObjectReader &object, RefinementPlan &into);
};

struct OrchestrationExecutionPlan {
    QString reason;
    QString tool;
    QByteArray params; ///< A JSON object.
    QStringList futureSteps;
    bool isApproved = true;
    QString objection = {}; ///< The review's, if it is not.
};

struct OrchestrationFinalization {
    enum class Status { Success, Failed, Incomplete, Abandoned, Cancelled };

    QString reason;
    QString response;
    Status status = Status::Success;

    /// The name for scripts and for the library.
    QString statusId() const;
};

struct ActionDecision {
    std::variant<OrchestrationExecutionPlan, OrchestrationFinalization> action;

    static Json schema(const QList<Tool> &expandedTools, bool isThorough);
    static void read(ObjectReader &object, ActionDecision &into);
    /// For the reviewing phase.
    QString describe() const;
};

struct RefinementDecision {
    bool approves = false;
    QString criticism;
    QString refinedGoal;
    QStringList searchTerms;
    QStringList resourcePaths;
    QStringList toolsToExpand;
    QStringList focusAreas;

    static Json schema(const QStringList &collapsedTools, bool isThorough);
    static void read(ObjectReader &object, RefinementDecision &into);
};

} // namespace lorewright
