#include "analysis/ScanSetup.h"
#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "lore/tokens/Tokenizer.h"
#include "support/Fixtures.h"

namespace lorewright::test {

class TestTokenizer : public QObject
{
    Q_OBJECT

private slots:
    void idsEqualThoseOfPython_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *name : {"prefix-space", "digits", "split"})
            QTest::newRow(name) << dataPath(u"tokenizers/%1.json"_s.arg(QLatin1StringView(name)));
        QTest::newRow("gpt2") << qEnvironmentVariable("LOREWRIGHT_TEST_TOKENIZER");
    }

    void idsEqualThoseOfPython()
    {
        QFETCH(QString, path);
        if (path.isEmpty())
            QSKIP("LOREWRIGHT_TEST_TOKENIZER is not set; see .ci/models.");
        const auto tokenizer = must(Tokenizer::load(path));
        for (const QByteArray &line :
             must(readFile(dataPath(u"tokenizers/ids.jsonl"_s))).trimmed().split('\n')) {
            const Json sample = must(json::parse(line));
            QVERIFY2(Json(tokenizer->encode(json::textIn(sample, "text"))) == sample[QTest::currentDataTag()],
                     line.left(60).constData());
        }
    }

    void whatItWouldNotFollowIsRefused()
    {
        const TemporaryFolder folder;
        const Json good = must(json::parse(must(readFile(dataPath(u"tokenizers/split.json"_s)))));
        for (const char *patch :
             {R"({"model":{"type":"WordPiece"}})", R"({"pre_tokenizer":{"type":"Metaspace"}})",
              R"({"normalizer":{"type":"Precompiled"}})", R"({"model":{"vocab":3}})",
              R"({"model":{"merges":[7]}})"}) {
            Json changed = good;
            changed.merge_patch(Json::parse(patch));
            LW_VERIFY_CONTAINS(
                messageOf(Tokenizer::load(folder.write(u"odd.json"_s, json::compact(changed)))), u"odd.json");
        }
    }

    void aBudgetIsCountedWithIt()
    {
        for (const Profile profile : {Profile::SillyTavern, Profile::Classic}) {
            ScanSetup setup =
                ScanSetup::of(makeBook(u"B"_s, {makeEntry(u"A"_s, {u"a"_s}, u"98765432"_s)}), {profile});
            QCOMPARE(setup.scan({{{.text = u"a"_s}}}, 1).counter.label(), u"estimate"_s);
            setup.tokenizer = must(Tokenizer::load(dataPath(u"tokenizers/digits.json"_s)));
            const ScanResult result = setup.scan({{{.text = u"a"_s}}}, 1);
            QCOMPARE(result.counter.label(), u"exact"_s);
            // SillyTavern counts the line break after each entry too.
            QCOMPARE(result.tokensUsed, profile == Profile::Classic ? 8 : 9);
        }
    }
};

LW_REGISTER_TEST(TestTokenizer);

} // namespace lorewright::test

#include "TestTokenizer.moc"
