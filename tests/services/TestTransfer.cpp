#include "formats/BookFiles.h"
#include "services/Transfer.h"
#include "support/Fixtures.h"

#include <QDir>

namespace lorewright::test {

class TestTransfer : public QObject
{
    Q_OBJECT

private slots:
    void realWorldFilesComeOutAsTheyWentIn()
    {
        LW_NEEDS_SHARED_DATA();
        TemporaryLibrary library;
        const QList<FileImport> files =
            Transfer(*library.library).importPaths({sharedPath(u"corpus/sillytavern"_s)});
        QVERIFY(files.size() >= 6);
        library.reopen();
        for (const FileImport &file : files) {
            QVERIFY2(!file.error, qUtf8Printable(file.summary()));
            const QString out = library.folder.path(u"out.json"_s);
            must(Transfer(*library.library).exportBook(file.book, out, defaultBookFormat()));
            QList<qint64> repaired;
            for (const ReportItem &item : file.report)
                repaired.append(item.uid.value_or(-1));
            QVERIFY2(sameJson(file.path, out, repaired), qUtf8Printable(file.path));
        }
    }

    void aBadFileChangesNothingAndStopsNoOther()
    {
        const TemporaryLibrary library;
        const TemporaryFolder folder;
        folder.write(u"a.json"_s, R"({"name": "Coast", "entries": {}})");
        folder.write(u"b.json"_s, "{\"entries\":\n{");
        folder.write(u"c.JSON"_s, R"({"name": "Coast", "entries": [{"key": ["a"]}]})");
        folder.write(u"Coast.json"_s, R"({"entries": {}})");
        folder.write(u"notes.txt"_s, "not a book");

        QStringList outcomes;
        for (const FileImport &file : Transfer(*library.library).importPaths({folder.path({})}))
            outcomes.append(file.error ? file.error->message.section(u'/', -1) : file.name);
        QCOMPARE(outcomes,
                 (QStringList{u"Coast"_s, u"b.json: The file ends before the JSON is complete, at line 2."_s,
                              u"Coast (Imported)"_s, u"Coast (Imported 2)"_s}));
        QCOMPARE(library.sql("SELECT count(*) FROM books"), 3);
        must(library->undo());
        QCOMPARE(library.everything().size(), 2);
    }

    void aChosenNameThatIsTakenIsAConflict()
    {
        const TemporaryLibrary library;
        library.addBook(u"Coast"_s);
        const auto files =
            Transfer(*library.library).importPaths({dataPath(u"awkward/bom-crlf.json"_s)}, {}, u"Coast"_s);
        QCOMPARE(files.first().error.value_or(Error()).kind, ErrorKind::Conflict);
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 0);
    }

    void anExportNeverReplacesTheLibrary()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s);
        QCOMPARE(kindOf(Transfer(*library.library).exportBook(book, library.path, defaultBookFormat())),
                 ErrorKind::Input);
    }
};

LW_REGISTER_TEST(TestTransfer);

} // namespace lorewright::test

#include "TestTransfer.moc"
