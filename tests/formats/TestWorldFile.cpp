#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

namespace lorewright::test {
namespace {

Json exported(const Book &book)
{
    return must(json::parse(defaultBookFormat().write(book).bytes));
}

} // namespace

class TestWorldFile : public QObject
{
    Q_OBJECT

private slots:
    void readsAwkwardFiles_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("expectation");
        const Json all = must(json::parse(must(readFile(dataPath(u"awkward/expected.json"_s)))));
        for (const Json &item : all.at("cases")) {
            const QString file = json::toText(item.at("file")).value_or(QString());
            QTest::newRow(qPrintable(file)) << dataPath(u"awkward/"_s + file) << json::compact(item);
        }
    }

    void readsAwkwardFiles()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, expectation);
        const Json expected = must(json::parse(expectation));
        const Result<ImportedBook> imported = readBookFile(path);
        if (expected.contains("error")) {
            QCOMPARE(kindOf(imported), ErrorKind::Input);
            const QString message = messageOf(imported);
            LW_VERIFY_CONTAINS(message, QFileInfo(path).fileName());
            for (const Json &choices : expected.at("error").at("message_has")) {
                const auto isSaid = [&](const QString &words) {
                    return message.contains(words, Qt::CaseInsensitive);
                };
                QVERIFY2(std::ranges::any_of(*json::toTextList(choices), isSaid), qUtf8Printable(message));
            }
            return;
        }

        QVERIFY2(imported, qUtf8Printable(messageOf(imported)));
        QCOMPARE(imported->format, json::toText(expected.at("format")));
        QStringList codes = codesOf(imported->report);
        codes.removeDuplicates();
        const QStringList wanted = json::toTextList(expected.at("report")).value_or(QStringList());
        // The file lists the fewest codes that will do, which for a world file are all.
        if (imported->format != u"sillytavern")
            codes.removeIf([&](const QString &code) { return !wanted.contains(code); });
        QCOMPARE(codes, wanted);
        const Json written = exported(imported->book).at("entries");
        QCOMPARE(written.size(), expected.at("entries").size());
        auto actual = written.begin();
        for (const Json &entry : expected.at("entries")) {
            for (const auto &field : entry.items())
                QCOMPARE(json::compact(actual->at(field.key())), json::compact(field.value()));
            ++actual;
        }
    }

    void writesBackUnknownMissingAndNullMembersInTheirOrder()
    {
        const QByteArray file =
            R"({"name":" Coast ","entries":{"3":{"mine":{"a":[1.5,null]},"content":"a\r\n\u0000","uid":3,"key":[" a ",""],)"
            R"("position":9,"role":null,"order":7.5,"delayUntilRecursion":true,"characterFilter":{"names":[],"x":1},)"
            R"("extensions":{"lorewright":{"later":1}}},"4":{"uid":4,"key":null}},"originalData":{"entries":[]}})";
        const ImportedBook imported = must(readBook(file));
        QVERIFY(imported.report.isEmpty());
        QCOMPARE(json::compact(exported(imported.book)), file);
    }

    void keepsValuesThatItCannotUse()
    {
        const ImportedBook imported = must(readBook(
            R"({"entries":[{"uid":"x","key":["a"],"order":"high","enabled":false},null,{"uid":5,"key":[]}]})"));
        QCOMPARE(codesOf(imported.report),
                 (QStringList{u"type-repaired"_s, u"uid-changed"_s, u"type-repaired"_s, u"entry-skipped"_s}));
        LW_VERIFY_CONTAINS(imported.report.first().message, u"Entry “a” (uid 6): “order” cannot be \"high\"");
        QCOMPARE(
            json::compact(exported(imported.book).at("entries").at("6")),
            R"({"uid":6,"key":["a"],"order":100,"enabled":false,"disable":true,"extensions":{"lorewright":{"replaced":{"order":"high","uid":"x"}}}})");
    }

    void whatOnlyLorewrightKnowsComesBack()
    {
        Book book = makeBook(u"Coast"_s, {makeEntry(u"First"_s, {}, {}), makeEntry(u"Last"_s, {}, {})});
        book.entries[0].position = Position::AtStart;
        book.entries[1].position = Position::AtEnd;
        book.info.description = u"Wet."_s;
        book.info.settings = {5, 0, true};

        const ExportedBook file = defaultBookFormat().write(book);
        QCOMPARE(codesOf(file.report),
                 (QStringList{u"tool-specific"_s, u"position-changed"_s, u"position-changed"_s}));
        Json document = must(json::parse(file.bytes));
        QCOMPARE(document["entries"]["1"]["position"], 4);
        QCOMPARE(document["entries"]["1"]["depth"], 0);

        const Book back = must(readBook(file.bytes)).book;
        QCOMPARE(back.info.description, book.info.description);
        QCOMPARE(back.info.settings, book.info.settings);
        for (const int row : {0, 1}) {
            QVERIFY(EntryPatch::between(back.entries[row], book.entries[row]).isEmpty());
            QVERIFY(back.entries[row].kept.isEmpty());
        }

        document["entries"]["1"]["position"] = 1; // As if moved in SillyTavern.
        QCOMPARE(must(readBook(json::compact(document))).book.entries[1].position, Position::AfterCharacter);
    }

    void nothingIsDroppedSilently()
    {
        QCOMPARE(codesOf(must(readBook("\xEF\xBB\xBF{\"entries\":[{\"content\":\"caf\xE9\"}]}")).report),
                 QStringList{u"text-replaced"_s});
        QCOMPARE(
            must(readBook(R"({"entries":{"0":{"uid":0,"key":["a"]}},"entries":[{"uid":0,"key":["b"]}]})"))
                .book.entries.size(),
            2);

        const QByteArray twoDescriptions =
            R"({"description":"a","extensions":{"lorewright":{"description":"b"}},"entries":{}})";
        QCOMPARE(json::compact(exported(must(readBook(twoDescriptions)).book)), twoDescriptions);

        const QByteArray deep = QByteArray(197, '[') + QByteArray(197, ']');
        const Book book =
            must(
                readBook(
                    R"({"kind":"x","entries":[{"key":[],"extensions":{"lorewright":{"replaced":{"old":1}}},"depth":)"
                    + deep + "}]}"))
                .book;
        const QByteArray written = defaultBookFormat().write(book).bytes;
        QVERIFY(written.contains(R"("old": 1)") && written.contains(R"("kind": "x")")
                && written.count('[') > 197);
    }

    void aNewBookHasNothingButItsEntries()
    {
        const Json document = exported(makeBook(u"Coast"_s, {Entry::withDefaults()}));
        QCOMPARE(document.size(), 1U);
        QCOMPARE(document.at("entries").at("0").size(),
                 entryFields().size()); // The uid, but no character filter.
    }
};

LW_REGISTER_TEST(TestWorldFile);

} // namespace lorewright::test

#include "TestWorldFile.moc"
