#include "services/BenchRunner.h"
#include "services/SampleWorld.h"
#include "support/Fixtures.h"

#include <QSignalSpy>

namespace lorewright::test {
namespace {

using namespace std::chrono_literals;
using Pace = EntryDraft::Pace;

/// A session on a library with one entry open. `other` is a second connection, as another program has.
struct OpenEntry {
    OpenEntry() { draft.open(id); }

    void type(const QString &text) { draft.edit(EntryPatch().set(&Entry::content, text), Pace::Typing); }
    QString stored() const { return other.entry(id).content.value(); }

    TemporaryLibrary other;
    BookId book = other.addBook(u"Coast"_s, {makeEntry(u"Harbor"_s, {u"harbor"_s}, u"old"_s)});
    EntryId id = other.idsIn(book).first();
    std::unique_ptr<LibrarySession> session = must(LibrarySession::open(other.path, u"window"_s));
    EntryDraft draft{*session};
};

} // namespace

class TestSession : public QObject
{
    Q_OBJECT

private slots:
    void unbrokenTypingIsSavedAsItGoesAndIsOneStep()
    {
        OpenEntry open;
        QString text;
        while (open.stored() == u"old" && text.size() < 200) {
            open.type(text += u'a');
            QTest::qWait(25);
        }
        QVERIFY(open.stored() != u"old");
        open.type(u"done"_s);
        open.draft.open({});
        QCOMPARE(open.stored(), u"done"_s);
        must(open.other->undo());
        QCOMPARE(open.stored(), u"old"_s);
    }

    void anEditWaitsForTheLockWithoutBlocking()
    {
        OpenEntry open;
        const auto holder = must(Database::open(open.other.path, 1s));
        must(holder->run("BEGIN IMMEDIATE"));
        open.type(u"first"_s);
        open.draft.commit();
        open.type(u"second"_s);
        open.draft.commit();
        QVERIFY(open.session->isWaitingForLock());
        QCOMPARE(open.draft.entry()->content, u"second"_s);

        must(holder->run("COMMIT"));
        QTRY_COMPARE(open.stored(), u"second"_s);
        QVERIFY(open.draft.unsaved().isEmpty());
    }

    void aFailedWriteKeepsTheTextForRetry()
    {
        OpenEntry open;
        const QSignalSpy failures(&open.draft, &EntryDraft::failed);
        open.other.sql(
            "CREATE TRIGGER broken BEFORE INSERT ON change_log BEGIN SELECT missing FROM nowhere; END");
        open.type(u"precious"_s);
        open.draft.open({});
        open.draft.open(open.id);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(open.draft.entry()->content, u"precious"_s);
        QCOMPARE(open.stored(), u"old"_s);

        open.other.sql("DROP TRIGGER broken");
        open.draft.retry();
        QCOMPARE(open.stored(), u"precious"_s);
    }

    void aFailedEditNeverOverwritesNewerText()
    {
        OpenEntry open;
        open.other.sql(
            "CREATE TRIGGER broken BEFORE INSERT ON change_log BEGIN SELECT missing FROM nowhere; END");
        open.type(u"first"_s);
        open.draft.edit(EntryPatch().set(&Entry::title, u"Port"_s), Pace::Single);
        open.type(u"second"_s);
        open.draft.retry();
        open.other.sql("DROP TRIGGER broken");
        open.type(u"third"_s);
        open.draft.commit();
        open.draft.retry();
        QCOMPARE(open.stored(), u"third"_s);
        QCOMPARE(open.other.entry(open.id).title, u"Port"_s);
    }

    void anotherWritersEditMergesUnlessItIsTheSameField()
    {
        OpenEntry open;
        open.type(u"mine"_s);
        open.other.edit(open.id, EntryPatch().set(&Entry::title, u"Port"_s));
        open.draft.commit();
        QCOMPARE(open.draft.entry()->title, u"Port"_s);
        QCOMPARE(open.stored(), u"mine"_s);

        open.type(u"mine again"_s);
        open.other.edit(open.id, EntryPatch().set(&Entry::content, u"theirs"_s));
        open.draft.commit();
        QVERIFY(open.draft.hasFailed());
        QCOMPARE(open.stored(), u"theirs"_s);
        open.draft.discardFailed();
        QCOMPARE(open.draft.entry()->content, u"theirs"_s);
    }

    void writesKeepTheirOrderAcrossThreads()
    {
        OpenEntry open;
        QList<bool> onMainThread;
        for (const auto size : {LibrarySession::Size::Large, LibrarySession::Size::Small}) {
            open.session->write(
                size, this,
                [](Library &) -> Result<bool> { return QThread::currentThread() == qApp->thread(); },
                [&](const Result<bool> &answer) { onMainThread.append(must(answer)); });
        }
        QTRY_COMPARE(onMainThread, (QList{false, true}));
    }

    void onlyTheNewestPreviewIsDelivered()
    {
        Worker worker(u"test"_s);
        JobHandle latest;
        QList<int> delivered;
        for (int request = 0; request < 20; ++request)
            worker.runLatest(
                latest, this, [request](const Progress &) -> Result<int> { return request; },
                [&](const Result<int> &done) { delivered.append(must(done)); });
        QTRY_COMPARE(delivered, QList{19});
    }

    void theBenchSeesUnsavedTextAndOtherProgramsChanges()
    {
        OpenEntry open;
        BenchRunner runner(*open.session, open.draft);
        runner.setOpenBook(open.book);
        runner.setBench({.turn = {{{.text = u"The harbor"_s}}}});
        QTRY_COMPARE(runner.result().promptText(), u"old"_s);

        open.other.edit(open.id, EntryPatch().set(&Entry::content, u"theirs"_s));
        QTRY_COMPARE(runner.result().promptText(), u"theirs"_s);

        const auto holder = must(Database::open(open.other.path, 1s));
        must(holder->run("BEGIN IMMEDIATE"));
        open.type(u"unsaved"_s);
        QTRY_COMPARE(runner.result().promptText(), u"unsaved"_s);
        QCOMPARE(open.stored(), u"theirs"_s);
    }

    void theBenchIsStoredWithTheLibrary()
    {
        const TemporaryLibrary library;
        const Bench bench = {
            {Profile::Classic,
             {.scanDepth = 7, .insertionStrategy = InsertionStrategy::Evenly},
             {.scanDepth = 0}},
            {{.name = u"Mira"_s, .fileName = u"mira"_s, .tags = {u"elf"_s}}, u"Tom"_s, u"Tall."_s},
            {{{Speaker::System, u"Night."_s}}, Trigger::Swipe, {u"Note"_s}},
            {BookId(3), BookId(4)},
            {{BookId(4), {BookScope::Persona, -2}}},
            9};
        must(bench.save(*library.library));
        QVERIFY(Bench::load(*library.library) == bench);
        QVERIFY(!must(library->log().nextUndo()));
    }

    void theSampleWorldShowsRecursionAndSecondaryKeysAtOnce()
    {
        const TemporaryLibrary library;
        const BookId book = must(addSampleWorld(*library.library));
        BookCache cache;
        const ScanResult result = must(Bench::load(*library.library).scan(*library.library, cache, book, {}));
        QVERIFY(result.problems.isEmpty());
        QVERIFY(
            std::ranges::any_of(result.activated(), [](const TraceItem &item) { return item.pass >= 2; }));
        QCOMPARE(result.trace.last().verdict, Verdict::SecondaryKeys);
    }
};

LW_REGISTER_TEST(TestSession);

} // namespace lorewright::test

#include "TestSession.moc"
