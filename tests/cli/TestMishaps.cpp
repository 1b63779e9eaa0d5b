#include "core/Files.h"
#include "support/Terminal.h"

#include <QDir>
#include <QProcess>

namespace lorewright::test {

class TestMishaps : public QObject
{
    Q_OBJECT

private slots:
    void checksBacksUpAndRestores()
    {
        const Terminal terminal;
        for (const QString &verb : {u"check"_s, u"backup copy.lorewright"_s, u"backup"_s})
            QCOMPARE(terminal.run(verb).code, 2);
        QCOMPARE(QDir(terminal.folder.path({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{u"coast.json"_s});

        terminal.run(u"import coast.json"_s);
        QCOMPARE(terminal.run(u"check --json"_s).json(), Json({{"ok", true}, {"problems", Json::array()}}));
        QCOMPARE(terminal.run(u"backup copy.lorewright"_s).code, 0);
        QCOMPARE(terminal.run(u"backup copy.lorewright"_s).code, 2);
        terminal.run(u"undo"_s);
        QCOMPARE(terminal.run(u"backups --json"_s).json().at(0).at("kind"), "daily");

        const QString path = terminal.folder.path(u"world.lorewright"_s);
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        const Terminal::Outcome checked = terminal.run(u"check"_s);
        QCOMPARE(checked.code, 1);
        LW_VERIFY_CONTAINS(checked.out, u"damaged");
        LW_VERIFY_CONTAINS(terminal.run(u"books"_s).err, u"world.lorewright: The library is damaged");
        QCOMPARE(terminal.run(u"restore coast.json"_s).code, 2);
        QCOMPARE(terminal.run(u"restore copy.lorewright"_s).code, 0);
        LW_VERIFY_CONTAINS(terminal.run(u"books"_s).out, u"coast (2 entries)");
    }

    void noVerbTouchesAFileThatIsNoLibraryOrIsNewer()
    {
        const Terminal terminal;
        terminal.run(u"import coast.json"_s, u"newer"_s);
        must(must(Database::open(terminal.folder.path(u"newer.lorewright"_s), {}))
                 ->run("PRAGMA user_version = 999"));
        terminal.folder.write(u"other.lorewright"_s, numberedWorld(50));
        for (const auto &[name, cause] :
             {std::pair{u"newer"_s, u"A newer Lorewright"_s}, {u"other"_s, u"not a Lorewright library"_s}}) {
            const QString path = terminal.folder.path(name + u".lorewright"_s);
            const QByteArray before = must(readFile(path));
            for (const QString &verb : {u"check"_s, u"backup"_s, u"import coast.json"_s}) {
                const Terminal::Outcome refused = terminal.run(verb, name);
                QCOMPARE(refused.code, 2);
                LW_VERIFY_CONTAINS(refused.err, cause);
            }
            QCOMPARE(terminal.run(u"restore %1.lorewright"_s.arg(name)).code, 2);
            QCOMPARE(must(readFile(path)), before);
        }
    }

#ifdef Q_OS_LINUX
    void aWriteThatTheDiskRefusesLeavesTheLibraryAsItWas()
    {
        Terminal terminal;
        terminal.folder.write(u"big.json"_s, numberedWorld(3000));
        terminal.run(u"import coast.json"_s);
        const QString books = terminal.run(u"books"_s).out;
        // Each of these fails in another slice of the import.
        for (const qint64 cap : {100'000, 700'000, 1'500'000}) {
            terminal.fileSizeCap = cap;
            const Terminal::Outcome refused = terminal.run(u"import big.json"_s);
            QCOMPARE(refused.code, 3);
            LW_VERIFY_CONTAINS(QString(refused.out + refused.err), u"may be full");
            terminal.fileSizeCap = 0;
            QCOMPARE(terminal.run(u"check"_s).code, 0);
            QCOMPARE(terminal.run(u"books"_s).out, books);
        }
        QCOMPARE(terminal.run(u"import big.json"_s).code, 0);
    }

    void aDiskThatIsReallyFullIsNamedAndCostsNothing()
    {
        const Terminal terminal;
        terminal.folder.write(u"big.json"_s, numberedWorld(8000));
        const QString script = u"mkdir disk && mount -t tmpfs -o size=3m tmpfs disk || exit 77; "_s
                               + u"run() { \"$0\" --library disk/w.lorewright \"$@\"; echo \"$1: $?\"; }; "_s
                               + u"run import coast.json; run import big.json; run backup disk/copy; "_s
                               + u"mount -o remount,size=60m disk; run check; run books; ls disk"_s;
        QProcess shell;
        shell.setWorkingDirectory(terminal.folder.path({}));
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start(u"unshare"_s, {u"-rm"_s, u"sh"_s, u"-c"_s, script,
                                   QCoreApplication::applicationDirPath() + u"/lorewright-cli"_s});
        if (!shell.waitForFinished(-1) || shell.exitCode() != 0)
            QSKIP("This system does not let a user mount a small disk.");
        const QString said = QString::fromUtf8(shell.readAll());
        for (const QString &part :
             {u"The disk is full."_s, u"import: 3"_s, u"check: 0"_s, u"coast (2 entries)\nbooks: 0"_s})
            LW_VERIFY_CONTAINS(said, part);
        QVERIFY2(!said.contains(u"big (") && !said.contains(u".partial"), qUtf8Printable(said));
    }

    void aReadOnlyFolderOrFileIsNamedAndLeftAlone()
    {
        Terminal terminal;
        terminal.obeysPermissions = true;
        terminal.run(u"import coast.json"_s, u"shelf/world"_s);
        const QString books = terminal.run(u"books"_s, u"shelf/world"_s).out;
        const QString library = terminal.folder.path(u"shelf/world.lorewright"_s);
        const QByteArray before = must(readFile(library));
        for (const QString &path : {terminal.folder.path(u"shelf"_s), library}) {
            const QFile::Permissions usual = QFile::permissions(path);
            QVERIFY(QFile::setPermissions(path, usual & ~(QFile::WriteOwner | QFile::WriteUser)));
            const Terminal::Outcome refused = terminal.run(u"undo"_s, u"shelf/world"_s);
            QVERIFY(QFile::setPermissions(path, usual));
            QCOMPARE(refused.code, 3);
            LW_VERIFY_CONTAINS(refused.err, u"world.lorewright: The library or its folder is read-only");
            QCOMPARE(must(readFile(library)), before);
        }
        QCOMPARE(terminal.run(u"books"_s, u"shelf/world"_s).out, books);
        QCOMPARE(terminal.run(u"undo"_s, u"shelf/world"_s).code, 0);
    }
#endif
};

LW_REGISTER_TEST(TestMishaps);

} // namespace lorewright::test

#include "TestMishaps.moc"
