#include "lore/keys/AhoCorasick.h"
#include "lore/keys/KeyList.h"
#include "support/Fixtures.h"

namespace lorewright::test {

class TestKeys : public QObject
{
    Q_OBJECT

private slots:
    void splitsTypedLists()
    {
        const auto split = [](QStringView typed) {
            return splitKeys(typed, KeySeparators::Typed).join(u'|');
        };
        QCOMPARE(split(u"elf, high elf,,elves ,"), u"elf|high elf|elves"_s);
        QCOMPARE(split(u"elf,/a{1,3}b/i,orc"), u"elf|/a{1,3}b/i|orc"_s);
        QCOMPARE(split(u"AC/DC, rock"), u"AC/DC|rock"_s);
        QCOMPARE(split(u"/a,b/x, c"), u"/a|b/x|c"_s);
        QCOMPARE(split(u"本体，皮下, 小克"), u"本体|皮下|小克"_s);
        QCOMPARE(split(u"a\tb\r\na"), u"a|b"_s);
        QCOMPARE(splitKeys(u"本体，皮下", KeySeparators::Comma).size(), 1);
    }

    void regexKeysFollowEcmaScript_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        const auto row = [](QStringView key, QStringView text, QStringView found = u"(none)") {
            QTest::addRow("%s in %s", key.toUtf8().data(),
                          text.right(30).toUtf8().toPercentEncoding(" ").data())
                << key.toString() << text.toString() << found.toString();
        };
        row(u"/k/i", u"\u212A");
        row(u"/k/iu", u"\u212A", u"\u212A");
        row(u"/σ+/i", u"ΣΟΦΟς", u"Σ");
        row(u"/a.b/", u"a🐉b");
        row(u"/a..b/", u"é a🐉b", u"a🐉b");
        row(u"/a.b/u", u"🐉 a🐉b", u"a🐉b");
        row(uR"(/\ud83d\udc09+/u)", u"🐉🐉", u"🐉🐉");
        row(uR"(/a\sb/)", u"a\uFEFFb", u"a\uFEFFb");
        row(u"/^b$/m", u"a\u2028b\r\n", u"b");
        row(uR"(/[\w-.]+/)", u" a-b.c ", u"a-b.c");
        row(uR"(/\p{Letter}+/u)", u"12кот3", u"кот");
        row(uR"(/\P{sc=Han}/u)", u"漢a", u"a");
        row(uR"(/\101\8\cJ/)", u"A8\n", u"A8\n");
        row(u"/a{1001}/", QString(1001, u'a'), QString(1001, u'a'));
        row(u"/(?<!(?:not|no) )king/", u"no king, not king");
        row(uR"(/(?<=\bold\s+(?=k))king\w*/)", u"bold kings, old   kingdom", u"kingdom");
        row(uR"(/(?<=^🐉+)x/u)", u"🐉🐉x", u"x");
        row(uR"(/(é)\1/i)", u"éÉ", u"éÉ");
        row(u"/cat.*(?<=dog|bird)/", u"cat and dog here", u"cat and dog");
        row(uR"(/\w+(?<!ing|ed)/)", u"walking", u"walkin");
        row(u"/(?:c|[Cc])at/", u"Cat", u"Cat");
        row(u"/s|x/i", u"ſ");
        row(u"/(?=.*dragon)(?=.*fire)/i", QString(20000, u'.') + u"dragon\nFire, a dragon!"_s, u"");
        row(uR"(/a\Bé/)", u"aé");
    }

    void regexKeysFollowEcmaScript()
    {
        QFETCH(QString, key);
        QFETCH(QString, text);
        QFETCH(QString, found);
        const Key compiled({key}, Profile::SillyTavern);
        QVERIFY2(compiled.isRegex(), qUtf8Printable(compiled.fault()));
        const Search search = compiled.find(SearchText(text), {});
        QCOMPARE(search.found ? text.mid(search.found->start, search.found->length) : u"(none)"_s, found);
    }

    void aFaultyRegexIsPlainTextAndSaysWhy()
    {
        for (const Profile profile : {Profile::SillyTavern, Profile::Classic}) {
            const Key key({u"/(fox/"_s}, profile);
            QVERIFY(!key.isRegex());
            LW_VERIFY_CONTAINS(key.fault(), u"missing");
            QVERIFY(key.find(SearchText(u"a /(fox/ b"_s), {}).found);
        }
        LW_VERIFY_CONTAINS(Key({u'/' + QString(17000, u'a') + u'/'}, Profile::SillyTavern).fault(),
                           u"limit of 16 KiB");
        LW_VERIFY_CONTAINS(Key({u'/' + QString(5000, u'(') + u'/'}, Profile::SillyTavern).fault(),
                           u"limit of 200");
    }

    void aRunawayRegexIsStoppedAndReported()
    {
        const ScanResult result =
            scan(makeBook(u"Book"_s, {makeEntry(u"Slow"_s, {u"/(?=a)(a+)+(?<!a)$/"_s}, u"x"_s)}),
                 {{.text = QString(60, u'a')}});
        QCOMPARE(result.activatedCount, 0);
        QCOMPARE(result.problems.size(), 1);
        LW_VERIFY_CONTAINS(result.problems.first().message, u"took too long");
    }

    void theAutomatonFindsWhatIndexOfFinds()
    {
        Chooser choose(1);
        const auto word = [&](int length) {
            QString text;
            while (length-- > 0)
                text += choose.among({u'a', u'b', u'語'});
            return text;
        };
        for (int round = 0; round < 300; ++round) {
            QStringList words;
            for (int count = choose.below(12); count > 0; --count)
                words.append(word(1 + choose.below(4)));
            const QString text = word(choose.below(30));
            QList<qsizetype> starts(words.size(), -1);
            for (const auto &[index, start] : AhoCorasick(words).firstOccurrences(text))
                starts[index] = start;
            for (qsizetype index = 0; index < words.size(); ++index)
                QCOMPARE(starts[index], text.indexOf(words[index]));
        }
    }
};

LW_REGISTER_TEST(TestKeys);

} // namespace lorewright::test

#include "TestKeys.moc"
