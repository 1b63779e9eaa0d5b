#include "storage/LibraryCheck.h"
#include "support/Fixtures.h"

#include <QProcess>
#include <QThread>

#include <cmath>

namespace lorewright::test {

namespace {

/// More than an import commits at once.
constexpr int importedEntries = 520;

/// By book.
using Contents = QMap<QString, QStringList>;

Contents contentsOf(const TemporaryLibrary &library)
{
    Contents contents;
    for (const Book &book : library.everything()) {
        for (const Entry &entry : book.entries)
            contents[book.info.name].append(entry.content.value());
    }
    return contents;
}

/// What the library should hold, and what undo and redo should lead to.
struct Ledger {
    QList<Contents> states;
    qsizetype at = 0;
    int stepsTaken = 0;

    const Contents &now() const { return states[at]; }

    /// Returns it in the words of lorewright-scribe.
    QString takeStep(Chooser &choose)
    {
        QString verb = choose.among({u"edit"_s, u"edit"_s, u"edit"_s, u"add"_s, u"import"_s, u"undo"_s,
                                     u"undo"_s, u"undo"_s, u"redo"_s, u"tidy"_s});
        if ((verb == u"undo" && at == 0) || (verb == u"redo" && at == states.size() - 1))
            verb = u"edit"_s;
        const QString step = u"%1 %2"_s.arg(verb, QString::number(++stepsTaken));
        if (verb == u"undo" || verb == u"redo")
            at += verb == u"undo" ? -1 : 1;
        else if (verb != u"tidy")
            append(verb, step);
        return step;
    }

    void append(const QString &verb, const QString &step)
    {
        Contents next = now();
        if (verb == u"edit")
            next[u"Desk"_s].fill(step);
        else if (verb == u"add")
            next[u"Desk"_s].append(step);
        for (int number = 0; verb == u"import" && number < importedEntries; ++number)
            next[step].append(u"Lore %1"_s.arg(number));
        states.resize(++at);
        states.append(next);
    }
};

/// Returns how many steps it had acknowledged.
qsizetype runAndKill(const QStringList &arguments, Chooser &choose)
{
    QProcess scribe;
    scribe.start(QCoreApplication::applicationDirPath() + u"/lorewright-scribe"_s, arguments);
    QByteArray said;
    for (const int wanted = choose.below(5); said.count('\n') < wanted && scribe.waitForReadyRead();)
        said += scribe.readAllStandardOutput();
    // An edit takes about a millisecond and an import some tens, so each scale gets its share.
    QThread::usleep(std::lround(30 * std::pow(2, choose.below(1000) / 100.0)));
    scribe.kill();
    scribe.waitForFinished();
    if (scribe.exitStatus() != QProcess::CrashExit)
        qFatal("The scribe ended by itself: %s", scribe.readAllStandardError().constData());
    return (said + scribe.readAllStandardOutput()).count('\n');
}

} // namespace

class TestKilling : public QObject
{
    Q_OBJECT

private slots:
    void everyAcknowledgedChangeSurvivesAKillAndNoneIsHalfMade()
    {
        constexpr int libraries = 40;
        constexpr int killsOfEach = 5;
        Chooser choose(9);
        QSet<QString> interrupted;
        for (int round = 0; round < libraries; ++round) {
            TemporaryLibrary library;
            const QString world = library.folder.write(u"world.json"_s, numberedWorld(importedEntries));
            library.addBook(u"Desk"_s, {makeEntry(u"A"_s, {}, u"a"_s), makeEntry(u"B"_s, {}, u"b"_s)});
            Ledger ledger = {{contentsOf(library)}};
            for (int kill = 0; kill < killsOfEach; ++kill) {
                library.library.reset();
                QList<Ledger> ledgers = {ledger};
                QStringList steps;
                while (steps.size() < 200) {
                    steps.append(ledger.takeStep(choose));
                    ledgers.append(ledger);
                }
                const qsizetype acknowledged = runAndKill(QStringList{library.path, world} + steps, choose);
                QVERIFY(acknowledged < steps.size());
                interrupted.insert(steps[acknowledged].section(u' ', 0, 0));

                library.library = library.connect();
                QCOMPARE(must(checkLibrary(library.path)), QStringList());
                // The kill can fall between a commit and its acknowledgement.
                const Contents found = contentsOf(library);
                ledger = ledgers[found == ledgers[acknowledged].now() ? acknowledged : acknowledged + 1];
                QVERIFY2(found == ledger.now(), qUtf8Printable(steps.first(acknowledged + 1).join(u", ")));
            }
            // What the killed imports left behind goes with time.
            must(library->keepHouse(QDateTime::currentDateTimeUtc().addDays(1)));
            QCOMPARE(library.sql("SELECT count(*) FROM books WHERE state = 'staging'"), 0);
            QCOMPARE(contentsOf(library), ledger.now());
        }
        QVERIFY(interrupted.contains({u"edit"_s, u"import"_s, u"undo"_s}));
    }
};

LW_REGISTER_TEST(TestKilling);

} // namespace lorewright::test

#include "TestKilling.moc"
