#include "core/Files.h"
#include "formats/HtmlStripping.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

Book sample(const QString &name)
{
    return must(readBookFile(dataPath(name))).book;
}

Entry withSecondary(const QStringList &keys, const QStringList &secondary, SecondaryLogic logic)
{
    Entry entry = makeEntry(u"Bell"_s, keys, u"It rings."_s);
    entry.secondaryKeys = secondary;
    entry.secondaryLogic = logic;
    return entry;
}

} // namespace

class TestForeignBooks : public QObject
{
    Q_OBJECT

private slots:
    void anEditReplacesTheSourcesOwnSpelling()
    {
        Book book =
            must(
                readBook(
                    R"({"entries": [{"id": "a", "keys": ["bell"], "content": "x", "insertionOrder": 9, "name": "Old", "comment": "",
            "position": "before_char_defs", "case_sensitive": true, "priority": 3, "extensions": {"mine": 1}}]})"))
                .book;
        Entry &entry = book.entries[0];
        entry.order = 20;
        entry.title = u"New"_s;
        entry.position = Position::AtDepth;
        entry.caseSensitive = false;
        book.entries.append(Entry(entry));
        book.entries[1].uid = 1;

        const Json entries = exportedJson(book, "character-book").at("entries");
        QCOMPARE(entries[0].at("insertionOrder"), 20);
        QCOMPARE(entries[0].at("position"), "after_char");
        QCOMPARE(entries[0].at("case_sensitive"), false);
        QVERIFY(entries[0].at("name") == "New" && entries[0].at("comment") == "New");
        QCOMPARE(entries[0].at("priority"), 3);
        QCOMPARE(entries[0].at("extensions").at("mine"), 1);
        QCOMPARE(entries[0].at("id"), "a");
        QCOMPARE(entries[1].at("id"), 1);
    }

    void aWorldFileCarriesAnotherFormatsFieldsThereAndBack()
    {
        const Book book = sample(u"awkward/agnai-wildcards.json"_s);
        const ExportedBook world = defaultBookFormat().write(book);
        QCOMPARE(exportedJson(book, "sillytavern").size(), 1U);
        QCOMPARE(exportedJson(must(readBook(world.bytes)).book, "agnai").at("entries")[0].at("priority"), 5);
        LW_VERIFY_CONTAINS(messagesOf(formatOf("novelai").write(book).report),
                           u"are left out of 1 entry: keywords, priority");
    }

    void aKeptValueNeverBreaksTheFormatsRules()
    {
        const Book card =
            must(
                readBook(
                    R"({"entries": [{"keys": ["a", " "], "content": "x", "position": 4, "enabled": "maybe", "extensions": []}]})"))
                .book;
        for (const char *id : {"tldw", "character-book"}) {
            const Json item = exportedJson(card, id).at("entries")[0];
            QVERIFY(item.at("enabled").is_boolean() && item.at("extensions").is_object());
        }
        QCOMPARE(exportedJson(card, "tldw").at("entries")[0].at("position"), "after_char");
        const Book agnai =
            must(
                readBook(
                    R"({"kind": "memory", "entries": [{"entry": "x", "keywords": ["a"], "priority": "5"}]})"))
                .book;
        QVERIFY(exportedJson(agnai, "agnai").at("entries")[0].at("priority").is_number());
    }

    void aStoryStaysOutOfTheExportUnlessAskedFor()
    {
        for (const auto &[file, id] : {std::pair{u"kobold-story.json"_s, "kobold"},
                                       {u"novelai.scenario"_s, "novelai"},
                                       {u"agnai-character.json"_s, "agnai"},
                                       {u"risu-module.json"_s, "risu"}}) {
            const ExportedBook written = formatOf(id).write(sample(u"formats/"_s + file));
            for (const char *secret : {"The fog comes in.", "Welcome.", "\"regex\""})
                QVERIFY2(!written.bytes.contains(secret), id);
            LW_VERIFY_CONTAINS(messagesOf(written.report), u"not the rest of the file that it came in");
            QCOMPARE(must(readBook(written.bytes)).format, QLatin1StringView(id));
        }
    }

    void lookalikesAreNotMisreadSilently()
    {
        QCOMPARE(must(readBook(R"([{"keys": "a"}, {"keys": "b", "value": "x"}])")).format, u"aidungeon"_s);
        QCOMPARE(must(readBook(R"({"folders": {}, "entries": {"0": {"key": ["a"], "order": 1}}})")).format,
                 u"sillytavern"_s);
        QCOMPARE(must(readBook(R"({"worldinfo_v2": {"entries": {}}, "worldinfo": [{"key": "a"}]})"))
                     .book.entries.size(),
                 1);
        LW_VERIFY_CONTAINS(messagesOf(must(readBook(R"([{"keys": ["a"], "text": "x"}])")).report),
                           u"No entry has content");
    }

    void chubsTwinsStandInAndAreRewritten()
    {
        Book book =
            must(
                readBook(
                    R"({"scan_depth": 7, "entries": {"4": {"id": 4, "key": ["new"], "keys": ["stale"], "name": "Bell",
            "insertion_order": 2, "enabled": true, "extensions": {"depth": 6, "weight": 10}}}})"))
                .book;
        Entry &entry = book.entries[0];
        QCOMPARE(entry.uid, 4);
        QCOMPARE(entry.title, u"Bell"_s);
        QCOMPARE(entry.order, 2.0);
        QCOMPARE(entry.depth, 6);
        QCOMPARE(book.info.settings.scanDepth, 7);

        entry.disabled = true;
        entry.depth = 1;
        book.info.settings.scanDepth = 9;
        const Json written = exportedJson(book, "chub");
        const Json &item = written.at("entries").at("4");
        QCOMPARE(item.at("keys"), Json::array({"new"}));
        QCOMPARE(item.at("enabled"), false);
        QCOMPARE(json::compact(item.at("extensions")), R"({"depth":1,"weight":10})");
        QCOMPARE(written.at("scan_depth"), 9);
    }

    void novelAiGetsSecondaryKeysAsAmpersands()
    {
        Entry exact = makeEntry({}, {u"Mr. Fog"_s}, {});
        exact.caseSensitive = true;
        const Book book = makeBook(
            u"Coast"_s, {withSecondary({u"bell"_s, u"gong"_s}, {u"dusk"_s, u"fog"_s}, SecondaryLogic::AndAll),
                         withSecondary({u"bell"_s}, {u"dusk"_s, u"fog"_s}, SecondaryLogic::AndAny),
                         withSecondary({u"bell"_s}, {u"dawn"_s}, SecondaryLogic::NotAny), exact});
        const Json file = exportedJson(book, "novelai");
        QCOMPARE(file.at("lorebookVersion"), 5);
        QByteArrayList keys;
        QSet<QByteArray> ids;
        for (const Json &entry : file.at("entries")) {
            keys.append(json::compact(entry.at("keys")));
            ids.insert(json::compact(entry.at("id")));
        }
        QCOMPARE(keys,
                 (QByteArrayList{R"(["bell & dusk & fog","gong & dusk & fog"])",
                                 R"(["bell & dusk","bell & fog"])", R"(["bell"])", R"(["/Mr\\. Fog/"])"}));
        QCOMPARE(ids.size(), 4);
        LW_VERIFY_CONTAINS(messagesOf(formatOf("novelai").write(book).report),
                           u"(uid 2): Lost: Secondary keys (“dawn”)");
    }

    void keysThatBecameRegexesGoBackAfterAnEdit()
    {
        Book novel = sample(u"awkward/novelai-and-keys.lorebook"_s);
        novel.entries[1].keys = novel.entries[1].keys.value().mid(1);
        novel.entries[3].disabled = false;
        const Json file = exportedJson(novel, "novelai");
        QCOMPARE(json::compact(file.at("entries")[1].at("keys")), R"(["R&D","fog & pier"])");
        QCOMPARE(file.at("categories")[0].at("enabled"), true);
        QCOMPARE(file.at("entries")[3].at("category"), file.at("categories")[0].at("id"));

        Book agnai = sample(u"awkward/agnai-wildcards.json"_s);
        agnai.entries[0].keys = agnai.entries[0].keys.value().mid(0, 1);
        QCOMPARE(json::compact(exportedJson(agnai, "agnai").at("entries")[0].at("keywords")), R"(["lamp*"])");
    }

    void risuGetsSettingsAsDecoratorsOnce()
    {
        Entry entry = withSecondary({u"bell"_s}, {u"dawn"_s, u"noon"_s}, SecondaryLogic::NotAny);
        entry.position = Position::AtDepth;
        entry.depth = 2;
        entry.probability = 50;
        entry.disabled = true;
        const QByteArray file = formatOf("risu").write(makeBook(u"Coast"_s, {entry})).bytes;
        const Json item = exportedJson(must(readBook(file)).book, "risu").at("data")[0];
        QCOMPARE(item.at("content"),
                 "@@depth 2\n@@exclude_keys dawn,noon\n@@probability 50\n@@dont_activate\nIt rings.");
        QCOMPARE(item.at("selective"), false);
    }

    void decoratorsFallBackAndTheFirstOfANameCounts()
    {
        const ImportedBook imported = must(readBook(R"({"entries": [{"keys": ["a"],
            "content": "@@is_greeting 1\n@@@scan_depth 9\n@@depth 3\n@@@role user\n@@depth 5\n@@position after_desc\nText\n@@unrecursive"}]})"));
        const Entry &entry = imported.book.entries[0];
        QCOMPARE(entry.scanDepth, 9);
        QCOMPARE(entry.depth, 3);
        QCOMPARE(entry.role, Role::System);
        QCOMPARE(entry.position, Position::AfterCharacter);
        QCOMPARE(entry.preventRecursion, false);
        QCOMPARE(codesOf(imported.report), (QStringList{u"not-carried"_s, u"not-carried"_s}));
    }

    void koboldIsABareListByOrderWithoutBlankKeys()
    {
        const Book book = makeBook(u"Coast"_s, {makeEntry(u"Late"_s, {u"a"_s, u" "_s, u"b, c"_s}, {}, 9),
                                                makeEntry(u"Early"_s, {u"d"_s}, {}, 1)});
        const Json file = exportedJson(book, "kobold");
        QCOMPARE(file[0].at("comment"), "Early");
        QCOMPARE(file[1].at("key"), "a");
        QCOMPARE(file[1].size(), 11U);

        const ImportedBook blank = must(readBook(R"([{"key": "a, b,", "keyanti": "", "content": "x"}])"));
        QCOMPARE(codesOf(blank.report), QStringList{u"type-repaired"_s});
        QCOMPARE(exportedJson(blank.book, "kobold")[0].at("key"), "a, b");
    }

    void entriesThatAFormatCannotTakeAreLeftOutAndNamed()
    {
        Book book = makeBook(u"Coast"_s,
                             {makeEntry(u"Off"_s, {u"a"_s}, u"x"_s), makeEntry(u"Keyless"_s, {}, u"y"_s)});
        book.entries[0].disabled = true;
        QCOMPARE(exportedJson(book, "aidungeon").size(), 1U);
        LW_VERIFY_CONTAINS(messagesOf(formatOf("aidungeon").write(book).report),
                           u"Entry “Off” (uid 0): Left out");
        const Json tldw = exportedJson(book, "tldw");
        QCOMPARE(tldw.at("entries").size(), 1U);
        QCOMPARE(tldw.at("entries")[0].size(), 9U);
        QCOMPARE(tldw.at("token_budget"), 500);
        LW_VERIFY_CONTAINS(messagesOf(formatOf("tldw").write(book).report),
                           u"Entry “Keyless” (uid 1): Left out");
    }

    void htmlIsStrippedButTheAuthorsOwnTagsStay_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("stripped");
        for (const auto &[text, stripped] : std::initializer_list<std::pair<const char *, const char *>>{
                 {"<p>One <B>two</B> &amp; three</p><p class=\"x\">Four<br/>five</p>",
                  "One two & three\nFour\nfive"},
                 {"a<script src=x>if (1 < 2) alert('</b>')</SCRIPT>b<style>p {}</style><!-- c -->", "ab"},
                 {"<START>\n<lore>x</lore> <user> 1 < 2, a <b and c> d &amp;",
                  "<START>\n<lore>x</lore> <user> 1 < 2, a <b and c> d &amp;"},
                 {"HP < 5<p>one</p><td>a</td><td>b</td><script> c", "HP < 5\none\na b  c"},
                 {"<Mark> <a title=\"x>y\">at</a> <time>dusk</time>", "<Mark> at dusk"},
                 {"<scr<b>ipt>alert(1)</script>after", "after"}})
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(stripped);
    }

    void htmlIsStrippedButTheAuthorsOwnTagsStay()
    {
        QFETCH(QString, text);
        QTEST(withoutHtml(text), "stripped");
    }
};

LW_REGISTER_TEST(TestForeignBooks);

} // namespace lorewright::test

#include "TestForeignBooks.moc"
