#include "core/Files.h"
#include "storage/Backups.h"
#include "storage/LibraryCheck.h"
#include "storage/LibraryFile.h"
#include "storage/Schema.h"
#include "support/Fixtures.h"

#include <QDir>
#include <QThread>

namespace lorewright::test {

class TestBackups : public QObject
{
    Q_OBJECT

private slots:
    void oneIsTakenOnEachDayOfChangeAndAWeekIsKept()
    {
        const TemporaryLibrary library;
        const Backups backups(library.path);
        const QDateTime start(QDate(2030, 1, 1), QTime(12, 0));
        QVERIFY(!must(backups.takeDaily(start)));
        const Backup mine = must(backups.take(Backup::Kind::Manual, start.addYears(-1)));
        for (int day = 0; day < 20; day += 2) {
            library.addBook(u"Morning %1"_s.arg(day));
            QVERIFY(must(backups.takeDaily(start.addDays(day))));
            QVERIFY(!must(backups.takeDaily(start.addDays(day + 1))));
        }
        library.addBook(u"Evening"_s);
        QVERIFY(!must(backups.takeDaily(start.addDays(18).addSecs(3600))));

        const QList<Backup> kept = backups.list();
        QCOMPARE(kept.size(), Backups::dailyKept + 1);
        QCOMPARE(kept.first().time, start.addDays(18));
        QCOMPARE(kept.last().path, mine.path);
        QCOMPARE(QDir(backups.folder()).entryList(QDir::Files).size(), kept.size());
        // A clock that has been set back must not cost the new one.
        QVERIFY(QFile::exists(must(backups.takeDaily(start.addDays(-5)))->path));
    }

    void everyOlderFormatIsBackedUpBeforeItsUpgradeAndIsSoundAfterIt()
    {
        for (int version = 1; version <= std::ssize(libraryMigrations()); ++version) {
            const TemporaryFolder folder;
            const QString path =
                folder.write(u"old.lorewright"_s,
                             must(readFile(dataPath(u"libraries/version-%1.lorewright"_s.arg(version)))));
            QCOMPARE(must(checkLibrary(path)), QStringList());
            must(Library::open(path));
            QCOMPARE(must(checkLibrary(path)), QStringList());
            const QList<Backup> backups = Backups(path).list();
            QCOMPARE(backups.size(), version < std::ssize(libraryMigrations()) ? 1 : 0);
            for (const Backup &backup : backups) {
                QCOMPARE(backup.kind, Backup::Kind::Upgrade);
                QCOMPARE(must(schemaVersion(*must(openLibraryFile(backup.path)), backup.path)), version);
            }
        }
    }

    void noUpgradeHappensWithoutItsBackup()
    {
        const TemporaryFolder folder;
        const QString path =
            folder.write(u"old.lorewright"_s, must(readFile(dataPath(u"libraries/version-1.lorewright"_s))));
        folder.write(u"old.lorewright-backups"_s, "A file is in the folder's way.");
        LW_VERIFY_CONTAINS(messageOf(Library::open(path)), u"The folder for backups cannot be made");
        QCOMPARE(must(schemaVersion(*must(openLibraryFile(path)), path)), 1);
    }

    void aRestoreWaitsForOthersToLeaveAndCanItselfBeTakenBack()
    {
        TemporaryLibrary library;
        const Backups backups(library.path);
        library.addBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings."_s)});
        const QList<Book> early = library.everything();
        const Backup backup = must(backups.take(Backup::Kind::Manual));
        library.addBook(u"Hills"_s);
        const QList<Book> late = library.everything();

        QCOMPARE(kindOf(backups.restore(backup.path)), ErrorKind::Busy);
        QCOMPARE(library.everything(), late);
        library.library.reset();
        must(backups.restore(backup.path));
        library.reopen();
        QCOMPARE(library.everything(), early);
        QCOMPARE(must(library->log().nextUndo())->label, u"Add Coast"_s);

        library.library.reset();
        QCOMPARE(backups.list().first().kind, Backup::Kind::Replaced);
        must(backups.restore(backups.list().first().path));
        library.reopen();
        QCOMPARE(library.everything(), late);
    }

    void damageIsFoundAndARestoreKeepsTheDamagedFile_data()
    {
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("to");
        QTest::addColumn<bool>("isCut");
        QTest::newRow("the header") << 0.0 << 0.01 << false;
        QTest::newRow("the middle") << 0.3 << 0.7 << false;
        QTest::newRow("cut short") << 0.5 << 1.0 << true;
    }

    void damageIsFoundAndARestoreKeepsTheDamagedFile()
    {
        QFETCH(double, from);
        QFETCH(double, to);
        QFETCH(bool, isCut);
        TemporaryLibrary library;
        library.addBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings."_s)});
        const QList<Book> whole = library.everything();
        const Backups backups(library.path);
        const Backup backup = must(backups.take(Backup::Kind::Daily));
        library.library.reset();

        QByteArray bytes = must(readFile(library.path));
        const auto length = qsizetype(double(bytes.size()) * (to - from));
        bytes.replace(qsizetype(double(bytes.size()) * from), length, QByteArray(isCut ? 0 : length, 'x'));
        must(writeFile(library.path, bytes));
        const Result<QStringList> problems = checkLibrary(library.path);
        QVERIFY(!problems || !problems->isEmpty());
        // It must not push a sound one out.
        QVERIFY(!backups.take(Backup::Kind::Daily));
        QCOMPARE(QDir(backups.folder()).entryList(QDir::Files).size(), 1);

        must(backups.restore(backup.path));
        const Backup wreck = backups.list().first();
        QCOMPARE(must(readFile(wreck.path)), bytes);
        QVERIFY(!backups.restore(wreck.path));
        library.reopen();
        QCOMPARE(library.everything(), whole);
    }

    void theCheckReadsWhatSqliteTakesForSound_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("problem");
        QTest::newRow("entry") << QByteArray("UPDATE entries SET fields = x'7b'")
                               << u"“Bell” in the table “entries”"_s;
        QTest::newRow("text") << QByteArray("UPDATE entries SET content = CAST(x'41ff00ff' AS TEXT)")
                              << u"“Bell” in “Coast” is garbled"_s;
        QTest::newRow("orphan") << QByteArray("UPDATE entries SET book_id = 99")
                                << u"“entries” belong to something"_s;
        QTest::newRow("history") << QByteArray("UPDATE change_log SET written = x'7b', displaced = x'7b'")
                                 << u"of the history"_s;
        QTest::newRow("picture") << QByteArray("INSERT INTO files VALUES ('abc', x'00')")
                                 << u"picture or file abc"_s;
        QTest::newRow("index") << QByteArray("DELETE FROM entries_text_docsize")
                               << u"“entries_text” does not match"_s;
    }

    void theCheckReadsWhatSqliteTakesForSound()
    {
        QFETCH(QByteArray, statement);
        QFETCH(QString, problem);
        const TemporaryLibrary library;
        library.addBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings."_s)});
        library.sql(statement.toStdString());
        LW_VERIFY_CONTAINS(must(checkLibrary(library.path)).join(u'\n'), problem);
    }

    void aLibraryWithADamagedRowPushesNoBackupOut()
    {
        const TemporaryLibrary library;
        const Backups backups(library.path);
        const QDateTime start(QDate(2030, 1, 1), QTime(12, 0));
        for (int day = 0; day < Backups::dailyKept + 2; ++day) {
            library.addBook(u"Day %1"_s.arg(day), {makeEntry(u"Bell"_s, {}, {})});
            if (day == Backups::dailyKept)
                library.sql("UPDATE entries SET fields = x'7b'");
            QCOMPARE(backups.takeDaily(start.addDays(day)).has_value(), day < Backups::dailyKept);
        }
        QCOMPARE(backups.list().last().time, start);
    }

    void aRestoreKeepsPrivacyHoldsLinksAndIsBackedUpInItsTurn()
    {
        TemporaryLibrary library;
        const Backups backups(library.path);
        const BookId book = library.addBook(u"Coast"_s);
        must(library->change(u"Link"_s, [&](Change &change) {
            return change.links().set(book, library.folder.path(u"coast.json"_s), false);
        }));
        const QDateTime yesterday = QDateTime::currentDateTime().addDays(-1);
        const Backup early = must(backups.take(Backup::Kind::Manual, yesterday.addDays(-1)));
        library.addBook(u"Hills"_s);
        QVERIFY(must(backups.takeDaily(yesterday)));
        library.library.reset();
        QVERIFY(QFile::setPermissions(library.path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions mine = QFile::permissions(library.path);

        must(backups.restore(early.path));
        QCOMPARE(QFile::permissions(library.path), mine);
        library.reopen();
        QVERIFY(must(library->links().find(book))->reviewsIncoming);
        library.addBook(u"As many records as Hills"_s);
        QVERIFY(must(backups.takeDaily()));
    }

    void aRestoreLeavesOtherFilesAndLibrariesInUseAlone()
    {
        const TemporaryLibrary library;
        const Backup backup = must(Backups(library.path).take(Backup::Kind::Manual));
        const QString notes = library.folder.write(u"notes.txt"_s, "Mine.");
        QVERIFY(!Backups(notes).restore(backup.path));
        QCOMPARE(must(readFile(notes)), "Mine.");
#ifdef Q_OS_LINUX
        QVERIFY(QFile::resize(library.path, 0));
        QCOMPARE(kindOf(Backups(library.path).restore(backup.path)), ErrorKind::Busy);
#endif
    }

    void noWriteFallsBetweenARestoreAndTheLibraryThatItReplaces()
    {
        for (int delay = 0; delay < 60; delay += 4) {
            TemporaryLibrary library;
            const Backups backups(library.path);
            const Backup backup = must(backups.take(Backup::Kind::Manual));
            library.library.reset();
            auto restored = std::async(std::launch::async, [&] { return backups.restore(backup.path); });
            QThread::msleep(delay);
            library.reopen();
            library.addBook(u"Meanwhile"_s);
            // Either the write kept the restore out, or it waited for its end.
            QVERIFY(kindOf(restored.get()).value_or(ErrorKind::Busy) == ErrorKind::Busy);
            library.reopen();
            QCOMPARE(library.everything().size(), 1);
        }
    }

    void aCopyReplacesNothingAndIsAsPrivateAsItsLibrary()
    {
        const TemporaryLibrary library;
        QVERIFY(QFile::setPermissions(library.path, QFile::ReadOwner | QFile::WriteOwner));
        const QString copy = library.folder.path(u"it's a copy.lorewright"_s);
        must(copyLibrary(library.path, copy));
        QCOMPARE(QFile::permissions(copy), QFile::permissions(library.path));
        QCOMPARE(kindOf(copyLibrary(library.path, copy)), ErrorKind::Conflict);
        QCOMPARE(kindOf(copyLibrary(library.path, library.path)), ErrorKind::Conflict);
        LW_VERIFY_CONTAINS(messageOf(copyLibrary(library.path, library.folder.path(u"nowhere/copy"_s))),
                           u"cannot be written");
    }
};

LW_REGISTER_TEST(TestBackups);

} // namespace lorewright::test

#include "TestBackups.moc"

#include <future>
