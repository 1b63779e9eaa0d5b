#include "core/Files.h"
#include "core/Unicode.h"
#include "support/Fixtures.h"

namespace lorewright::test {

class TestText : public QObject
{
    Q_OBJECT

private slots:
    void lowersAsJavaScriptDoes()
    {
        QCOMPARE(unicode::lowered(u"ΟΔΟΣ ΣΑΣ. Σ ΑΣ’Α"_s), u"οδος σας. σ ασ’α"_s);
        QCOMPARE(unicode::lowered(u"İIß"_s), u"i\u0307iß"_s);
        QCOMPARE(unicode::offsetBeforeLowering(u"İİa", 4), 2);
    }

    void trimsAsJavaScriptDoes()
    {
        QCOMPARE(unicode::trimmed(u"\uFEFF\u3000 a\u0085 \n").toString(), u"a\u0085"_s);
    }

    void measuresText()
    {
        QCOMPARE(unicode::utf8Size(u"aé語🐉"), 1 + 2 + 3 + 4);
        QCOMPARE(unicode::codePointCount(u"aé語🐉"), 4);
        QCOMPARE(unicode::excerpt(u"ab🐉cd", 3), u"ab🐉…"_s);
    }

    void utf8KeepsALeadingMarkAndMendsHalfCharacters()
    {
        QCOMPARE(unicode::fromUtf8(unicode::toUtf8(u"\uFEFFa")), u"\uFEFFa"_s);
        QCOMPARE(unicode::toUtf8(QString(QChar(0xD83D)) + u'b'), "\xEF\xBF\xBD"
                                                                 "b");
    }

    void decodesFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("guessed");
        QTest::newRow("utf-8") << QByteArray("{\"\xC3\xA9\xE2\x80\x99\"}") << false;
        QTest::newRow("utf-8 with mark") << QByteArray("\xEF\xBB\xBF{\"\xC3\xA9\xE2\x80\x99\"}") << false;
        QTest::newRow("utf-16le") << QByteArray::fromHex("fffe7b002200e900192022007d00") << false;
        QTest::newRow("utf-16be") << QByteArray::fromHex("feff007b002200e920190022007d") << false;
        QTest::newRow("utf-16le without mark") << QByteArray::fromHex("7b002200e900192022007d00") << true;
        QTest::newRow("windows-1252") << QByteArray("{\"\xE9\x92\"}") << true;
    }

    void decodesFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, guessed);
        const DecodedText text = decodeText(bytes);
        QCOMPARE(unicode::fromUtf8(text.utf8), u"{\"é’\"}"_s);
        QCOMPARE(text.encodingGuessed, guessed);
    }

    void namesBecomeHarmlessFileNames()
    {
        QCOMPARE(safeFileName(u"../../etc: <a>?"_s), u"__.._etc_ _a__"_s);
        QCOMPARE(safeFileName(u"NUL"_s), u"_NUL"_s);
        QCOMPARE(safeFileName(u"港 🔔"_s), u"港 🔔"_s);
    }

    void refusesAFileOverTheLimitWithoutReadingIt()
    {
        const TemporaryFolder folder;
        const QString path = folder.write(u"huge.json"_s, "{}");
        QVERIFY(QFile::resize(path, 513LL << 20));
        LW_VERIFY_CONTAINS(messageOf(readFile(path)), u"limit of 512 MiB");
    }
};

LW_REGISTER_TEST(TestText);

} // namespace lorewright::test

#include "TestText.moc"
