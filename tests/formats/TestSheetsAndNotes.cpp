#include "core/Files.h"
#include "formats/text/CsvTable.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

#include <QDir>

namespace lorewright::test {

namespace {

/// Each entry as "title [keys] content".
QStringList outline(const Book &book)
{
    QStringList lines;
    for (const Entry &entry : book.entries)
        lines.append(
            u"%1 [%2] %3"_s.arg(entry.title.value(), entry.keys.value().join(u'|'), entry.content.value()));
    return lines;
}

} // namespace

class TestSheetsAndNotes : public QObject
{
    Q_OBJECT

private slots:
    void formulasAreExportedAsTextAndComeBack()
    {
        for (const QString &text :
             {u"=SUM(A1)"_s, u"+1"_s, u"-1"_s, u"@x"_s, u"\t=1"_s, u" =1"_s, u"'=1"_s, u"''-1"_s, u"＝1"_s}) {
            const QByteArray file =
                formatOf("csv").write(makeBook(u"Coast"_s, {makeEntry(text, {u"=k"_s}, text, -5)})).bytes;
            const QByteArray row = file.split('\n').at(1);
            QVERIFY2(row.startsWith('\'') || row.startsWith("\"'"), row);
            QVERIFY2(row.contains(",'=k,") && row.endsWith(",-5\r"), row);
            QCOMPARE(outline(must(readBook(file)).book), QStringList{u"%1 [=k] %1"_s.arg(text)});
        }
        QCOMPARE(outline(must(readBook("title,content\n'Tis,'quoted'")).book),
                 QStringList{u"'Tis [] 'quoted'"_s});
    }

    void aSheetKeepsItsOwnColumns()
    {
        const ImportedBook imported =
            must(readBook("sep=;\r\n Name ;Text;DEPTH;Order;=Mine;;Title;Enabled\r\n"
                          "old;It rings.;2;7,5;x;y;Bell;No;extra\r\n;;;;\r\n"));
        const Entry &entry = imported.book.entries.first();
        QCOMPARE(entry.title, u"Bell"_s);
        QCOMPARE(entry.depth, 2);
        QCOMPARE(entry.order, 7.5);
        QCOMPARE(entry.disabled, true);
        QCOMPARE(messagesOf(imported.report).count(u"is kept for export"), 4);
        LW_VERIFY_CONTAINS(messagesOf(imported.report), u"No entry has keys");
        QCOMPARE(formatOf("csv").write(imported.book).bytes,
                 "\xEF\xBB\xBFtitle,keys,secondary "
                 "keys,content,enabled,constant,order,Name,depth,'=Mine,column 6,column 9\r\n"
                 "Bell,,,It rings.,false,false,7.5,old,2,x,y,extra\r\n");
    }

    void aTypedOrPastedSheetReadsLikeACleanOne()
    {
        const ImportedBook imported = must(readBook("```csv\r\ntitle, keys, content, order\r\nBell, \"bell, "
                                                    "gong\", It rings., １０\r\nTotal,,,10\r\n```\r\n"));
        QCOMPARE(outline(imported.book), (QStringList{u"Bell [bell|gong] It rings."_s, u"Total [] "_s}));
        QCOMPARE(imported.book.entries[0].order, 10.0);
        LW_VERIFY_CONTAINS(messagesOf(imported.report),
                           u"Entry “Total” (uid 1): Its row has neither keys nor content");
    }

    void aBadSheetSaysWhatIsWrong()
    {
        LW_VERIFY_CONTAINS(messageOf(readBook("keys,content\na,b\nc,\"d\ne,f\n")), u"quote opens at line 3");
        LW_VERIFY_CONTAINS(messageOf(readBook("keys,content\na,\"b\nc,\"d\"\n")), u"quote opens at line 2");
        QCOMPARE(outline(must(readBook("keys\tcontent\n\"a\nb\"\t\"Hello,\" she said.")).book),
                 QStringList{u" [a|b] \"Hello,\" she said."_s});
        const TemporaryFolder folder;
        LW_VERIFY_CONTAINS(messageOf(readBookFile(folder.write(u"a.csv"_s, "who,what\na,b\n"))),
                           u"needs a column “content”");
    }

    void headingsBecomeEntries_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("entries");
        QTest::newRow("flat") << QByteArray("# Bell\nIt rings.\n\n## Sound\nLow.\n# Fog \n\nIt lasts. \n\n")
                              << QStringList{u"Bell [Bell] It rings.\n\n## Sound\nLow."_s,
                                             u"Fog [Fog] It lasts."_s};
        QTest::newRow("title and groups")
            << QByteArray("# Coast\nWet.\n## Things\n### Bell\n**Keys:** bell, gong\n\nIt rings.\n## "
                          "Weather\n### Fog ##\nIt lasts.")
            << QStringList{u"Bell [bell|gong] It rings."_s, u"Fog [Fog] It lasts."_s};
        QTest::newRow("parts of entries")
            << QByteArray("## Ilse\n### Looks\nTall.\n## Odo\n### Looks\nShort.")
            << QStringList{u"Ilse [Ilse] ### Looks\nTall."_s, u"Odo [Odo] ### Looks\nShort."_s};
        QTest::newRow("a group with a word on it")
            << QByteArray("## People\nFew.\n### Ilse\nTall.\n## Places\n### Pier\nLong.")
            << QStringList{u"People [People] Few."_s, u"Ilse [Ilse] Tall."_s, u"Pier [Pier] Long."_s};
        QTest::newRow("typed keys") << QByteArray(
            "---\naliases: []\n---\n## **Ilse**\n**Keys:**\n- keeper\n- `Varrow`\n\nTall.\n~~~~~~\n## "
            "Odo\nAge: 9\nKeys: [\"a\", b]\nShort.")
                                    << QStringList{u"Ilse [keeper|Varrow] Tall.\n~~~~~~"_s,
                                                   u"Odo [a|b] Age: 9\nShort."_s};
        QTest::newRow("fences") << QByteArray("## Bell\r\n```yaml\r\nkeys: [007, no]\r\n```\r\n```\r\n## Not "
                                              "one\r\n```\r\n## Fog\r\n```yaml\r\nage: 3\r\n```\r\n")
                                << QStringList{u"Bell [007|no] ```\n## Not one\n```"_s,
                                               u"Fog [Fog] ```yaml\nage: 3\n```"_s};
    }

    void headingsBecomeEntries()
    {
        QFETCH(QByteArray, text);
        const ImportedBook imported = must(readBook(text));
        QCOMPARE(imported.format, u"markdown"_s);
        QTEST(outline(imported.book), "entries");
    }

    void aSectionTakesSillyTavernsFieldNames()
    {
        Book book =
            must(readBook("## A\n```yaml\nkey: [a]\nposition: 4\ndepth: 2\ndisable: true\n```\nText")).book;
        Entry &entry = book.entries[0];
        QVERIFY(entry.position == Position::AtDepth && entry.depth == 2 && entry.disabled == true);
        entry.depth = 3;
        const QByteArray written = formatOf("markdown").write(book).bytes;
        QVERIFY2(written.contains("\ndepth: 3\n") && !written.contains("depth: 2"), written);
    }

    void aFileReadsWell()
    {
        Book book = makeBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s, u"true"_s}, u"It rings."_s, 20),
                                          makeEntry({}, {}, u"## Low\n"_s)});
        book.entries[0].position = Position::AtDepth;
        book.entries[1].displayIndex = 1;
        QCOMPARE(
            formatOf("markdown").write(book).bytes,
            "---\nname: Coast\n---\n\n## Bell\n\n```yaml\nkeys: [bell, \"true\"]\norder: 20\nuid: "
            "0\nlorewright:\n  position: at_depth\n```\n\n"
            "It rings.\n\n##\n\n```yaml\nkeys: []\norder: 100\nuid: 1\n```\n\n```content\n## Low\n\n```\n");
        LW_VERIFY_CONTAINS(messageOf(readBook("# A\n\n```yaml\nkeys: [a\n```\n")),
                           u"The YAML has an error at line");
    }

    void aVaultsAliasesAreKeysAndItsPropertiesAreKept()
    {
        const TemporaryFolder folder;
        for (const QString &inner : {u"vault/People"_s, u"vault/.trash"_s})
            QVERIFY(QDir().mkpath(folder.path(inner)));
        folder.write(u"vault/People/Ilse.md"_s, "---\naliases:\n  - the keeper\n  - Varrow\ngroup: Lamp "
                                                "Guild\ntags: [npc]\n---\n# Ilse\nShe keeps [[Bell]].\n");
        folder.write(u"vault/Bell.md"_s, "It rings.");
        folder.write(u"vault/Broken.md"_s, "---\na: [\n---\nText");
        folder.write(u"vault/.trash/Old.md"_s, "Gone.");
        const ImportedBook imported = must(readBookFile(folder.path(u"vault"_s)));
        QCOMPARE(imported.book.info.name, u"vault"_s);
        QCOMPARE(outline(imported.book),
                 (QStringList{u"Bell [Bell] It rings."_s, u"Broken [Broken] ---\na: [\n---\nText"_s,
                              u"Ilse [Ilse|the keeper|Varrow] # Ilse\nShe keeps [[Bell]]."_s}));
        QCOMPARE(imported.book.entries[2].group, QString());
        LW_VERIFY_CONTAINS(messagesOf(imported.report), u"Broken.md: The YAML has an error");

        const BookFormat &notes = *must(formatForPath(folder.path(u"out"_s), u"markdown"_s));
        must(writeBookFile(imported.book, folder.path(u"out"_s), notes));
        QCOMPARE(must(readFile(folder.path(u"out/People/Ilse.md"_s))),
                 "---\naliases: [the keeper, Varrow]\norder: 100\nuid: 2\ngroup: Lamp Guild\ntags: "
                 "[npc]\n---\n\n# Ilse\nShe keeps [[Bell]].\n");
        LW_VERIFY_CONTAINS(messageOf(writeBookFile(imported.book, folder.path(u"vault"_s), notes)),
                           u"no earlier export wrote");
    }

    void exportingAFolderAgainTouchesOnlyItsOwnNotes()
    {
        const TemporaryFolder folder;
        const QString out = folder.path(u"out"_s);
        const BookFormat &notes = *must(formatForPath(out, u"markdown"_s));
        Book book = makeBook(u"Coast"_s, {makeEntry(u"../Bell"_s, {}, {}), makeEntry(u"Fog"_s, {}, {}),
                                          makeEntry(u"fog"_s, {}, {})});
        must(writeBookFile(book, out, notes));
        folder.write(u"out/Mine.md"_s, "Mine.");
        folder.write(u"Outside.md"_s, "Mine.");
        folder.write(
            u"out/_book.md"_s,
            must(readFile(out + u"/_book.md"_s)).replace("Fog.md\n", "Fog.md\n000000000000 ../Outside.md\n"));

        book.entries.removeLast();
        must(writeBookFile(book, out, notes));
        QCOMPARE(QDir(out).entryList(QDir::Files, QDir::Name),
                 (QStringList{u"Fog.md"_s, u"Mine.md"_s, u"__Bell.md"_s, u"_book.md"_s}));
        QVERIFY(QFile::exists(folder.path(u"Outside.md"_s)));

        folder.write(u"out/Fog.md"_s, "Edited in Obsidian.");
        LW_VERIFY_CONTAINS(messageOf(writeBookFile(makeBook(u"Other"_s, {}), out, notes)),
                           u"Fog.md: This note was edited");
    }
};

LW_REGISTER_TEST(TestSheetsAndNotes);

} // namespace lorewright::test

#include "TestSheetsAndNotes.moc"
