#include "core/Files.h"
#include "core/Json.h"
#include "formats/bible/BibleHtml.h"
#include "formats/bible/Manuscript.h"
#include "formats/bible/YamlValues.h"
#include "services/BibleTransfer.h"
#include "support/Bibles.h"

#include <QDir>

namespace lorewright::test {

namespace {

constexpr auto scalars =
    "[yes, No, ON, y, 'yes', ~, null, 010, 0x10, 0b11, 1_000, 12:30, -1:00.5, 1e3, 1.0e+3, .5, 09, "
    "\"1\", 1850-03-04, .inf, 99999999999999999999, !!str 5, \"a\\_b\\Nc\", &a {k: 1}, {<<: *a, j: 2}]";
constexpr auto scalarsAsJson =
    "[true,false,true,\"y\",\"yes\",null,null,8,16,3,1000,750,-60.5,\"1e3\",1000.0,0.5,\"09\","
    "\"1\",\"1850-03-04\",\".inf\",\"99999999999999999999\",\"5\",\"a\u00A0b\u0085c\",{\"k\":1},{\"j\":2,"
    "\"k\":1}]";

PropertyValue fromYaml(const QByteArray &text)
{
    return yaml::valueOf(yaml::parseTree(text, 1, 1000).value().root);
}

QString projectWith(const TemporaryFolder &folder, const QByteArray &places,
                    const QByteArray &path = "places.yml")
{
    folder.write(u"aspect.yml"_s, "place:\n  path: " + path + "\n  children_keys: [rooms, yards]\n");
    folder.write(u"places.yml"_s, places);
    return folder.path({});
}

} // namespace

class TestBibleFiles : public QObject
{
    Q_OBJECT

private slots:
    void scalarsAreThoseOfYaml11()
    {
        const PropertyValue read = fromYaml(scalars);
        QCOMPARE(json::compact(read.toJson()), scalarsAsJson);
        const PropertyValue awkward =
            PropertyList{read,    1e16,
                         1e-7,    u" a: b # c\n"_s,
                         u"<<"_s, Properties{{u"no"_s, PropertyList{PropertyList(), Properties()}}}};
        QCOMPARE(fromYaml(yaml::writeBlock(awkward.toJson())), awkward);
    }

    void bothSampleProjectsComeBackEqual()
    {
        for (const QString &name : {u"saltmere"_s, u"legacy"_s}) {
            const TemporaryLibrary library;
            const QDir original(dataPath(u"novelrag/"_s + name));
            const QDir copy(library.folder.path(u"out"_s));
            must(BibleTransfer(*library.library).importProject(original.path()));
            for (int times = 0; times < 2; ++times)
                must(BibleTransfer(*library.library).exportProject(copy.path()));
            const auto in = [](const QDir &folder, const QString &file) {
                return fromYaml(readFile(folder.filePath(file)).value_or(QByteArray()));
            };
            const PropertyValue aspects = in(original, u"aspect.yml"_s);
            QCOMPARE(in(copy, u"aspect.yml"_s), aspects);
            for (const PropertyValue &aspect : aspects.fields())
                QCOMPARE(in(copy, aspect.at({u"path"_s}).text()),
                         in(original, aspect.at({u"path"_s}).text()));
            QVERIFY(must(novelrag::readProject(copy.path())).bible
                    == must(novelrag::readProject(original.path())).bible);
            QVERIFY(!readFile(copy.filePath(u"config.yml"_s)).value_or(QByteArray()).contains("api_key"));
            QCOMPARE(
                library.sql(
                    "SELECT count(*) FROM resources WHERE instr(properties, CAST('placeholder' AS BLOB))"),
                0);
        }
    }

    void handWrittenFilesReadLikeCleanOnes()
    {
        const TemporaryFolder folder;
        const Bible bible = must(novelrag::readProject(projectWith(
                                     folder,
                                     "\xEF\xBB\xBF---\r\n- id: 007\r\n  uri: /old\r\n  rooms:\r\n  "
                                     "relations: {/place/no: Next door.}\r\n"
                                     "  relationships: {/place/no: [Rival.]}\r\n- id: no\r\n...\r\n",
                                     ".\\places.yml")))
                                .bible;
        QVERIFY(bible.aspects.first().elements
                == (QList<Element>{{u"007"_s, {}, {{uri("/place/no"), {u"Rival."_s, u"Next door."_s}}}},
                                   {u"no"_s}}));
    }

    void aBadProjectNamesTheFileAndThePlace_data()
    {
        QTest::addColumn<QByteArray>("places");
        QTest::addColumn<QString>("message");
        QTest::newRow("no id") << QByteArray("- id: a\n  rooms:\n  - name: b\n")
                               << u"places.yml, line 3: In /place/a: A resource has no id."_s;
        QTest::newRow("twins")
            << QByteArray("- id: a\n  rooms:\n  - id: b\n  yards:\n  - id: b\n")
            << u"places.yml, line 5: In /place/a: The id “b” is there twice; see also line 3."_s;
        QTest::newRow("no list") << QByteArray("- id: a\n  rooms: two\n")
                                 << u"places.yml, line 2: In /place/a: “rooms” holds children"_s;
        QTest::newRow("a map") << QByteArray("id: a\n")
                               << u"places.yml, line 1: In /place: The file must be a list"_s;
        QTest::newRow("missing dash")
            << QByteArray("- id: a\n  id: b\n") << u"places.yml, line 2: “id” is there twice"_s;
        QTest::newRow("syntax") << QByteArray("- id: a\n  name: b: c\n")
                                << u"places.yml: The YAML has an error at line 2"_s;
        QTest::newRow("open quote")
            << QByteArray("- id: a\n  name: \"b\n- id: c\n")
            << u"places.yml: The YAML has a quote that is never closed, at or after line 2"_s;
        QTest::newRow("two documents")
            << QByteArray("- id: a\n---\n- id: b\n") << u"places.yml: More follows"_s;
        QByteArray bomb = "- id: a\n  l0: &l0 [xxxxxxxx]\n";
        for (int level = 1; level < 40; ++level)
            bomb += u"  l%1: &l%1 [*l%2, *l%2]\n"_s.arg(level).arg(level - 1).toUtf8();
        QTest::newRow("aliases") << bomb << u"aliases stand for more than the limit"_s;
    }

    void aBadProjectNamesTheFileAndThePlace()
    {
        QFETCH(QByteArray, places);
        QFETCH(QString, message);
        const TemporaryLibrary library;
        LW_VERIFY_CONTAINS(
            messageOf(BibleTransfer(*library.library).importProject(projectWith(library.folder, places))),
            message);
        QCOMPARE(must(library->log().position()), 0);
    }

    void aPathOutsideTheFolderIsReadOnlyWithConsentAndNeverWritten()
    {
        const TemporaryLibrary library;
        const TemporaryFolder project;
        const QString outside = library.folder.write(u"theirs.yml"_s, "- id: a # theirs\n");
        BibleTransfer transfer(*library.library);
        const QString path =
            projectWith(project, {}, QDir(project.path({})).relativeFilePath(outside).toUtf8());
        QCOMPARE(must(transfer.importProject(path)).obstacle, BibleImport::Obstacle::ReadsOutside);
        QCOMPARE(must(transfer.importProject(path, {.readsOutside = true})).resources, 1);
        const QByteArray config = "chat_llm: {api_key: mine}\n";
        project.write(u"config.yml"_s, config);
        project.write(u"place.yml"_s, "unrelated");
        LW_VERIFY_CONTAINS(messageOf(transfer.exportProject(path)), u"holds another project");
        must(transfer.exportProject(path, {.replacesOther = true}));
        QCOMPARE(must(readFile(outside)), "- id: a # theirs\n");
        QCOMPARE(must(readFile(project.path(u"config.yml"_s))), config);
        QCOMPARE(must(novelrag::readProject(path)).bible.aspects.first().aspect.path, u"./place_0.yml"_s);
    }

    void aSecondImportJoinsAndReplacesOnlyWhenAsked()
    {
        const Saltmere bible;
        const Bible before = bible.whole();
        BibleTransfer transfer(*bible.library);
        must(bible.apply(R"({"target": "property", "resource_uri": "/character/no", "data": {"age": 3}})"));
        QCOMPARE(must(transfer.importProject(dataPath(u"novelrag/saltmere/config.yml"_s))).obstacle,
                 BibleImport::Obstacle::Replaces);
        const auto question = [&] {
            return must(transfer.importProject(dataPath(u"novelrag/saltmere"_s))).message;
        };
        QVERIFY(question().endsWith(u"of the project: /character/no."));
        ResourceAspect aspect = must(bible->resources().aspectOf(uri("/character")));
        aspect.description = u"Mine."_s;
        must(bible->change(u"Edit"_s, [&](Change &change) {
            return change.apply({AspectOperation{AspectOperation::Action::Change, aspect},
                                 PropertyOperation{{}, {{u"language"_s, u"Latin"_s}}}});
        }));
        LW_VERIFY_CONTAINS(question(), u"descriptions and fields for: character. The project’s settings");
        must(transfer.importProject(dataPath(u"novelrag/saltmere/aspect.yml"_s), {.replaces = true}));
        QVERIFY(bible.whole() == before);
        must(transfer.importProject(dataPath(u"novelrag/legacy"_s)));
        QCOMPARE(bible.whole().resourceCount(), 24);
        QVERIFY(bible.has("/location/mill/loft"));
    }

    void manuscriptsAreSplitAtTheirChapters()
    {
        const QList<Chapter> chapters = {{u"Chapter 1: Tide"_s, u"Water.\n\n### A scene\n\nMore."_s},
                                         {u"Chapter Two"_s, u"Chapter 3 of the law says no."_s}};
        for (const char *text : {"---\ntitle: T\n---\n# Novel\n\n## Chapter 1: Tide\n\nWater.\n\n### A "
                                 "scene\n\nMore.\n\n## **Chapter Two**\nChapter 3 of the law says no.\n",
                                 "Chapter 1: Tide\r\n\r\nWater.\r\n\r\n### A "
                                 "scene\r\n\r\nMore.\r\n\r\nChapter Two\r\nChapter 3 of the law says no.",
                                 "Chapter 1: Tide\n===\nWater.\n\n### A scene\n\nMore.\n\nChapter "
                                 "Two\n===\n\nChapter 3 of the law says no."})
            QVERIFY2(splitManuscript(text, u"file"_s) == chapters, text);
        QVERIFY(splitManuscript("For M.\n\n第一章 潮\n水。\n第二章\n盐。", u"file"_s)
                == (QList<Chapter>{
                    {u"file"_s, u"For M."_s}, {u"第一章 潮"_s, u"水。"_s}, {u"第二章"_s, u"盐。"_s}}));

        QVERIFY(
            splitManuscript("# Novel\n## Ebb\n### Chapter 1\nA.\n## Flood\n### Chapter 2\nB.", {})
            == (QList<Chapter>{{u"Chapter 1"_s, u"A."_s, u"Ebb"_s}, {u"Chapter 2"_s, u"B."_s, u"Flood"_s}}));

        const Saltmere bible;
        const BibleImport done =
            must(BibleTransfer(*bible.library)
                     .importManuscript(bible.folder.write(
                         u"novel.md"_s, "# Chapter 1\nIlse Varrow wakes.\n# Chapter 1\nAgain.")));
        LW_VERIFY_CONTAINS(done.notes.value(0), u"2 of them had a namesake");
        QCOMPARE(bible.idsIn("/outline").mid(2), (QStringList{u"chapter_1_2"_s, u"chapter_1_3"_s}));
        LW_VERIFY_CONTAINS(messageOf(readManuscript(bible.folder.write(u"novel.docx"_s, "PK\3\4..."))),
                           u"novel.docx: This is not plain text");
    }

    void thePageHasNoSecretAndNoMarkupOfTheAuthors()
    {
        const Saltmere bible;
        must(bible.apply(R"({"target": "property", "resource_uri": "/character/odo_brack",
            "data": {"secret_properties": ["motto"], "name": "<b>Odo</b>", "<i>": ["<script>"]}})"));
        const QString page = QString::fromUtf8(must(bibleAsHtml(bible->resources(), {{}, u"A & B"_s})));
        for (const QString &absent : {u"Rule one"_s, u"motto"_s, u"<script>"_s, u"<b>Odo"_s, u"<i>"_s})
            QVERIFY2(!page.contains(absent, Qt::CaseInsensitive), qUtf8Printable(absent));
        LW_VERIFY_CONTAINS(page, u">&lt;b&gt;Odo&lt;/b&gt;</a>: Treasurer.");
        const QString part = QString::fromUtf8(
            must(bibleAsHtml(bible->resources(), {uri("/location/saltmere/lamp_quarter")})));
        LW_VERIFY_CONTAINS(part, u"<li>Ilse Varrow: Her post and her home.</li>");
        QVERIFY(!part.contains(u"Net Yards"));
        const QByteArray places =
            must(bibleAsHtml(bible->resources(), {.omittedAspects = {u"character"_s, u"outline"_s}}));
        QVERIFY(places.contains("Seat of the guild") && !places.contains("Ilse")
                && !places.contains("Her post"));
        QVERIFY(
            !must(bibleAsHtml(bible->resources(), {.hasRelations = false})).contains("Seat of the guild"));
    }
};

LW_REGISTER_TEST(TestBibleFiles);

} // namespace lorewright::test

#include "TestBibleFiles.moc"
