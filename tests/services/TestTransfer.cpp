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

    void aFolderIsItsBookFilesOrElseItsNotes()
    {
        const TemporaryLibrary library;
        const TemporaryFolder folder;
        const auto import = [&] {
            QStringList outcomes;
            for (const FileImport &file : Transfer(*library.library).importFiles({folder.path({})}, {}))
                outcomes.append(file.changedLibrary() ? file.format
                                                      : file.summary().section(u'/', -1).left(30));
            return outcomes;
        };
        QVERIFY(QFile::copy(dataPath(u"awkward/no-card.png"_s), folder.path(u"map.png"_s)));
        folder.write(u"Notes.md"_s, "# About\nNotes.");
        QCOMPARE(import(), QStringList{u"markdown"_s});
        QVERIFY(QFile::copy(dataPath(u"awkward/ztxt-card.png"_s), folder.path(u"card.png"_s)));
        QCOMPARE(import(), (QStringList{u"png-card"_s, u"markdown"_s}));

        folder.write(u"book.json"_s, R"({"entries": {}})");
        folder.write(u"half.png"_s, "\x89PNG\r\n\x1A\n");
        const QList<FileImport> files = Transfer(*library.library).importFiles({folder.path({})}, {});
        QCOMPARE(files.size(), 5);
        QVERIFY(files[2].error && files[3].outcome == FileImport::Outcome::PassedOver);
        LW_VERIFY_CONTAINS(files[4].summary(), u"Its 1 Markdown note was not imported");
    }

    void theSameContentIsNoticedInAnyFormatAndAfterEdits()
    {
        const TemporaryLibrary library;
        Transfer transfer(*library.library);
        const BookId book = library.addBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings."_s)});
        const QString path = library.folder.path(u"coast.md"_s);
        must(transfer.exportBook(book, path, *must(formatForPath(path))));
        QCOMPARE(transfer.importFiles({path}, {.skipsRepeats = true}).first().book, book);

        library.edit(library.idsIn(book).first(), EntryPatch().set(&Entry::content, u"It tolls."_s));
        const FileImport fresh = transfer.importFiles({path}, {.skipsRepeats = true}).first();
        QVERIFY(fresh.changedLibrary());
        library.edit(library.idsIn(fresh.book).first(), EntryPatch().set(&Entry::content, u"It booms."_s));
        QCOMPARE(transfer.importFiles({path}, {.skipsRepeats = true}).first().outcome,
                 FileImport::Outcome::Repeat);
    }

    void aCardWithoutABookIsStillACharacter()
    {
        const TemporaryLibrary library;
        const FileImport file =
            Transfer(*library.library).importPaths({dataPath(u"awkward/card-without-book.json"_s)}).first();
        QCOMPARE(file.character, u"Harbour Guide"_s);
        QCOMPARE(file.report.value(0).message,
                 u"The card has no lorebook; it links to one named “Saltmere Lore”."_s);
    }

    void cancellingKeepsTheBooksThatAreComplete()
    {
        const TemporaryLibrary library;
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double done) {
            if (done > 0.6)
                stop.request_stop();
        });
        const QStringList paths = {dataPath(u"awkward/bom-crlf.json"_s),
                                   dataPath(u"awkward/ztxt-card.png"_s)};
        QCOMPARE(Transfer(*library.library).importFiles(paths, {}, progress).size(), 1);
        QCOMPARE(library.sql("SELECT (SELECT count(*) FROM books) + (SELECT count(*) FROM characters)"), 1);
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
