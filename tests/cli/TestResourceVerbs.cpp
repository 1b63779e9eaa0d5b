#include "support/Terminal.h"

namespace lorewright::test {

class TestResourceVerbs : public QObject
{
    Q_OBJECT

private slots:
    void importGetApplyPublishAndExport()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run(u"resource import \"%1\" --json"_s.arg(dataPath(u"novelrag/saltmere"_s)))
                     .json()["resources"],
                 20);
        const auto get = [&](const QString &uri) {
            return json::compact(terminal.run(u"--json resource get "_s + uri).json());
        };
        const QByteArray before = get(u"/location/glass_flats"_s);
        QCOMPARE(
            before,
            R"({"uri":"/location/glass_flats","properties":{"description":"Salt pans that mirror the sky and hide the channels.","name":"Glass Flats"},)"
            R"("relations":{"/character/余归":["Home ground."]},"children":{"districts":[],"sites":["cellar"]}})");
        QCOMPARE(terminal.run(u"resource get / --json"_s).json()["children"]["aspects"].size(), 5);

        terminal.folder.write(
            u"delete.json"_s,
            R"({"target": "resource", "location": {"resource_uri": "/character"}, "start": 2, "end": 3})");
        terminal.folder.write(u"inverse.json"_s,
                              terminal.run(u"resource apply delete.json --json"_s).out.toUtf8());
        QVERIFY(get(u"/location/glass_flats"_s).contains(R"("relations":{})"));
        QCOMPARE(terminal.run(u"resource apply inverse.json"_s).code, 0);
        QCOMPARE(get(u"/location/glass_flats"_s), before);

        QCOMPARE(
            terminal.run(u"resource publish /location Places --top-only --dry-run --json"_s).json().size(),
            2);
        QCOMPARE(terminal.run(u"books --json"_s).json().size(), 0);
        QCOMPARE(
            terminal.run(u"resource publish /location Places --template \"{name}, in {parent}\" --json"_s)
                .json()["created"],
            8);
        LW_VERIFY_CONTAINS(terminal.run(u"scan --book Places --text \"To the Tide Tower\""_s).out,
                           u"Tide Tower, in Lamp Quarter");

        QCOMPARE(terminal.run(u"resource export out"_s).code, 0);
        QCOMPARE(terminal.run(u"resource import out --json"_s, u"other"_s).json()["resources"], 20);
        QCOMPARE(terminal.run(u"resource export page.html --uri /faction --json"_s).json()["resources"], 2);
    }

    void mistakesAreNamed()
    {
        const Terminal terminal;
        terminal.folder.write(
            u"bad.json"_s,
            R"([{"target": "rename", "resource_uri": "/a", "id": "b"}, {"target": "shuffle"}])");
        for (const auto &[arguments, code, message] :
             {std::tuple{u"resource get /character/ilse"_s, 1, u"no aspect “character”"_s},
              {u"resource get /a//b"_s, 2, u"is not a URI"_s},
              {u"resource apply bad.json"_s, 2, u"bad.json: Operation 2: The target “shuffle”"_s},
              {u"resource import ."_s, 2, u"not a NovelRAG project"_s},
              {u"resource export out"_s, 2, u"The bible is empty"_s},
              {u"resource shuffle"_s, 2, u"no verb “resource shuffle”"_s},
              {u"resource"_s, 2, u"resource publish"_s}}) {
            const Terminal::Outcome outcome = terminal.run(arguments);
            LW_VERIFY_CONTAINS(outcome.err, message);
            QCOMPARE(outcome.code, code);
        }
    }
};

LW_REGISTER_TEST(TestResourceVerbs);

} // namespace lorewright::test

#include "TestResourceVerbs.moc"
