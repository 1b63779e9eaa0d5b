#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/ScanResultJson.h"
#include "formats/Scenario.h"
#include "support/Testing.h"

namespace lorewright::test {
namespace {

/// Objects may have further members; lists must agree in length and order.
bool agrees(const Json &expected, const Json &actual)
{
    if (expected.is_object()) {
        const auto &members = expected.get_ref<const Json::object_t &>();
        return std::ranges::all_of(members, [&](const auto &member) {
            return agrees(member.second, json::member(actual, member.first));
        });
    }
    return expected.is_array()
               ? std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(), agrees)
               : expected == actual;
}

/// The ids of the cases that fail.
QStringList runCases(const QString &path)
{
    QStringList failed;
    for (const QByteArray &line : must(readFile(path)).trimmed().split('\n')) {
        const Json recorded = must(json::parse(line));
        const Scenario scenario = must(Scenario::fromJson(recorded.at("scenario"), {}));
        const auto scanner = scenario.compile();
        TimerState timers;
        Json turns = Json::array();
        for (qsizetype turn = 0; turn < scenario.turns.size(); ++turn)
            turns.push_back(scanResultToJson(
                scanner->scan(scenario.turns[turn], timers, scenario.diceFor(turn)), TraceDetail::With));
        if (!agrees(recorded.at("expected").at("turns"), turns))
            failed.append(json::toText(recorded.at("id")).value_or(QString()));
    }
    return failed;
}

QString faultOf(const char *scenario)
{
    return messageOf(Scenario::fromJson(must(json::parse(scenario)), {}));
}

} // namespace

class TestConformance : public QObject
{
    Q_OBJECT

private slots:
    void sillyTavernRules()
    {
        QCOMPARE(runCases(dataPath(u"conformance/sillytavern-directed.jsonl"_s)), QStringList());
    }
    void classicRules() { QCOMPARE(runCases(dataPath(u"conformance/classic.jsonl"_s)), QStringList()); }

    void sillyTavernMixtures()
    {
        LW_NEEDS_SHARED_DATA();
        QCOMPARE(runCases(sharedPath(u"conformance/sillytavern-random.jsonl"_s)), QStringList());
    }

    void anInlineBookIsNotRepairedButWarnedAbout()
    {
        const Scenario scenario = must(Scenario::fromJson(
            must(json::parse(R"({"profile": "sillytavern", "books": [{"name": "a", "data": {"entries": {
        "0": {"uid": 0, "key": "fox"}, "1": {"uid": 1, "key": ["fox", null]},
        "2": {"uid": 2, "key": ["fox"], "selective": 1, "keysecondary": [null]}}}}], "turns": [{"chat": [{"text": "fox"}]}]})")),
            {}));
        const ScanResult result =
            scenario.compile()->scanWithHistory(scenario.turns.first(), scenario.diceFor(0));
        QCOMPARE(result.activatedCount, 1);
        QCOMPARE(result.trace.first().entry.uid, 1);
        QCOMPARE(scenario.report.size(), 4);
    }

    void aFaultyScenarioNamesTheMember()
    {
        LW_VERIFY_CONTAINS(faultOf(R"({"books": [], "turns": []})"), u"“profile” is missing");
        LW_VERIFY_CONTAINS(faultOf(R"({"profile": "risu", "books": [], "turns": []})"),
                           u"sillytavern, classic");
        LW_VERIFY_CONTAINS(
            faultOf(R"({"profile": "classic", "settings": {"recursive": true}, "books": [], "turns": []})"),
            u"“settings.recursive” is not known");
        LW_VERIFY_CONTAINS(
            faultOf(
                R"({"profile": "sillytavern", "settings": {"fixed_roll": 1}, "books": [], "turns": [{"chat": []}]})"),
            u"fixed_roll");
        LW_VERIFY_CONTAINS(
            faultOf(R"({"profile": "classic", "books": [], "turns": [{"chat": [{"text": 3}]}]})"),
            u"“turns[0].chat[0].text” must be text");
        LW_VERIFY_CONTAINS(
            faultOf(R"({"profile": "classic", "books": [{"name": "a", "file": "gone.json"}], "turns": []})"),
            u"gone.json: There is no such file");
    }
};

LW_REGISTER_TEST(TestConformance);

} // namespace lorewright::test

#include "TestConformance.moc"
