#include "agent/ModelCalls.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "storage/AssistantStore.h"
#include "support/Agents.h"
#include "support/Models.h"

namespace lorewright::test {

namespace {

/// In the setting that the test is being run for.
struct Desk : AgentDesk {
    Desk()
    {
        QFETCH_GLOBAL(bool, thorough);
        settings.isThorough = thorough;
    }

    QString either(const QString &quick, const QString &thorough) const
    {
        return settings.isThorough ? thorough : quick;
    }
};

QString statusesOf(const Agent::Outcome &outcome)
{
    QStringList statuses;
    std::ranges::transform(outcome.steps, std::back_inserter(statuses), &StepOutcome::statusId);
    return statuses.join(u' ');
}

} // namespace

class TestOrchestration : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("thorough");
        QTest::newRow("quick") << false;
        QTest::newRow("thorough") << true;
    }

    void anAnswerWithNoLookUp()
    {
        Desk desk;
        const Agent::Outcome outcome = desk.ask(u"Hello"_s);
        QCOMPARE(desk.model.calls(),
                 desk.either(u"discovery decision review"_s, u"goal discovery decision review"_s));
        QCOMPARE(outcome.end.response, u"Done."_s);
        QCOMPARE(outcome.end.statusId(), u"success"_s);
        QVERIFY(outcome.tokens > 0);
        LW_VERIFY_CONTAINS(desk.model.prompts().first(), u"There is no magic");
    }

    void anAnswerAfterOneSearch()
    {
        Desk desk;
        desk.model.on(u"discovery"_s,
                      {u"{'goal': 'Do as asked.', 'search_queries': ['tide clerk']}"_s, u"{}"_s});
        const Agent::Outcome outcome = desk.ask(u"Who is in debt?"_s);
        QCOMPARE(desk.model.calls(), desk.either(u"discovery decision review"_s,
                                                 u"goal discovery refinement discovery decision review"_s));
        QCOMPARE(outcome.calls, desk.settings.isThorough ? 6 : 3);
        QCOMPARE(outcome.goal, u"Do as asked."_s);
        QVERIFY(!desk.model.prompts(u"discovery"_s).first().contains(u"owes money"));
        LW_VERIFY_CONTAINS(desk.model.prompts(u"decision"_s).first(), u"owes money");
        QVERIFY(desk.channel.status.context.contains(u"/character/odo_brack"));
    }

    void creatingOneResource()
    {
        Desk desk;
        const Bible before = desk.whole();
        desk.scriptNewCharacter();
        const Agent::Outcome outcome = desk.ask(u"Add her captain."_s);
        QCOMPARE(outcome.calls, desk.settings.isThorough ? 13 : 9);
        QCOMPARE(desk.pendingTitles(), {u"Add /character/merrow"_s});
        QVERIFY(desk.whole() == before);
        desk.acceptAll();
        QCOMPARE(desk.at("/character/merrow").properties.value(u"description"_s).readable(),
                 u"A drafted text."_s);
        must(desk->undo());
        QVERIFY(desk.whole() == before);
    }

    void anAspectAndThenAResourceInIt()
    {
        Desk desk;
        desk.model.on(u"discovery"_s,
                      {expanding(u"aspect_create"_s), expanding(u"resource_write"_s), u"{}"_s});
        desk.model.on(u"decision"_s,
                      {executing(u"aspect_create"_s, u"{'name': 'Ship', 'description': 'Vessels.'}"_s),
                       executing(u"resource_write"_s, u"{'operation_specification': 'Add the Gull.'}"_s),
                       finalizing(u"Both."_s)});
        desk.model.on(
            u"aspect"_s,
            {u"{'fields': [{'name': 'Home port', 'description': 'Where.'}], 'children_keys': ['cabins']}"_s});
        desk.model.on(u"operations"_s, {creating(u"/ship/gull"_s, u"Gull"_s)});
        QCOMPARE(statusesOf(desk.ask(u"Add a ship."_s)), u"SUCCESS SUCCESS"_s);
        QVERIFY(!desk.has("/ship"));
        QCOMPARE(desk.pending().last().needs, {desk.pending().first().id});
        desk.acceptAll();
        QVERIFY(desk.has("/ship/gull"));
        QCOMPARE(must(desk->resources().aspectOf(uri("/ship"))).childrenKeys, {u"cabins"_s});
    }

    void aStepThatFailsIsSeenAndEndsNothing_data()
    {
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QString>("error");
        QTest::newRow("unknown tool") << executing(u"teleport"_s, u"{}"_s) << "teleport";
        QTest::newRow("collapsed tool") << executing(u"book_list"_s, u"{}"_s) << "It is ready now";
        QTest::newRow("missing parameter")
            << executing(u"aspect_create"_s, u"{'name': 'ship'}"_s) << "description";
        QTest::newRow("no object") << executing(u"aspect_create"_s, u"[7]"_s) << "arguments";
        QTest::newRow("existing aspect")
            << executing(u"aspect_create"_s, u"{'name': 'Theme', 'description': 'x'}"_s) << "exists already";
    }

    void aStepThatFailsIsSeenAndEndsNothing()
    {
        QFETCH(QString, decision);
        QFETCH(QString, error);
        Desk desk;
        desk.model.on(u"discovery"_s, {expanding(u"aspect_create"_s)});
        desk.model.on(u"decision"_s, {decision, finalizing(u"It went wrong."_s)});
        const Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(statusesOf(outcome), u"FAILED"_s);
        LW_VERIFY_CONTAINS(outcome.steps[0].errorMessage, error);
        LW_VERIFY_CONTAINS(desk.model.prompts(u"decision"_s).last(),
                           u"FAILED. "_s + outcome.steps[0].errorMessage);
        LW_VERIFY_CONTAINS(outcome.end.response, u"It went wrong.");
        QVERIFY(desk.pending().isEmpty());
    }

    void invalidOutputGetsOneRetry_data()
    {
        QTest::addColumn<QString>("phase");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("good");
        QTest::newRow("prose") << "discovery" << "Let me think." << "{}";
        QTest::newRow("a list") << "discovery" << "[1]" << "{}";
        QTest::newRow("no such decision") << "decision" << "{'decision': 'wait'}" << finalizing(u"Done."_s);
        QTest::newRow("no response") << "decision" << finalizing({}) << finalizing(u"Done."_s);
        QTest::newRow("no verdict") << "review" << "{'approval': {'ready': true}}"
                                    << "{'verdict': 'approve'}";
    }

    void invalidOutputGetsOneRetry()
    {
        QFETCH(QString, phase);
        QFETCH(QString, bad);
        QFETCH(QString, good);
        Desk desk;
        desk.model.on(phase, {bad, good, bad});
        QCOMPARE(desk.ask(u"Go"_s).end.statusId(), u"success"_s);
        LW_VERIFY_CONTAINS(desk.model.prompts(phase).value(1), u"That answer cannot be used.");
        QCOMPARE(desk.ask(u"Again"_s).end.statusId(), u"failed"_s);
        QCOMPARE(desk.model.prompts(phase).size(), 4);
    }

    void aReviewSendsItBackWithHints()
    {
        Desk desk;
        desk.model.on(
            u"review"_s,
            {u"{'verdict': 'refine', 'refinement': {'refined_goal': 'First the clerk.', 'exploration_hints': {'search_terms': ['clerk'], 'resource_paths': ['/faction/toll_wardens', '/faction/nobody'], 'tools_to_expand': ['scan_text'], 'focus_areas': ['His debts']}}}"_s,
             u"{'verdict': 'approve'}"_s});
        QCOMPARE(desk.ask(u"Go"_s).goal, u"First the clerk."_s);
        const QString again = desk.model.prompts(u"discovery"_s).value(1);
        for (const QString &part :
             {u"owes money"_s, u"by the hoof"_s, u"do not exist: /faction/nobody"_s, u"His debts"_s})
            LW_VERIFY_CONTAINS(again, part);
        QVERIFY(!desk.model.prompts(u"decision"_s).first().contains(u"scan_text"));
        LW_VERIFY_CONTAINS(desk.model.prompts(u"decision"_s).last(), u"scan_text");
    }

    void aPlanThatWasNotApprovedRunsOnlyIfTheAuthorAgrees()
    {
        for (const bool agrees : {false, true}) {
            Desk desk;
            desk.settings.maxIterations = 2;
            desk.channel.agrees = agrees;
            const QString plan = executing(u"entry_write"_s, u"{'title': 'Fog', 'content': 'Thick.'}"_s);
            desk.model.on(u"discovery"_s, {expanding(u"entry_write"_s)});
            desk.model.on(u"decision"_s, {plan, plan, finalizing(u"Done."_s)});
            desk.model.on(u"review"_s, {u"{'verdict': 'refine'}"_s, u"{'verdict': 'refine'}"_s,
                                        u"{'verdict': 'approve'}"_s});
            const Agent::Outcome outcome = desk.ask(u"Go"_s);
            LW_VERIFY_CONTAINS(desk.channel.questions.join(u' '), u"Fog");
            QCOMPARE(outcome.end.statusId(), agrees ? u"success"_s : u"abandoned"_s);
            QCOMPARE(desk.pending().size(), int(agrees));
        }
    }

    void anAnswerThatWasNotApprovedSaysSo()
    {
        Desk desk;
        desk.model.on(u"review"_s, {u"{'verdict': 'refine'}"_s});
        const Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(desk.model.prompts(u"discovery"_s).size(), 5);
        QCOMPARE(outcome.end.statusId(), u"incomplete"_s);
        LW_VERIFY_CONTAINS(outcome.end.response, u"did not approve");
    }

    void searchingWithoutEndStopsAtTheLimit()
    {
        Desk desk;
        desk.settings.maxIterations = 2;
        desk.model.on(u"discovery"_s, {u"{'search_queries': ['tide']}"_s});
        QCOMPARE(desk.ask(u"Go"_s).end.statusId(), u"success"_s);
        QCOMPARE(desk.model.calls(), desk.either(u"discovery decision review"_s,
                                                 u"goal discovery refinement discovery decision review"_s));
        desk.settings.maxIterations = 0;
        LW_VERIFY_CONTAINS(desk.ask(u"Go"_s).end.response, u"limit of 0 iteration");
    }

    void aPlanWaitsForTheLeastIterationsButAnAnswerDoesNot()
    {
        Desk desk;
        desk.settings.minIterations = 2;
        desk.model.on(u"discovery"_s, {expanding(u"book_list"_s)});
        desk.model.on(u"decision"_s, {executing(u"book_list"_s, u"{}"_s), executing(u"book_list"_s, u"{}"_s),
                                      finalizing(u"One."_s)});
        QCOMPARE(statusesOf(desk.ask(u"Go"_s)), u"SUCCESS"_s);
        QCOMPARE(desk.model.prompts(u"review"_s).size(), 3);
        QVERIFY(desk.channel.questions.isEmpty());
    }

    void stepsAndCallsHaveLimits()
    {
        Desk desk;
        desk.settings.mostSteps = 2;
        desk.model.on(u"discovery"_s, {expanding(u"entry_write"_s)});
        QStringList decisions;
        for (int number = 1; number < 9; ++number)
            decisions.append(executing(u"entry_write"_s, u"{'title': 'N%1', 'content': 'x'}"_s.arg(number)));
        desk.model.on(u"decision"_s, decisions);
        Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(outcome.end.statusId(), u"abandoned"_s);
        LW_VERIFY_CONTAINS(outcome.end.response, u"limit of 2 step");
        LW_VERIFY_CONTAINS(outcome.end.response, u"N2");
        QCOMPARE(desk.pending().size(), 2);

        desk.settings.mostCalls = 5;
        outcome = desk.ask(u"Go"_s);
        QCOMPARE(outcome.calls, 5);
        QCOMPARE(outcome.end.statusId(), u"abandoned"_s);
        LW_VERIFY_CONTAINS(outcome.end.response, u"limit of 5 model call");
    }

    void aRetryCountsTowardsTheLimit()
    {
        Desk desk;
        desk.settings.mostCalls = 1;
        desk.model.on(desk.either(u"discovery"_s, u"goal"_s), {u"No JSON."_s});
        const Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(outcome.calls, 1);
        QCOMPARE(outcome.end.statusId(), u"abandoned"_s);
    }

    void aClaimOfAChangeThatFailedIsSetRight()
    {
        Desk desk;
        desk.scriptNewCharacter();
        desk.model.on(u"operations"_s, {creating(u"/ship/gull"_s, u"Gull"_s)});
        const Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(outcome.end.statusId(), u"incomplete"_s);
        LW_VERIFY_CONTAINS(outcome.end.response, u"No change was proposed. There is no aspect");
    }

    void aWriteIsNotMadeTwice()
    {
        Desk desk;
        desk.model.on(u"discovery"_s, {expanding(u"entry_write"_s)});
        desk.model.on(u"decision"_s,
                      {executing(u"entry_write"_s, u"{'title': 'Fog', 'content': 'Thick.'}"_s)});
        LW_VERIFY_CONTAINS(desk.ask(u"Go"_s).end.response, u"Add the entry “Fog”");
        QCOMPARE(desk.pending().size(), 1);
        QVERIFY(!desk.model.prompts(u"decision"_s).last().contains(u"- entry_write"));
    }

    void aRefusedWriteIsSkippedAndNoSuccess()
    {
        Desk desk;
        const Bible before = desk.whole();
        desk.channel.verdict = AgentChannel::Verdict::Reject;
        desk.scriptNewCharacter();
        const Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(statusesOf(outcome), u"SKIPPED"_s);
        QCOMPARE(outcome.end.statusId(), u"incomplete"_s);
        LW_VERIFY_CONTAINS(desk.model.prompts(u"decision"_s).last(), u"The author refused");
        QVERIFY(!desk.model.calls().contains(u"follow_up"));
        QVERIFY(desk.pending().isEmpty());
        QVERIFY(desk.whole() == before);
    }

    void itCanBeStoppedAtAnyMoment()
    {
        for (int moment = 0; moment < 9; ++moment) {
            Desk desk;
            const Bible before = desk.whole();
            std::stop_source stop;
            desk.scriptNewCharacter();
            desk.channel.onStatus = [&](const AgentChannel::Status &status) {
                if (status.calls >= moment)
                    stop.request_stop();
            };
            QCOMPARE(desk.ask(u"Go"_s, Progress(stop.get_token())).end.statusId(), u"cancelled"_s);
            QCOMPARE(desk.model.prompts().size(), moment);
            QVERIFY(desk.whole() == before);
        }
    }

    void aServerThatRefusesEndsIt()
    {
        Desk desk;
        desk.scriptNewCharacter();
        desk.model.on(u"operations"_s,
                      LoopbackServer::Reply{401, "{\"error\": {\"message\": \"Who are you?\"}}"});
        const Agent::Outcome outcome = desk.ask(u"Go"_s);
        QCOMPARE(outcome.end.statusId(), u"failed"_s);
        LW_VERIFY_CONTAINS(outcome.end.response, u"Who are you?");
        QVERIFY(desk.model.calls().endsWith(u"operations"));
    }

    void refinementPrunesForOneRequestOnly()
    {
        Desk desk;
        // Too small for all that is asked for, so that the quick setting refines too.
        desk.connection.contextSize = desk.settings.isThorough ? 8192 : 1400;
        const QString loading =
            u"{'query_resources': ['/character/ilse_varrow', '/character/odo_brack', '/faction/lamplighters', '/faction/toll_wardens'], 'expand_tools': ['lint_book']}"_s;
        desk.model.on(u"discovery"_s, {loading, u"{}"_s});
        desk.model.on(
            u"refinement"_s,
            {u"{'exclude_resources': ['/character/ilse_varrow'], 'collapse_tools': ['lint_book'], 'exclude_properties': [{'uri': '/character/odo_brack', 'property': 'motto'}], 'sorted_segments': ['/faction/toll_wardens']}"_s});
        desk.ask(u"Go"_s);
        const QString prompt = desk.model.prompts(u"decision"_s).last();
        LW_VERIFY_CONTAINS(prompt, u"owes money");
        for (const QString &gone : {u"/character/ilse_varrow"_s, u"never guess"_s, u"lint_book"_s})
            QVERIFY2(!prompt.contains(gone), qPrintable(gone));
        QCOMPARE(desk.channel.status.context.first(), u"/faction/toll_wardens"_s);

        desk.model.on(u"discovery"_s, {u"{'query_resources': ['character/odo_brack']}"_s, u"{}"_s});
        desk.model.on(u"refinement"_s, {u"{}"_s});
        desk.ask(u"Go"_s);
        LW_VERIFY_CONTAINS(desk.model.prompts(u"decision"_s).last(), u"never guess");
        LW_VERIFY_CONTAINS(desk.model.prompts(u"decision"_s).last(), u"/character/ilse_varrow");
    }

    void theLastFiveExchangesAreRememberedAndEachCallIsLogged()
    {
        Desk desk;
        for (int number = 1; number <= 7; ++number)
            desk.ask(u"Question{{goal}}%1"_s.arg(number));
        LW_VERIFY_CONTAINS(desk.model.prompts().last(), u"Question{{goal}}2");
        QVERIFY(!desk.model.prompts().last().contains(u"Question{{goal}}1"));
        desk.reopen();
        const QList<ModelCall> calls = must(desk->assistant().calls());
        QCOMPARE(calls.size(), desk.model.prompts().size());
        const ModelCall last = must(desk->assistant().call(calls.first().id));
        QCOMPARE(last.phase, u"review"_s);
        QCOMPARE(u"user: "_s + last.prompt, desk.model.prompts().last());
        LW_VERIFY_CONTAINS(last.reply, u"approve");
        QCOMPARE(must(desk->assistant().exchanges(1)).value(0).response, u"Done."_s);
    }

    void noPromptHasASecretANoteOrAClosedBook()
    {
        Desk desk;
        must(desk.apply(
            quoted(
                u"{'target': 'property', 'resource_uri': '/character/odo_brack', 'data': {'plot': 'XYZZY traitor', '%1': ['plot']}}"_s
                    .arg(property::secrets))
                .toUtf8()));
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::notes, u"XYZZY note"_s));
        desk.addBook(u"XYZZY diary"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"XYZZY closed"_s)});
        desk.model.on(
            u"discovery"_s,
            {u"{'query_resources': ['/character/odo_brack'], 'expand_tools': ['entry_read', 'entry_search', 'resource_fetch', 'resource_search']}"_s,
             u"{}"_s});
        desk.model.on(u"decision"_s,
                      {executing(u"entry_read"_s, u"{'uid': 0}"_s),
                       executing(u"entry_search"_s, u"{'query': 'bell'}"_s),
                       executing(u"resource_fetch"_s, u"{'uri': '/character/odo_brack'}"_s),
                       executing(u"resource_search"_s, u"{'query': 'traitor'}"_s), finalizing(u"Done."_s)});
        const Agent::Outcome outcome = desk.ask(u"Odo and the bell"_s);
        QCOMPARE(statusesOf(outcome), u"SUCCESS SUCCESS SUCCESS SUCCESS"_s);
        QCOMPARE(outcome.steps.last().text(), u"No resource was found."_s);
        LW_VERIFY_CONTAINS(desk.model.prompts().last(), u"It tolls at dusk.");
        QVERIFY(!desk.model.prompts().join(u' ').contains(u"XYZZY"));
    }
};

LW_REGISTER_TEST(TestOrchestration);

} // namespace lorewright::test

#include "TestOrchestration.moc"
