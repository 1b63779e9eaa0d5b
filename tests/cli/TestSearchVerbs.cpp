#include "core/Json.h"
#include "support/Meanings.h"
#include "support/Rules.h"
#include "support/Terminal.h"

namespace lorewright::test {

class TestSearchVerbs : public QObject
{
    Q_OBJECT

private slots:
    void rulesAreSearchedAndLookedUpAtFirstStart()
    {
        const Terminal terminal;
        const Json found = terminal.run(u"rules search \"magic misile\" --limit 1 --json"_s).json();
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0]["title"] == "Magic Missile" && found[0]["category"] == "Spells"
                && found[0]["content"].is_string());
        const Terminal::Outcome nothing = terminal.run(u"rules search xqzzyv --json"_s);
        QVERIFY(nothing.code == 0 && nothing.json() == Json::array());
        QVERIFY(terminal.run(u"rules spell cure wounds"_s).out.startsWith(u"## Cure Wounds\n\n"));
        QCOMPARE(terminal.run(u"rules condition prone"_s).code, 0);
        QCOMPARE(terminal.run(u"rules monster beholder"_s).code, 1);
        LW_VERIFY_CONTAINS(terminal.run(u"rules prompt I grapple him"_s).out, u"## Grappl");
        for (const QString &bad :
             {u"rules spell \" \""_s, u"rules search a --limit 0"_s, u"rules search a --category pets"_s,
              u"rules install --from nowhere"_s, u"rules sources --on 2024"_s})
            QCOMPARE(terminal.run(bad).code, 2);
    }

    void sourcesAreInstalledSwitchedAndExported()
    {
        const Terminal terminal;
        LW_VERIFY_CONTAINS(terminal.run(u"rules install --from \"%1\""_s.arg(madeUpSrd())).out,
                           u"System Reference Document 5.1");
        terminal.folder.write(u"house.md"_s, "# Spells\n## Tide Call\nOurs.");
        QCOMPARE(terminal.run(u"rules import house.md"_s).code, 0);
        QCOMPARE(terminal.run(u"rules spell tide call"_s).out, u"## Tide Call\n\nOurs.\n"_s);
        QVERIFY(terminal.run(u"rules sources --off house --json"_s).json()[1]["on"] == false);
        LW_VERIFY_CONTAINS(terminal.run(u"rules spell tide call"_s).out, u"The sea comes in.");
        QVERIFY(terminal.run(u"rules export out.json --pack house --json"_s).json()["entries"] == 1);
        QVERIFY(terminal.run(u"rules uninstall --json"_s).json()[0]["source"] == "quick");
    }

    void anAlteredDownloadInstallsNothing()
    {
        const Terminal terminal;
        const LoopbackServer server(
            [](const LoopbackServer::Request &) { return LoopbackServer::Reply{200, "[]"}; });
        qputenv("LOREWRIGHT_SRD_MIRROR", server.address().toUtf8());
        qputenv("HF_ENDPOINT", server.address().toUtf8());
        for (const QString &verb : {u"rules install"_s, u"embedder install"_s}) {
            const Terminal::Outcome outcome = terminal.run(verb);
            QCOMPARE(outcome.code, 3);
            LW_VERIFY_CONTAINS(outcome.err, u"checksum differs");
        }
        QCOMPARE(server.requests().last().path,
                 u"/sentence-transformers/all-MiniLM-L6-v2/resolve/main/config.json"_s);
        QVERIFY(terminal.run(u"rules sources --json"_s).json()[0]["source"] == "quick");
        QVERIFY(terminal.run(u"embedder status --json"_s).json()["embedder"] == "none");
    }

    void searchHasFiltersAndMeaningsAndOutlastsItsServer()
    {
        const Terminal terminal;
        terminal.run(u"import coast.json"_s);
        QCOMPARE(terminal.run(u"search bells --position after_char --json"_s).json(),
                 (Json{{{"kind", "entry"},
                        {"name", "Bell"},
                        {"book", "coast"},
                        {"uid", 1},
                        {"found_by", {"name"}}}}));
        QCOMPARE(terminal.run(u"search bell --kind entries --book coast --json"_s).json().size(), 2);
        for (const QString &bad :
             {u"search a --kind pet"_s, u"search a --book none"_s, u"search a --aspect none"_s,
              u"search a --kind rule --book coast"_s, u"index"_s})
            QCOMPARE(terminal.run(bad).code, 2);

        auto server = std::make_unique<LoopbackServer>(WordEmbedder::served());
        QCOMPARE(terminal.run(u"embedder server --base-url "_s + server->address()).code, 0);
        LW_VERIFY_CONTAINS(terminal.run(u"search rings"_s).err, u"“index”");
        QVERIFY(terminal.run(u"index --json"_s).json()["embedded"] > 120);
        QVERIFY(terminal.run(u"index --json"_s).json()["embedded"] == 0);
        LW_VERIFY_CONTAINS(terminal.run(u"search rings --kind entry"_s).out,
                           u"Bell (coast), by words and meaning");
        QVERIFY(terminal.run(u"similar coast --least 0.1 --json"_s).json()[0]["second"]["name"] == "Bell");

        server.reset();
        const Terminal::Outcome alone = terminal.run(u"search rings --kind entry"_s);
        QVERIFY(alone.code == 0 && alone.out.contains(u"Bell"));
        LW_VERIFY_CONTAINS(alone.err, u"No server is running");
        QCOMPARE(terminal.run(u"embedder off"_s).code, 0);
    }
};

LW_REGISTER_TEST(TestSearchVerbs);

} // namespace lorewright::test

#include "TestSearchVerbs.moc"
