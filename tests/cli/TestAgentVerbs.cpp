#include "core/Json.h"
#include "core/Literals.h"
#include "support/Agents.h"
#include "support/Terminal.h"

namespace lorewright::test {

class TestAgentVerbs : public QObject
{
    Q_OBJECT

private slots:
    void aRequestIsProposedReviewedAndAccepted()
    {
        const Terminal terminal;
        ScriptedModel model;
        model.on(u"discovery"_s, {expanding(u"entry_write"_s)});
        model.on(u"decision"_s, {executing(u"entry_write"_s, u"{'uid': 1, 'content': 'It tolls.'}"_s),
                                 finalizing(u"Changed."_s)});
        QCOMPARE(terminal.run(u"import coast.json"_s).code, 0);
        QCOMPARE(terminal.run(u"proposal allow coast"_s).code, 0);
        const Terminal::Outcome ran =
            terminal.run(u"agent --json --base-url %1 Make it toll"_s.arg(model.address()));
        QCOMPARE(ran.code, 0);
        QVERIFY(ran.json()["calls"] == 6 && ran.json()["waiting"] == 1
                && ran.json()["response"] == "Changed.\n\nProposed: Change the entry “Bell”");
        LW_VERIFY_CONTAINS(terminal.run(u"proposal list"_s).out, u"[-rings");
        LW_VERIFY_CONTAINS(terminal.run(u"proposal accept 7"_s).err, u"#7");
        LW_VERIFY_CONTAINS(terminal.run(u"proposal accept 1"_s).out, u"Accepted: Change the entry “Bell”");
        QVERIFY(terminal.run(u"proposal list --json"_s).json().empty());
    }

    void itSaysWhatIsMissing()
    {
        const Terminal terminal;
        LW_VERIFY_CONTAINS(terminal.run(u"agent"_s).err, u"either a request");
        LW_VERIFY_CONTAINS(terminal.run(u"agent Hello"_s).err, u"No model is set up");
        LW_VERIFY_CONTAINS(terminal.run(u"agent --base-url http://127.0.0.1:%1 Hello"_s.arg(freePort())).out,
                           u"127.0.0.1");
    }
};

LW_REGISTER_TEST(TestAgentVerbs);

} // namespace lorewright::test

#include "TestAgentVerbs.moc"
