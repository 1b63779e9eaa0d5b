#include "agent/GoalBuilder.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/Reviewing.h"
#include "services/review/Trial.h"
#include "support/Agents.h"

namespace lorewright::test {

namespace {

QString updating(const QString &uri, const QString &name, const QString &value)
{
    return u"{'operations': [{'action': 'update', 'uri': '%1', 'properties': [{'property': '%2', 'value': '%3'}]}]}"_s
        .arg(uri, name, value);
}

QList<BacklogItem> backlogOf(const AgentDesk &desk)
{
    return must(projectNotesOf(*desk.library)).backlog;
}

} // namespace

class TestAgentWrites : public QObject
{
    Q_OBJECT

private slots:
    void knockOnChangesAreProposedAndTriggerNoMore()
    {
        AgentDesk desk;
        const Bible before = desk.whole();
        desk.scriptNewCharacter();
        desk.model.on(u"operations"_s, {creating(u"/character/merrow"_s, u"Merrow"_s),
                                        updating(u"/character/no"_s, u"owner"_s, u"Merrow"_s)});
        desk.model.on(
            u"follow_up"_s,
            {u"{'perspective_updates': [{'reason': 'Hers.', 'content': 'The cat has an owner.'}], 'relation_updates': [{'reason': 'Debts.', 'content': 'Odo owes her.'}], 'backlog_items': [{'type': 'dependency', 'priority': 'high', 'description': 'Her ship.'}]}"_s});
        desk.model.on(
            u"relation_ends"_s,
            {u"{'source_resource_uri': '/character/merrow', 'target_resource_uri': '/character/odo_brack', 'relation_description': 'Debtor.'}"_s});
        desk.model.on(u"relation"_s,
                      {u"{'source_to_target': ['Her debtor.'], 'target_to_source': ['His creditor.']}"_s});
        QCOMPARE(desk.ask(u"Go"_s).steps.size(), 3);
        QCOMPARE(desk.model.prompts(u"follow_up"_s).size(), 1);
        QCOMPARE(desk.pending().size(), 5);
        QVERIFY(desk.whole() == before);

        desk.acceptAll();
        QCOMPARE(desk.at("/character/no").properties.value(u"owner"_s).readable(), u"Merrow"_s);
        QCOMPARE(desk.at("/character/merrow").relations.value(uri("/character/odo_brack")),
                 {u"Her debtor."_s});
        QCOMPARE(desk.at("/character/odo_brack").relations.value(uri("/character/merrow")),
                 {u"His creditor."_s});
        QCOMPARE(backlogOf(desk).value(1), (BacklogItem{u"Her ship."_s, 30, u"dependency"_s}));
        must(desk->undo());
        QVERIFY(desk.whole() == before);
    }

    void aKnockOnChangeWithNoRoomGoesToTheBacklog()
    {
        AgentDesk desk;
        desk.settings.mostSteps = 1;
        desk.scriptNewCharacter();
        desk.model.on(
            u"follow_up"_s,
            {u"{'perspective_updates': [{'reason': 'Hers.', 'content': 'The cat has an owner.'}]}"_s});
        desk.ask(u"Go"_s);
        desk.acceptAll();
        QCOMPARE(std::ranges::count(backlogOf(desk), u"The cat has an owner."_s, &BacklogItem::description),
                 1);
    }

    void theAuthorPicksAmongDrafts()
    {
        AgentDesk desk;
        desk.settings.drafts = 3;
        desk.channel.choice = u"2"_s;
        desk.channel.verdict = AgentChannel::Verdict::Accept;
        desk.scriptNewCharacter();
        desk.model.on(u"text"_s, {u"One."_s, u"Two."_s, u"Three."_s});
        desk.ask(u"Go"_s);
        QCOMPARE(desk.channel.questions, (QStringList{u"One."_s, u"Two."_s, u"Three."_s}));
        QCOMPARE(desk.at("/character/merrow").properties.value(u"description"_s).readable(), u"Two."_s);
        LW_VERIFY_CONTAINS(desk.model.prompts(u"text"_s).first(), u"the language \"en\"");
    }

    void operationsThatFailAreBuiltOnceMore()
    {
        AgentDesk desk;
        desk.scriptNewCharacter();
        desk.model.on(u"operations"_s, {creating(u"/character/odo_brack"_s, u"Twin"_s),
                                        creating(u"/character/twin"_s, u"Twin"_s)});
        desk.ask(u"Go"_s);
        LW_VERIFY_CONTAINS(desk.model.prompts(u"operations"_s).last(), u"Your last list failed");
        QCOMPARE(desk.pendingTitles(), {u"Add /character/twin"_s});
    }

    void aBatchThatFailsProposesNothing_data()
    {
        QTest::addColumn<QString>("second");
        QTest::newRow("duplicate id") << "{'action': 'create', 'uri': '/character/no'}";
        QTest::newRow("missing aspect") << "{'action': 'create', 'uri': '/ship/gull'}";
        QTest::newRow("an aspect") << "{'action': 'delete', 'uri': '/character'}";
        QTest::newRow("past the end")
            << "{'target': 'resource', 'location': {'resource_uri': '/faction'}, 'start': 1, 'end': 9}";
        QTest::newRow("the beliefs")
            << "{'target': 'property', 'resource_uri': '/', 'data': {'agent_beliefs': []}}";
        QTest::newRow("a secret")
            << u"{'target': 'property', 'resource_uri': '/character/no', 'data': {'%1': []}}"_s.arg(
                   property::secrets);
    }

    void aBatchThatFailsProposesNothing()
    {
        QFETCH(QString, second);
        AgentDesk desk;
        const Bible before = desk.whole();
        QVERIFY(!desk.call(
            u"resource_write"_s,
            u"{'operations': [{'action': 'delete', 'uri': '/character/odo_brack'}, %1]}"_s.arg(second)));
        QVERIFY(desk.pending().isEmpty());
        QVERIFY(desk.whole() == before);
    }

    void aSwitchThatAModelSetsStaysASwitch()
    {
        AgentDesk desk;
        must(desk->change(u"Set"_s, [](Change &change) {
            return change.apply(
                {PropertyOperation{uri("/character/no"), {{u"tame"_s, PropertyValue(false)}}}});
        }));
        must(desk.call(
            u"resource_write"_s,
            u"{'operations': [{'action': 'update', 'uri': '/character/no', 'properties': [{'property': 'tame', 'value': true}]}]}"_s));
        desk.acceptAll();
        QVERIFY(desk.at("/character/no").properties.value(u"tame"_s) == PropertyValue(true));
    }

    void eachKindOfWriteIsUndoneExactly_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments");
        QTest::newRow("property") << "resource_write"
                                  << updating(u"/character/ilse_varrow"_s, u"age"_s, u"35"_s);
        QTest::newRow("removed property")
            << "resource_write" << updating(u"/character/ilse_varrow"_s, u"age"_s, {});
        QTest::newRow("delete") << "resource_write"
                                << "{'operations': [{'action': 'delete', 'uri': '/character/ilse_varrow'}]}";
        QTest::newRow("rename")
            << "resource_write"
            << "{'operations': [{'action': 'move', 'uri': '/character/no', 'to': '/character/cat'}]}";
        QTest::newRow("reorder")
            << "resource_write"
            << "{'operations': [{'action': 'move', 'uri': '/character/no', 'position': 1}]}";
        QTest::newRow("merge")
            << "resource_write"
            << "{'operations': [{'target': 'resource', 'location': {'resource_uri': '/faction'}, 'start': 0, "
               "'end': 2, 'data': [{'id': 'lamplighters', 'name': 'Both'}]}]}";
        QTest::newRow("aspect") << "aspect_create" << "{'name': 'ship', 'description': 'Vessels.'}";
        for (const char *operation : {"update", "remove"})
            QTest::addRow("relation %s", operation)
                << "resource_relation_write"
                << u"{'source_resource_uri': '/character/ilse_varrow', 'target_resource_uri': '/character/odo_brack', 'operation': '%1', 'relation_description': 'Rival.'}"_s
                       .arg(QLatin1StringView(operation));
    }

    void eachKindOfWriteIsUndoneExactly()
    {
        QFETCH(QString, tool);
        QFETCH(QString, arguments);
        AgentDesk desk;
        const Bible before = desk.whole();
        must(desk.call(tool, arguments));
        QVERIFY(desk.whole() == before);
        desk.reopen();
        desk.acceptAll();
        const Bible after = desk.whole();
        QVERIFY(after != before);

        // It is what the client had been reading meanwhile.
        const QString accepted = must(desk.call(u"resource_fetch"_s, u"{'uri': '/character'}"_s));
        must(desk->undo());
        QVERIFY(desk.whole() == before);
        QCOMPARE(must(desk.call(u"resource_fetch"_s, u"{'uri': '/character'}"_s)), accepted);
        must(desk->redo());
        QVERIFY(desk.whole() == after);
        QVERIFY(desk.pending().isEmpty());
    }

    void argumentsThatASmallModelMakesUpDoNoHarm()
    {
        AgentDesk desk;
        LW_VERIFY_CONTAINS(must(desk.call(u"resource_search"_s, u"{'query': 'clerk', 'aspect': 'job'}"_s)),
                           u"/character/odo_brack");
        QVERIFY(!desk.call(u"entry_write"_s, u"{'action': 'change', 'content': 'Thick.'}"_s));
        must(desk.call(u"entry_write"_s,
                       u"{'action': 'add', 'uid': 1, 'title': 'Fog', 'content': 'Thick.'}"_s));
        QCOMPARE(desk.pendingTitles(), {u"Add the entry “Fog”"_s});
    }

    void aValueKeepsItsKind()
    {
        AgentDesk desk;
        must(desk.call(u"resource_write"_s, updating(u"/character/ilse_varrow"_s, u"age"_s, u"35"_s)));
        must(desk.call(u"resource_write"_s, updating(u"/character/no"_s, u"lives_left"_s, u"8"_s)));
        must(desk.call(u"resource_write"_s, updating(u"/character/no"_s, u"aliases"_s, u"Nay, Never"_s)));
        desk.acceptAll();
        QVERIFY(desk.at("/character/ilse_varrow").properties.value(u"age"_s).toJson() == 35);
        QVERIFY(desk.at("/character/no").properties.value(u"lives_left"_s).toJson() == "8");
        QCOMPARE(desk.at("/character/no").properties.value(u"aliases"_s).texts().size(), 2);
    }

    void aRelationNeedsBothEndsAndHasOneDirectionToAnAspect()
    {
        AgentDesk desk;
        const QString relation =
            u"{'source_resource_uri': '/character/no', 'target_resource_uri': '%1', 'operation': 'add', 'relation_description': 'Hers.', 'reverse_description': 'Its cat.'}"_s;
        LW_VERIFY_CONTAINS(
            messageOf(desk.call(u"resource_relation_write"_s, relation.arg(u"/character/nobody"))),
            u"/character/nobody");
        must(desk.call(u"resource_relation_write"_s, relation.arg(u"/faction")));
        QCOMPARE(desk.pendingTitles(), {u"Relate /character/no to /faction"_s});
    }

    void backlogItemsGoOnlyWhenTheirGoalSucceeds()
    {
        AgentDesk desk;
        desk.model.on(u"next_from_backlog"_s, {u"{'items': [1], 'goal': 'Write Merrow.'}"_s});
        // Exploration gives nothing, so either draw ends at the backlog.
        desk.model.on(u"next_from_resource"_s, {u"{}"_s});
        desk.model.on(
            u"decision"_s,
            {u"{'decision': 'finalize', 'finalization': {'status': 'failed', 'response': 'No.'}}"_s});
        for (quint32 seed = 0; seed < 6; ++seed)
            LW_VERIFY_CONTAINS(desk.next(seed).end.response, u"Write Merrow.");
        QVERIFY(desk.model.calls().contains(u"next_from_resource"));
        QVERIFY(desk.pending().isEmpty());

        desk.scriptNewCharacter();
        desk.next(1);
        QCOMPARE(backlogOf(desk).size(), 3);
        // The item stays if the work that would finish it is rejected.
        must(Reviewing(*desk.library).reject({desk.pending().first().id}));
        QVERIFY(desk.pending().isEmpty());
        must(desk->undo());
        desk.acceptAll();
        QCOMPARE(backlogOf(desk).first().description, u"Decide who gains from an early flood."_s);
    }

    void explorationFindsAGapInAnyBible()
    {
        AgentDesk desk;
        must(desk.apply(
            quoted(u"{'target': 'property', 'resource_uri': '/', 'data': {'backlog': []}}"_s).toUtf8()));
        desk.model.on(u"next_from_resource"_s, {u"{'gap': 'enrichment', 'goal': 'Say more.'}"_s});
        LW_VERIFY_CONTAINS(desk.next(1).end.response, u"Say more.");
        LW_VERIFY_CONTAINS(desk.model.prompts(u"next_from_resource"_s).first(), u"gap around /");

        desk.library = must(Library::open(desk.folder.path(u"empty.lorewright"_s)));
        LW_VERIFY_CONTAINS(desk.next(1).end.response, u"Create the first aspects");
        must(desk.call(u"aspect_create"_s, u"{'name': 'ship', 'description': 'Vessels.'}"_s));
        desk.acceptAll();
        LW_VERIFY_CONTAINS(desk.next(1).end.response, u"Create the first resource in /ship");
    }

    void theBacklogWeighsMoreAsItGrows()
    {
        QCOMPARE(GoalBuilder::backlogWeight(0), 0.0);
        QCOMPARE(GoalBuilder::backlogWeight(3), GoalBuilder::explorationWeight);
        QCOMPARE(GoalBuilder::backlogWeight(60), 4.0);
    }
};

LW_REGISTER_TEST(TestAgentWrites);

} // namespace lorewright::test

#include "TestAgentWrites.moc"
