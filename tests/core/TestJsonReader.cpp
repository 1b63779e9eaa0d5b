#include "core/Json.h"
#include "core/JsonReader.h"
#include "support/Testing.h"

namespace lorewright::test {

class TestJsonReader : public QObject
{
    Q_OBJECT

private slots:
    void mendsOnlyWhatIsCertain_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("trailing commas")
            << QByteArray(R"({"a": [1, 2, /* c */ ], })") << QByteArray(R"({"a":[1,2]})");
        QTest::newRow("look-alikes in strings") << QByteArray("[\"// a,]\", ]") << QByteArray("[\"// a,]\"]");
        QTest::newRow("fence") << QByteArray("```json\r\n[1]\r\n```\r\n") << QByteArray("[1]");
        QTest::newRow("raw breaks") << QByteArray("[\"a\r\n\tb\"]") << QByteArray(R"(["a\r\n\tb"])");
        QTest::newRow("half a pair") << QByteArray(R"(["\ud83d", "\\ud83d"])")
                                     << QByteArray("[\"\xEF\xBF\xBD\",\"\\\\ud83d\"]");
    }

    void mendsOnlyWhatIsCertain()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, value);
        QVERIFY(!json::parse(text));
        json::Repairs repairs;
        QCOMPARE(json::compact(must(json::parseTolerantly(text, repairs))), value);
        QVERIFY(repairs.firstSyntaxLine || !repairs.surrogateLines.isEmpty());
    }

    void errorsNameThePlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut off") << QByteArray("{\n\"a\": [1,\n2")
                                 << u"ends before the JSON is complete, at line 3"_s;
        QTest::newRow("no comma") << QByteArray("{\"a\": 1\n\"b\": 2}")
                                  << u"comma is missing before line 2"_s;
        QTest::newRow("after a mended line break") << QByteArray("[\"a\nb\",\n  ?]") << u"line 3, column 3"_s;
        QTest::newRow("lone comma") << QByteArray("[,]") << u"line 1, column 2"_s;
        QTest::newRow("zero byte") << QByteArray("{}\0x", 4) << u"line 1, column 3"_s;
        QTest::newRow("too deep") << QByteArray(100000, '[') << u"limit of 200"_s;
        QTest::newRow("text too long") << '"' + QByteArray((16 << 20) + 1, 'a') + '"' << u"limit of 16 MiB"_s;
    }

    void errorsNameThePlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        json::Repairs repairs;
        LW_VERIFY_CONTAINS(messageOf(json::parseTolerantly(text, repairs)), message);
    }

    void repeatedNamesSurviveOnlyAmongEntries()
    {
        QCOMPARE(json::compact(must(json::parse(R"({"a":1,"entries":{"0":1,"0":2},"a":3})"))),
                 R"({"a":3,"entries":{"0":1,"0":2}})");
    }

    void numbersAreNeverTruncated()
    {
        QCOMPARE(json::toInt(Json(3.0)), 3);
        QVERIFY(!json::toInt(Json(1.9)));
        QVERIFY(!json::toInt(Json(4294967297LL)));
    }
};

LW_REGISTER_TEST(TestJsonReader);

} // namespace lorewright::test

#include "TestJsonReader.moc"
