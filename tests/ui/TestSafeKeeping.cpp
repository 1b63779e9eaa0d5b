#include "core/Files.h"
#include "storage/Backups.h"
#include "storage/LibraryCheck.h"
#include "support/Terminal.h"
#include "ui/Studio.h"
#include "ui/shell/BackupsDialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <sys/resource.h>

#include <csignal>
#endif

namespace lorewright::test {

class TestSafeKeeping : public QObject
{
    Q_OBJECT

private slots:
    void aBackupIsTakenAndRestoredInTheWindow()
    {
        Studio studio(lettered(2));
        studio.trigger("backup.list");
        QVERIFY(!studio.find("restoreBackupButton")->isEnabled());
        studio.click("backUpButton");
        QTRY_COMPARE(studio.column("backupList", 1), QStringList{u"Made by you"_s});
        studio.dialog<BackupsDialog>()->reject();
        studio.reactivate();
        studio.trigger("entry.delete");
        studio.settle();
        QCOMPARE(studio.rows().size(), 1);

        studio.trigger("backup.list");
        studio.dialog<BackupsDialog>();
        studio.click("restoreBackupButton");
        QTRY_VERIFY(studio.find<QLabel>("backupsOutcome")->text().contains(u"has the library open"));
        QCOMPARE(studio.rows().size(), 1);

        studio.library.library.reset();
        studio.click("restoreBackupButton");
        QTRY_VERIFY(studio.notices().contains(u"The library is as it was at"));
        QCOMPARE(studio.rows(), (QStringList{u"A"_s, u"B"_s}));
        studio.trigger("backup.check");
        QTRY_COMPARE(studio.notices(), u"The library is sound."_s);
    }

    void aLibraryThatIsDamagedOrEmptiedOffersItsBackups()
    {
        const Studio studio;
        for (const bool isEmptied : {false, true}) {
            TemporaryLibrary lost;
            lost.addBook(u"Coast"_s, lettered(1));
            must(Backups(lost.path).takeDaily());
            lost.library.reset();
            QVERIFY(QFile::resize(lost.path, isEmptied ? 0 : QFileInfo(lost.path).size() / 2));

            QCOMPARE(studio.window->openLibrary(lost.path), isEmptied);
            LW_VERIFY_CONTAINS(studio.notices(),
                               isEmptied ? u"is empty, but there are backups" : u"The library is damaged");
            studio.choose(u"Show its backups"_s);
            studio.dialog<BackupsDialog>();
            studio.click("restoreBackupButton");
            QTRY_VERIFY(studio.notices().contains(u"The library is as it was at"));
            QCOMPARE(studio.rows(), QStringList{u"A"_s});
            QVERIFY(studio.window->openLibrary(studio.library.path));
        }
    }

    void theSessionTakesTheDailyBackupAndSaysOnceIfItCannot()
    {
        const TemporaryLibrary library;
        library.addBook(u"Coast"_s);
        const QString obstacle = library.folder.write(u"test.lorewright-backups"_s, "x");
        const auto session = must(LibrarySession::open(library.path, u"window"_s));
        int failures = 0;
        connect(session.get(), &LibrarySession::backupFailed, this, [&] { ++failures; });
        session->keepHouse();
        session->keepHouse();
        QTRY_COMPARE(failures, 1);
        QVERIFY(QFile::remove(obstacle));
        session->keepHouse();
        QTRY_COMPARE(Backups(library.path).list().size(), 1);
        QCOMPARE(failures, 1);
    }

    void twoWindowsAndTheCommandLineShareOneLibrary()
    {
        const Studio first(lettered(2));
        const Studio second;
        QVERIFY(second.window->openLibrary(first.library.path));
        const Terminal terminal;
        const QString library = first.library.folder.path(u"test"_s);

        // Neither window has seen the other's edit when it makes its own.
        first.reactivate();
        first.typeInto("content", u"From the first."_s);
        first.trigger("library.save");
        second.reactivate();
        second.typeInto("title", u"From the second"_s);
        QCOMPARE(terminal.runBesideThreads(u"import coast.json --name Third"_s, library), 0);
        second.trigger("library.save");
        for (const Studio *each : {&first, &second}) {
            each->settle();
            QTRY_VERIFY(each->column("bookList", 0).contains(u"Third"));
            QTRY_COMPARE(each->rows().first(), u"From the second"_s);
        }
        QCOMPARE(first.stored().content, u"From the first."_s);

        QCOMPARE(terminal.runBesideThreads(u"undo"_s, library), 0);
        QCOMPARE(terminal.runBesideThreads(u"undo"_s, library), 0);
        for (const Studio *each : {&first, &second}) {
            QTRY_COMPARE(each->rows().first(), u"A"_s);
            QTRY_VERIFY(!each->column("bookList", 0).contains(u"Third"));
        }
        QCOMPARE(terminal.runBesideThreads(u"check"_s, library), 0);
    }

#ifdef Q_OS_LINUX
    void typingOnAFullDiskStaysOnScreenUntilThereIsRoom()
    {
        const Studio studio(lettered(1));
        studio.settle();
        {
            rlimit usual = {};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit none = {1, usual.rlim_max};
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &none);
            const auto makeRoom = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            studio.typeInto("title", u"Precious"_s);
            std::ignore = QTest::qWaitFor([&] { return !studio.notices().isEmpty(); });
        }
        LW_VERIFY_CONTAINS(studio.notices(), u"may be full");
        QCOMPARE(studio.find<QLineEdit>("title")->text(), u"Precious"_s);
        studio.choose(u"Retry"_s);
        studio.settle();
        QCOMPARE(studio.stored().title, u"Precious"_s);
        QCOMPARE(must(checkLibrary(studio.library.path)), QStringList());
    }
#endif
};

LW_REGISTER_TEST(TestSafeKeeping);

} // namespace lorewright::test

#include "TestSafeKeeping.moc"
