#include "support/Terminal.h"

namespace lorewright::test {

namespace {

QByteArray bookWith(const QByteArray &keys, const QByteArray &content = "The bell rings.",
                    const QByteArray &rest = {})
{
    const QByteArray entry =
        R"({"uid": 4, "comment": "Bell", "position": 0, "key": [KEYS], "content": "CONTENT", "extensions": {"lorewright": {"test_tag": "t"}}})";
    return QByteArray(R"({"entries": {"4": ENTRY} REST})")
        .replace("ENTRY", entry)
        .replace("KEYS", keys)
        .replace("CONTENT", content)
        .replace("REST", rest);
}

} // namespace

class TestAnalysisVerbs : public QObject
{
    Q_OBJECT

private slots:
    void lintExitsWithOneOnErrorsOnly()
    {
        const Terminal terminal;
        terminal.folder.write(u"bad.json"_s, bookWith(""));
        terminal.folder.write(u"weak.json"_s, bookWith(R"("bell", "will")"));
        const auto bad = terminal.run(u"lint bad.json --json"_s);
        QCOMPARE(bad.code, 1);
        QCOMPARE(
            bad.json(),
            Json::parse(
                R"([{"check": "no-keys", "level": "error", "uid": 4, "message": "“Bell”: It has no keys, so it never activates."}])"));
        const auto weak = terminal.run(u"lint weak.json"_s);
        QCOMPARE(weak.code, 0);
        LW_VERIFY_CONTAINS(weak.out, u"warning [common-key]");
        QCOMPARE(terminal.run(u"lint weak.json --set budget_cap=3"_s).code, 1);
        LW_VERIFY_CONTAINS(terminal.run(u"lint weak.json --format csv --all"_s).out, u"Errors: 0");
        QCOMPARE(terminal.run(u"lint nothing.json"_s).code, 2);
    }

    void replayListsTurnsAndComparesBooks()
    {
        const Terminal terminal;
        terminal.folder.write(u"old.json"_s, bookWith(R"("bell")"));
        terminal.folder.write(u"new.json"_s, bookWith(R"("gong")"));
        terminal.folder.write(u"chat.txt"_s, "a bell\nquiet\nquiet\na gong\n");
        const Json turns = terminal.run(u"replay old.json chat.txt --json"_s).json().at("turns");
        QCOMPARE(turns.size(), 4U);
        QCOMPARE(turns[1].at("fired").at(0).at("uid"), Json(4));
        QVERIFY(turns[2].at("fired").empty());
        const Json differences =
            terminal.run(u"replay --book new.json --chat chat.txt --compare old.json --json"_s)
                .json()
                .at("differences");
        QCOMPARE(differences.size(), 3U);
        QCOMPARE(differences[2].at("gained").at(0).at("name"), Json("Bell"));

        terminal.run(u"import old.json"_s);
        LW_VERIFY_CONTAINS(terminal.run(u"replay old chat.txt --steps-back 1"_s).err, u"has only 0 steps");
        terminal.run(u"import new.json --into old"_s);
        LW_VERIFY_CONTAINS(terminal.run(u"replay old chat.txt --steps-back 1"_s).out,
                           u"1 turn gains or loses lore");
        QCOMPARE(terminal.run(u"replay old.json"_s).code, 2);
    }

    void testFailsWithTheReason()
    {
        const Terminal terminal;
        const QByteArray tests =
            R"(, "extensions": {"lorewright": {"tests": [{"name": "Ring", "turn": {"chat": [{"text": "two bells"}]}, "expect": [{"tag": "t"}]}]}})";
        terminal.folder.write(u"good.json"_s, bookWith(R"("bells")", "Ding.", tests));
        terminal.folder.write(u"bad.json"_s, bookWith(R"("bell")", "Ding.", tests));
        QCOMPARE(terminal.run(u"test good.json"_s).code, 0);
        const auto bad = terminal.run(u"test good.json bad.json"_s);
        QCOMPARE(bad.code, 1);
        LW_VERIFY_CONTAINS(bad.out, u"“Bell” must activate, and does not. “bells” is a plural");
        QCOMPARE(terminal.run(u"test coast.json"_s).code, 1);
        terminal.folder.write(u"damaged.json"_s,
                              bookWith(R"("bells")", "Ding.",
                                       QByteArray(tests).replace(R"("name")", R"("seed": "x", "name")")));
        terminal.run(u"convert damaged.json copy.json"_s);
        LW_VERIFY_CONTAINS(terminal.run(u"test copy.json good.json"_s).out, u"The test cannot be read");
        terminal.run(u"convert good.json public.png --without-tests"_s);
        LW_VERIFY_CONTAINS(terminal.run(u"test public.png"_s).err, u"no lore tests");
        terminal.run(u"import good.json"_s);
        QCOMPARE(terminal.run(u"test --json"_s).json().at(0).at("passed"), Json(true));
    }

    void diffShowsWords()
    {
        const Terminal terminal;
        terminal.folder.write(u"a.json"_s, bookWith(R"("bell")"));
        terminal.folder.write(u"b.json"_s, bookWith(R"("bell")", "The bell tolls."));
        const auto changed = terminal.run(u"diff a.json b.json"_s);
        QCOMPARE(changed.code, 0);
        LW_VERIFY_CONTAINS(changed.out, u"Content: The bell [-rings-]{+tolls+}.");
        QCOMPARE(terminal.run(u"diff a.json b.json --exit-code --json"_s).code, 1);
        QCOMPARE(terminal.run(u"diff a.json a.json --exit-code"_s).code, 0);
    }

    void statsCountOnlyRealChats()
    {
        const Terminal terminal;
        terminal.folder.write(u"a.json"_s, bookWith(R"("bell")"));
        terminal.folder.write(u"chat.txt"_s, "a bell\n");
        const Json unused = terminal.run(u"stats a.json --json"_s).json();
        QCOMPARE(unused.at("total_entries"), Json(1));
        QCOMPARE(unused.at("total_tokens"), Json(5));
        QCOMPARE(unused.at("unused_entries"), Json::array({4}));
        const Json used = terminal.run(u"stats a.json --chat chat.txt --json"_s).json();
        QCOMPARE(used.at("activation_frequency"), Json::parse(R"({"4": 1})"));
        QVERIFY(used.at("unused_entries").empty());
    }
};

LW_REGISTER_TEST(TestAnalysisVerbs);

} // namespace lorewright::test

#include "TestAnalysisVerbs.moc"
