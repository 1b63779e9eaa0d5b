#include "agent/GoalBuilder.h"

#include "agent/Schemas.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/Proposing.h"
#include "storage/Library.h"

#include <QRandomGenerator>

#include <random>

namespace lorewright {

namespace {

using namespace schema;

void readGoal(ObjectReader &answer, QString &goal)
{
    answer.read("goal", goal);
    if ((goal = goal.trimmed()).isEmpty())
        answer.fail("goal", u"must be a sentence"_s);
}

} // namespace

Result<QString> GoalBuilder::goalFor(const QString &request, const QString &history)
{
    return m_model.ask<QString>(u"goal"_s, {{u"request"_s, request}, {u"history"_s, history}},
                                object({{"goal", text()}}), readGoal);
}

Result<GoalBuilder::ChosenGoal> GoalBuilder::choose(QRandomGenerator &dice)
{
    QList<BacklogItem> backlog;
    LW_CHECK(m_proposing.readBible([&](const ResourceStore &bible) {
        return bible.get(ResourceUri()).map([&](const DirectiveElement &root) {
            backlog = ProjectNotes::of(root.properties).backlog;
        });
    }));
    const double weight = backlogWeight(backlog.size());
    const bool startsWithBacklog = dice.bounded(weight + explorationWeight) < weight;
    Result<ChosenGoal> chosen = startsWithBacklog ? fromBacklog(backlog) : byExploring(dice);
    if (chosen || m_model.halt() || backlog.isEmpty())
        return chosen;
    return startsWithBacklog ? byExploring(dice) : fromBacklog(backlog);
}

Result<GoalBuilder::ChosenGoal> GoalBuilder::fromBacklog(const QList<BacklogItem> &backlog)
{
    const QList<BacklogItem> top = backlog.mid(0, 20);
    QStringList lines;
    for (const BacklogItem &item : top)
        lines.append(u"%1. [%2] %3 %4"_s
                         .arg(QString::number(lines.size() + 1), item.type, item.description,
                              PropertyValue(item.metadata).readable())
                         .trimmed());
    return m_model.ask<ChosenGoal>(u"next-from-backlog"_s, {{u"items"_s, lines.join(u'\n')}},
                                   object({{"items", list(integer(), 4)}, {"goal", text()}}),
                                   [&](ObjectReader &answer, ChosenGoal &into) {
                                       readGoal(answer, into.goal);
                                       into.origin = tr("It came from the backlog.");
                                       for (const Json &item : answer.raw("items")) {
                                           if (const int number = json::toInt(item).value_or(0);
                                               number >= 1 && number <= top.size()
                                               && !into.items.contains(top[number - 1]))
                                               into.items.append(top[number - 1]);
                                       }
                                       if (into.items.isEmpty())
                                           answer.fail("items", u"must have the number of an item"_s);
                                   });
}

Result<ResourceUri> GoalBuilder::drawResource(const QList<ResourceUri> &all, QRandomGenerator &dice) const
{
    const Library &library = m_proposing.library();
    QHash<ResourceUri, int> appearances;
    LW_TRY(const QList<Step> steps, library.log().steps(10));
    for (const Step &step : steps) {
        LW_TRY(const QList<LogRecord> records, library.log().recordsOf(step.id));
        QSet<ResourceUri> changed;
        for (const LogRecord &record : records) {
            if (const auto element =
                    record.entity == ResourceStore::entity
                        ? library.resources().find(ResourceId(record.entityId)).value_or(std::nullopt)
                        : std::nullopt)
                changed += {element->uri, element->uri.aspect()};
        }
        for (const ResourceUri &uri : std::as_const(changed))
            ++appearances[uri];
    }
    const auto freshness = [&](const ResourceUri &uri) { return 1 / (1 + 0.5 * appearances.value(uri)); };
    std::vector<double> weights;
    for (const ResourceUri &uri : all)
        weights.push_back(0.7 * freshness(uri) + 0.3 * freshness(uri.aspect()));
    return all[std::discrete_distribution<int>(weights.begin(), weights.end())(dice)];
}

Result<GoalBuilder::ChosenGoal> GoalBuilder::byExploring(QRandomGenerator &dice)
{
    QList<ResourceUri> aspects;
    QMap<ResourceUri, QList<ResourceUri>> related;
    LW_CHECK(m_proposing.readBible([&](const ResourceStore &bible) -> Result<> {
        LW_TRY(const QList<DirectiveElement> all, bible.subtree(ResourceUri()));
        for (const DirectiveElement &element : all) {
            if (element.uri.isAspect())
                aspects.append(element.uri);
            else if (element.uri.isResource())
                related.insert(element.uri, element.relations.keys());
        }
        return {};
    }));
    if (aspects.isEmpty())
        return ChosenGoal{tr("Create the first aspects that this story needs, going by the standing rules."),
                          {},
                          tr("It was chosen because the bible is empty.")};
    if (related.isEmpty())
        return ChosenGoal{
            tr("Create the first resource in %1.").arg(aspects[dice.bounded(int(aspects.size()))].text()),
            {},
            tr("It was chosen because the bible has no resources yet.")};

    LW_TRY(const ResourceUri uri, drawResource(related.keys(), dice));
    for (const ResourceUri &each : QList{uri} + related.value(uri).mid(0, 8))
        m_context.queryResource(each.text());
    LW_TRY(const ResourceContext::Rendered context, m_context.render(m_model.room() / 2));
    const Json gap =
        choice({u"creation_aspect"_s, u"creation_element"_s, u"enrichment"_s, u"verification"_s});
    LW_TRY(const QString goal, m_model.ask<QString>(u"next-from-resource"_s,
                                                    {{u"segments"_s, context.text}, {u"uri"_s, uri.text()}},
                                                    object({{"gap", gap}, {"goal", text()}}), readGoal));
    return ChosenGoal{goal, {}, tr("It came from looking for a gap around %1.").arg(uri.text())};
}

} // namespace lorewright
