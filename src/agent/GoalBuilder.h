#pragma once

#include "agent/ModelCalls.h"
#include "agent/ResourceContext.h"
#include "bible/ProjectNotes.h"

#include <QCoreApplication>

class QRandomGenerator;

namespace lorewright {

/// Says what a request is for, or finds something to do.
class GoalBuilder
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::GoalBuilder)

public:
    struct ChosenGoal {
        QString goal;
        QList<BacklogItem> items = {}; ///< Those that it would finish.
        QString origin = {};           ///< Where it came from, for the author.
    };

    GoalBuilder(ModelCalls &model, const Proposing &proposing, ResourceContext &context)
        : m_model(model)
        , m_proposing(proposing)
        , m_context(context)
    {}

    Result<QString> goalFor(const QString &request, const QString &history);
    /// From the backlog or by exploring the bible.
    Result<ChosenGoal> choose(QRandomGenerator &dice);

    static double backlogWeight(qsizetype items) { return 2 * std::min(double(items) / 3, 2.0); }
    static constexpr double explorationWeight = 2;

private:
    Result<ChosenGoal> fromBacklog(const QList<BacklogItem> &backlog);
    Result<ChosenGoal> byExploring(QRandomGenerator &dice);
    /// What has changed lately is less likely.
    Result<ResourceUri> drawResource(const QList<ResourceUri> &all, QRandomGenerator &dice) const;

    ModelCalls &m_model;
    const Proposing &m_proposing;
    ResourceContext &m_context;
};

} // namespace lorewright
