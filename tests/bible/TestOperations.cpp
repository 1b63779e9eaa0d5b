#include "bible/OperationJson.h"
#include "core/Json.h"
#include "services/ResourceEditing.h"
#include "support/Bibles.h"

namespace lorewright::test {

class TestOperations : public QObject
{
    Q_OBJECT

private slots:
    void undoingAChangedPropertyBringsBackItsValue()
    {
        const Saltmere bible;
        const Bible before = bible.whole();
        const BibleOutcome outcome =
            must(bible.apply(R"({"target": "property", "resource_uri": "/character/odo_brack",
            "data": {"age": 35, "motto": null, "secret": "Debts.", "hair": {"colour": "grey"}}})"));
        QCOMPARE(bible.at("/character/odo_brack").properties.value(u"age"_s), PropertyValue(35));
        QVERIFY(!bible.at("/character/odo_brack").properties.contains(u"motto"_s));
        QCOMPARE(json::compact(writeOperation(outcome.inverse.first())["data"]),
                 R"({"age":61,"hair":null,"motto":"Rule one: never guess # always measure","secret":null})");
        must(bible.apply(json::compact(writeOperation(outcome.inverse.first()))));
        QVERIFY(bible.whole() == before);
        QVERIFY(bible.at("/character/odo_brack").properties.contains(u"secret"_s));
    }

    void reservedNamesAreSkippedWithAWarning()
    {
        const Saltmere bible;
        const BibleOutcome outcome =
            must(bible.apply(R"({"target": "property", "element_uri": "/outline/chapter_1",
            "data": {"id": "x", "scenes": [], "hash": 1, "mood": "grim"}})"));
        QCOMPARE(outcome.warnings.size(), 3);
        QCOMPARE(bible.at("/outline/chapter_1").properties.keys(),
                 (QStringList{u"mood"_s, u"summary"_s, u"title"_s}));
        QCOMPARE(bible.idsIn("/outline/chapter_1", u"scenes"_s).size(), 3);
    }

    void deletingRemovesTheRelationsToAllInsideIt()
    {
        const Saltmere bible;
        const Bible before = bible.whole();
        must(bible.apply(
            R"({"target": "resource", "location": {"resource_uri": "/location"}, "start": 0, "end": 1, "data": null})"));
        QCOMPARE(bible.at("/character/ilse_varrow").relations.size(), 2);
        QCOMPARE(bible.at("/outline/chapter_2/1").relations.keys(), QList{uri("/character/odo_brack")});
        must(bible->undo());
        QVERIFY(bible.whole() == before);
    }

    void aUriThatTheBatchPutsBackKeepsItsIncomingRelations()
    {
        const Saltmere bible;
        const ResourceId row = bible.at("/character/odo_brack").row;
        must(bible.apply(
            R"([{"target": "resource", "location": {"resource_uri": "/character"}, "start": 1, "end": 2},
            {"target": "resource", "location": {"resource_uri": "/character"}, "start": 0, "end": 0, "data": [{"id": "odo_brack"}]}])"));
        QCOMPARE(bible.at("/faction/lamplighters").relations.value(uri("/character/odo_brack")),
                 QStringList{u"Treasurer."_s});
        QCOMPARE(bible.at("/character/odo_brack").row, row);
    }

    void renamingAndMovingRewriteUrisAndRelations()
    {
        const Saltmere bible;
        must(bible.apply(
            R"([{"target": "rename", "resource_uri": "/location/saltmere/lamp_quarter", "id": "wick"},
            {"target": "move", "resource_uri": "/location/saltmere/wick",
             "location": {"resource_uri": "/location/glass_flats", "children_key": "sites"}, "index": 0},
            {"target": "rename", "resource_uri": "/location", "id": "place"}])"));
        QCOMPARE(bible.idsIn("/place/glass_flats", u"sites"_s), (QStringList{u"wick"_s, u"cellar"_s}));
        QVERIFY(bible.at("/outline/chapter_2/1")
                    .relations.contains(uri("/place/glass_flats/wick/tide_tower/cellar")));
        QVERIFY(bible.has("/place/glass_flats/wick/tide_tower/cellar"));
        QVERIFY(!bible.has("/location/saltmere/lamp_quarter/tide_tower"));
    }

    void childrenThatComeWithTheirParentAreFoundAtOnce()
    {
        const Saltmere bible;
        must(bible.apply(
            R"({"target": "element", "location": {"type": "aspect", "aspect": "outline"}, "start": 2, "end": 2,
            "data": [{"id": "three", "scenes": [{"id": "a", "relations": {"/outline/three/b": "Before it."}}, {"id": "b"}]}]})"));
        QCOMPARE(bible.at("/outline/three").uri.text(), u"/outline/three"_s);
        QCOMPARE(bible.at("/outline/three/a").relations.value(uri("/outline/three/b")),
                 QStringList{u"Before it."_s});
    }

    void whatIsRefusedChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("operation");
        QTest::addColumn<QString>("message");
        const auto splice = [](const char *location, const char *rest) {
            return R"({"target": "resource", "location": )" + QByteArray(location) + ", " + rest + '}';
        };
        const char *characters = R"({"resource_uri": "/character"})";
        QTest::newRow("past the end")
            << splice(characters, R"("start": 3, "end": 9)") << u"whose length is 4"_s;
        QTest::newRow("backwards") << splice(characters, R"("start": 2, "end": 1)") << u"from 2 to 1"_s;
        QTest::newRow("negative") << splice(characters, R"("start": -1, "end": 1)") << u"from -1 to 1"_s;
        QTest::newRow("no end") << splice(characters, R"("start": 1)") << u"“end” is missing"_s;
        QTest::newRow("taken id") << splice(characters, R"("start": 0, "end": 1, "data": [{"id": "no"}])")
                                  << u"already a resource /character/no"_s;
        QTest::newRow("id in another list")
            << splice(R"({"resource_uri": "/location/saltmere", "children_key": "districts"})",
                      R"("start": 0, "end": 0, "data": [{"id": "causeway"}])")
            << u"already a resource"_s;
        QTest::newRow("nested twins") << splice(
            R"({"resource_uri": "/location"})",
            R"("start": 0, "end": 0, "data": [{"id": "a", "sites": [{"id": "b"}], "districts": [{"id": "b"}]}])")
                                      << u"In /location/a: The id “b” is there twice"_s;
        QTest::newRow("nested without id")
            << splice(R"({"resource_uri": "/location"})",
                      R"("start": 0, "end": 0, "data": [{"id": "a", "sites": [{}]}])")
            << u"has no id"_s;
        QTest::newRow("slash") << splice(characters, R"("start": 0, "end": 0, "data": [{"id": "a/b"}])")
                               << u"slash"_s;
        QTest::newRow("unknown key") << splice(
            R"({"resource_uri": "/outline/chapter_1", "children_key": "acts"})", R"("start": 0, "end": 0)")
                                     << u"no list “acts”"_s;
        QTest::newRow("unknown aspect")
            << splice(R"({"resource_uri": "/law"})", R"("start": 0, "end": 0)") << u"no aspect “law”"_s;
        QTest::newRow("item's relation") << splice(
            characters,
            R"("start": 0, "end": 0, "data": [{"id": "a", "relationships": {"/character/x": ["?"]}}])")
                                         << u"cannot be related to /character/x"_s;
        QTest::newRow("relation") << QByteArray(
            R"({"target": "relation", "resource_uri": "/character/no", "target_uri": "/character/x", "descriptions": ["?"]})")
                                  << u"no resource /character/x"_s;
        QTest::newRow("into itself") << QByteArray(
            R"({"target": "move", "resource_uri": "/location/saltmere", "location": {"resource_uri": "/location/saltmere/causeway", "children_key": "sites"}})")
                                     << u"into itself"_s;
        QTest::newRow("lists that do not fit") << QByteArray(
            R"({"target": "move", "resource_uri": "/outline/chapter_1", "location": {"resource_uri": "/theme"}})")
                                               << u"list “scenes”"_s;
        QTest::newRow("a list in use")
            << QByteArray(R"({"target": "aspect", "action": "change", "name": "outline", "config": {}})")
            << u"list “scenes”"_s;
        QTest::newRow("aspect again")
            << QByteArray(R"({"target": "aspect", "action": "add", "name": "theme"})")
            << u"already an aspect"_s;
    }

    void whatIsRefusedChangesNothing()
    {
        QFETCH(QByteArray, operation);
        QFETCH(QString, message);
        const Saltmere bible;
        const Bible before = bible.whole();
        const qint64 position = must(bible->log().position());
        LW_VERIFY_CONTAINS(
            messageOf(bible.apply(
                R"([{"target": "property", "resource_uri": "/character/no", "data": {"age": 3}}, )"
                + operation + ']')),
            message);
        QVERIFY(bible.whole() == before);
        QCOMPARE(must(bible->log().position()), position);
    }

    void aBatchIsOneStepWhoseInverseRunsBackwards()
    {
        const Saltmere bible;
        const Bible before = bible.whole();
        const BibleOutcome outcome = must(
            bible.apply(R"({"operations": [{"target": "rename", "resource_uri": "/character/no", "id": "cat"},
            {"target": "property", "resource_uri": "/character/cat", "data": {"name": "Yes"}}]})"));
        QVERIFY(outcome.inverse
                == operations(
                    R"([{"target": "property", "resource_uri": "/character/cat", "data": {"name": "No"}},
            {"target": "rename", "resource_uri": "/character/cat", "id": "no"}])"));
        must(bible->undo());
        QVERIFY(bible.whole() == before);
    }

    void relationsAndAspectsAreSavedAndUndone()
    {
        Saltmere bible;
        const Bible before = bible.whole();
        must(ResourceEditing(*bible.library)
                 .relate(bible.at("/character/ilse_varrow").row, uri("/character/odo_brack"),
                         {u"Forgives him."_s}, QStringList()));
        bible.reopen();
        QCOMPARE(bible.at("/character/ilse_varrow").relations.value(uri("/character/odo_brack")),
                 QStringList{u"Forgives him."_s});
        QVERIFY(!bible.at("/character/odo_brack").relations.contains(uri("/character/ilse_varrow")));
        must(bible.apply(R"({"target": "aspect", "action": "remove", "name": "faction"})"));
        QVERIFY(bible.at("/location/saltmere/causeway").relations.isEmpty());
        must(bible->undo());
        must(bible->undo());
        QVERIFY(bible.whole() == before);
    }

    void anEditWritesOnlyItsOwnRowAndValue()
    {
        const Saltmere bible;
        must(bible.apply(
            R"({"target": "property", "resource_uri": "/character/odo_brack", "data": {"age": 62}})"));
        const QList<LogRecord> records = must(bible->log().recordsOf(must(bible->log().nextUndo())->id));
        QCOMPARE(records.size(), 1);
        QCOMPARE(records.first().written, R"({"property:age":"62"})");
    }

    void manyInsertionsAtOneSpotKeepTheirOrder()
    {
        const Saltmere bible;
        Batch batch;
        QStringList expected = bible.idsIn("/character");
        for (int number = 0; number < 120; ++number) {
            batch.append(ResourceOperation{{uri("/character")}, 1, 1, {{QString::number(number)}}});
            expected.insert(1, QString::number(number));
        }
        must(ResourceEditing(*bible.library).apply(batch));
        QCOMPARE(bible.idsIn("/character"), expected);
    }

    void undoPastASkippedStepNeverOrphansAResource()
    {
        const Saltmere bible;
        ResourceEditing editing(*bible.library);
        const ResourceId parent = must(editing.create({bible.at("/outline").row}));
        must(editing.create({parent}));
        must(bible->skip(must(bible->log().nextUndo())->id));
        LW_VERIFY_CONTAINS(messageOf(bible->undo()), u"would lose its place");
        QVERIFY(bible.has("/outline/unnamed/unnamed"));
    }

    void housekeepingErasesOnlyWhatNoStepCanBringBack()
    {
        const Saltmere bible;
        const Bible before = bible.whole();
        must(ResourceEditing(*bible.library).remove({bible.at("/location").row}));
        must(bible->keepHouse(QDateTime::currentDateTimeUtc().addYears(1)));
        must(bible->undo());
        QVERIFY(bible.whole() == before);
        must(bible->redo());
        bible.sql("DELETE FROM change_log");
        must(bible->keepHouse());
        QCOMPARE(bible.sql("SELECT count(*) FROM resources WHERE state = 'absent'"), 0);
    }
};

LW_REGISTER_TEST(TestOperations);

} // namespace lorewright::test

#include "TestOperations.moc"
