#include "analysis/ScanSetup.h"
#include "benchmarks/PlainLoop.h"
#include "benchmarks/Timing.h"
#include "benchmarks/Workload.h"
#include "formats/BookFiles.h"
#include "formats/ChatFile.h"
#include "support/Fixtures.h"

#include <QCryptographicHash>

namespace lorewright::test {

namespace {

using Uids = QList<qint64>;

struct Scans {
    double milliseconds = 0;
    QByteArray digest; ///< Of the uids that each scan activated.
};

void report(const char *what, double milliseconds)
{
    std::printf("%-44s %10.2f ms\n", what, milliseconds);
}

Scans timeScans(const QList<Message> &chat, const std::function<Uids(const Turn &)> &scan)
{
    for (const int length : {5, 15, 25})
        scan({chat.first(length)});
    std::vector<double> times;
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (qsizetype number = 1; number <= Workload::scans; ++number) {
        const Turn turn = {chat.first(number * Workload::messagesBetweenScans)};
        Uids uids;
        times.push_back(millisecondsFor([&] { uids = scan(turn); }));
        std::ranges::sort(uids);
        QByteArrayList line;
        for (const qint64 uid : std::as_const(uids))
            line.append(QByteArray::number(uid));
        digest.addData(line.join(',') + '\n');
    }
    return {median(times), digest.result().toHex().first(16)};
}

Scans timeIndexedScans(const ScanSetup &setup, const QList<Message> &chat)
{
    return timeScans(chat, [scanner = std::shared_ptr(setup.scanner())](const Turn &turn) {
        TimerState timers;
        Uids uids;
        for (const TraceItem &item : scanner->scan(turn, timers, seededDice(1)).activated())
            uids.append(item.entry.uid);
        return uids;
    });
}

Book bookOf(const Workload &workload)
{
    Book book = must(readBookFile(workload.bookPath())).book;
    book.assignTemporaryIds(1);
    return book;
}

} // namespace

void reportScans(const Workload &workload)
{
    // SillyTavern 1.19.0 gave the first two. It confirms only the first scan of the third.
    const QHash<qsizetype, QByteArray> digests = {
        {1'000, "29aff015dfe68bf5"}, {10'000, "463d2d8ceb4943e1"}, {100'000, "dd000cab87790f75"}};
    Book book = bookOf(workload);

    const QList<Message> chat = must(readChatFile(workload.chatPath()));
    std::printf("\n== %lld entries\n", qint64(book.entries.size()));

    ScanSetup setup;
    const double compiling = millisecondsFor([&] { setup = ScanSetup::of(book, Workload::settings()); });
    const Scans indexed = timeIndexedScans(setup, chat);
    const PlainLoop loop(book, Workload::settings().sillyTavern);
    const Scans plain = timeScans(chat, [&](const Turn &turn) { return loop.scan(turn); });
    if (indexed.digest != plain.digest || indexed.digest != digests.value(book.entries.size(), plain.digest))
        qFatal("The wrong entries activated");
    report("Scan", indexed.milliseconds);
    report("  the plain loop over keys", plain.milliseconds);
    report("  compiling the index, once", compiling);

    for (const bool recursive : {false, true}) {
        book.info.settings = {.scanDepth = 4, .tokenBudget = 8192, .recursive = recursive};
        setup = ScanSetup::of(book, Workload::settings(Profile::Classic));
        report(recursive ? "  with recursion" : "Scan, classic", timeIndexedScans(setup, chat).milliseconds);
    }
}

void reportClassicFigures(const Workload &workload)
{
    const QList<Entry> entries = bookOf(workload).entries.mid(0, 1000);
    const Turn turn = {must(readChatFile(workload.chatPath())).first(Workload::messagesBetweenScans)};
    std::printf("\n== The classic figures\n");

    const TemporaryLibrary library;
    for (qsizetype number = 0; number < 100; ++number)
        library.addBook(u"Book %1"_s.arg(number), entries.mid(number * 10, 10));
    report("Load 100 books, entries on demand", medianMilliseconds([&] { must(library->books().list()); }));
    report("  with their 1,000 entries", medianMilliseconds([&] { library.everything(); }));

    QStringList keys;
    for (const Entry &entry : entries)
        keys += entry.keys.value();
    QList<Entry> withTenKeys = entries.mid(0, 100);
    for (qsizetype row = 0; row < withTenKeys.size(); ++row)
        withTenKeys[row].keys = keys.mid(row * 10, 10);

    const auto reportProcessing = [&](const char *what, const Book &book) {
        const ScanSettings settings = Workload::settings(Profile::Classic);
        const ScanSetup setup = ScanSetup::of(book, settings);
        report(what, medianMilliseconds([&] { setup.scan(turn, 1); }));
        report("  with compiling the index",
               medianMilliseconds([&] { ScanSetup::of(book, settings).scan(turn, 1); }));
    };
    reportProcessing("Process 1,000 entries", makeBook(u"Book"_s, entries));
    reportProcessing("Match 100 entries of 10 keys", makeBook(u"Book"_s, withTenKeys));
}

} // namespace lorewright::test
