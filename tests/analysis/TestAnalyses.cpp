#include "analysis/BookComparison.h"
#include "analysis/Duplicates.h"
#include "analysis/LinkGraph.h"
#include "analysis/Replacement.h"
#include "analysis/Statistics.h"
#include "analysis/WordDifferences.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

/// Each of the user's messages gets a reply, but for the last.
Turn conversation(const QStringList &said)
{
    Turn turn;
    for (const QString &text : said)
        turn.chat << Message{Speaker::User, text} << Message{Speaker::Assistant, u"Yes."_s};
    turn.chat.removeLast();
    return turn;
}

QString timeline(const Replay &replay, const QString &name)
{
    const auto track =
        std::ranges::find(replay.tracks, name, [](const Replay::Track &each) { return each.entry.name; });
    QString marks;
    for (int turn = 0; turn < replay.turns.size(); ++turn)
        marks += track->marks.contains(turn) ? QStringView(u"FSoxr")[int(track->marks[turn].state)] : u'.';
    return marks;
}

LinkGraph graphOf(const Book &book)
{
    return must(LinkGraph::of(
        BoundBook(ScanSetup::of(book, {.sillyTavern = {.maxContext = 1'000'000}}), book.info.id)));
}

QString replaced(Entry entry, ReplaceQuery query, int skipped = -1)
{
    query.fields = {&entryField(&Entry::keys), &entryField(&Entry::content)};
    QList<TextHit> hits;
    must(must(Replacement::compile(query)).find({}, entry, hits));
    if (skipped >= 0)
        hits.removeAt(skipped);
    must(Replacement::apply(std::span(hits.constData(), size_t(hits.size())), entry));
    return entry.keys.value().join(u'+') + u'|' + entry.content.value();
}

} // namespace

class TestAnalyses : public QObject
{
    Q_OBJECT

private slots:
    void aReplayShowsTimersCutsAndWhatNeverFires()
    {
        Book book = makeBook(u"Coast"_s, {makeEntry(u"Storm"_s, {u"storm"_s}, u"Wind."_s),
                                          makeEntry(u"Saga"_s, {u"saga"_s}, QString(9000, u'a'), 1),
                                          makeEntry(u"Quiet"_s, {u"quiet"_s}, u"Hush."_s)});
        book.entries[0].sticky = 4;
        book.entries[0].cooldown = 4;
        const Turn chat = conversation({u"storm"_s, u"saga"_s, u"calm"_s, u"storm"_s, u"calm"_s, u"storm"_s});
        const Replay replay = must(Replay::of(ScanSetup::of(book), chat, 1));
        QCOMPARE(timeline(replay, u"Storm"_s), u"FSoo.F"_s);
        QCOMPARE(timeline(replay, u"Saga"_s), u".x...."_s);
        QCOMPARE(replay.turns.last().tokens, ScanSetup::of(book).scan(chat, 1).tokensUsed);
        QCOMPARE(replay.neverFired.size(), 2);

        BookStatistics all = BookStatistics::of(CompiledBook(book, Profile::SillyTavern));
        QCOMPARE(all.unused(), 3);
        all.count(replay);
        QCOMPARE(all.entries[0].activations, 3);
        QCOMPARE(all.unused(), 2);
    }

    void aComparisonListsOnlyWhatTheEditChanged()
    {
        Book before = makeBook(
            u"Coast"_s,
            {makeEntry(u"Old"_s, {u"bell"_s}, u"Old."_s), makeEntry(u"Luck"_s, {u"bell"_s}, u"Luck."_s, 1)},
            2);
        before.entries[0].probability = 99.999;
        before.entries[1].probability = 50;
        const Book now =
            makeBook(u"Coast"_s, {before.entries[1], makeEntry(u"New"_s, {u"fog"_s}, u"New."_s)});
        const Turn chat = conversation(QStringList(20, u"bell"_s) << u"calm"_s << u"fog"_s);
        const QList<TurnDifference> differences =
            must(compareReplays(ScanSetup::of(now), now.info.id, before, chat, 1));
        QCOMPARE(differences.size(), 21);
        for (const TurnDifference &turn : differences.first(20))
            QVERIFY(turn.gained.isEmpty() && turn.lost.size() == 1 && turn.lost[0].name == u"Old");
        QCOMPARE(differences.last().turn, 21);
        QCOMPARE(differences.last().gained.value(0).name, u"New"_s);
    }

    void aChainIsWhatTheEngineActivates()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            Chooser choose(seed);
            QList<Entry> entries;
            constexpr int size = 30;
            for (int number = 0; number < size; ++number) {
                Entry &entry = entries.emplace_back(
                    makeEntry({}, {u"Key%1"_s.arg(number)},
                              u"key%1 and Key%2"_s.arg(choose.below(2 * size)).arg(choose.below(size))));
                entry.caseSensitive = choose.oneIn(5);
                entry.preventRecursion = choose.oneIn(8);
                entry.excludeRecursion = choose.oneIn(8);
            }
            const Book book = makeBook(u"Coast"_s, entries);
            const LinkGraph graph = graphOf(book);
            std::vector<int> hubs;
            for (int row = 0; row < size; ++row) {
                const qsizetype reach = graph.chainFrom(row).steps.size();
                QCOMPARE(reach + 1, scan(book, {{.text = u"Key%1"_s.arg(row)}}).activatedCount);
                if (reach > size / 3)
                    hubs.push_back(row);
                for (const LinkGraph::Link &link : graph.from(row))
                    QCOMPARE(std::ranges::count(graph.to(link.to), row, &LinkGraph::Link::from), 1);
            }
            QVERIFY(std::ranges::is_permutation(graph.hubs(size / 3, size), hubs));
        }
    }

    void mentionsPreferTheLongestKeyAndSkipTheEntryItself()
    {
        const Book book = makeBook(u"Coast"_s, {makeEntry(u"Own"_s, {u"guild"_s}, {}),
                                                makeEntry(u"Lamp"_s, {u"lamp"_s}, {}),
                                                makeEntry(u"Red"_s, {u"lamp oil"_s}, {})});
        const QList<Mention> found =
            findMentions(graphOf(book).book(), u"guild Lamp oil, lamps, lamp"_s, book.entries[0].id);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].entries.value(0).name, u"Red"_s);
        QCOMPARE(found[1].span, (Span{23, 4}));
    }

    void wordDifferencesSpellBothTexts()
    {
        using enum TextRun::Kind;
        QCOMPARE(
            wordDifferences(u"The old red lamp."_s, u"The new green lamp."_s),
            (QList<TextRun>{
                {Same, u"The "_s}, {Removed, u"old red"_s}, {Added, u"new green"_s}, {Same, u" lamp."_s}}));
        Chooser choose(1);
        const auto text = [&](int most) {
            QString words;
            for (int count = choose.below(most); count > 0; --count)
                words += choose.among({u"a"_s, u" "_s, u"bell "_s, u"\n"_s, u"北"_s, u"😀"_s});
            return words;
        };
        for (int round = 0; round < 300; ++round) {
            const QString before = text(round == 0 ? 9000 : 20);
            const QString after = text(round == 0 ? 9000 : 20);
            QString first;
            QString second;
            for (const TextRun &run : wordDifferences(before, after)) {
                first += run.kind == Added ? QString() : run.text;
                second += run.kind == Removed ? QString() : run.text;
            }
            QCOMPARE(first, before);
            QCOMPARE(second, after);
        }
    }

    void booksAreComparedWhateverTheirUids()
    {
        const Book before =
            makeBook(u"A"_s, {makeEntry(u"Gone"_s, {u"gone"_s}, u"1"_s), makeEntry(u"Same"_s, {}, u"2"_s),
                              makeEntry(u"Edited"_s, {}, u"3"_s), makeEntry(u"Renamed"_s, {}, u"4"_s)});
        Book after =
            makeBook(u"B"_s,
                     {makeEntry(u"New"_s, {u"new"_s}, u"5"_s), makeEntry(u"Other name"_s, {}, u"4"_s),
                      makeEntry(u"Same"_s, {}, u"2"_s), makeEntry(u"Edited"_s, {}, u"33"_s)},
                     2);
        after.entries[2].sticky = 0;
        after.entries[2].excludeRecursion = {};
        const BookComparison comparison = BookComparison::of(before, after);
        QCOMPARE(comparison.summary(), u"Entries: 1 added, 1 removed, 2 changed, 1 the same."_s);
        QCOMPARE(comparison.entries[1].fields.value(0).before, u"Renamed"_s);
        QVERIFY(BookComparison::of(after, after).isEmpty());
    }

    void replacingKeepsToItsOptions()
    {
        const Entry entry = makeEntry({}, {u"Кот"_s, u"cat"_s}, u"кот, котлета, a.c $1"_s);
        QCOMPARE(replaced(entry, {u"кот"_s, u"cat"_s, false, true}), u"cat|cat, котлета, a.c $1"_s);
        QCOMPARE(replaced(entry, {u"кот"_s, u"пёс"_s, true}, 0), u"Кот+cat|кот, пёслета, a.c $1"_s);
        QCOMPARE(replaced(entry, {u"a.c"_s, u"$&"_s}), u"Кот+cat|кот, котлета, $& $1"_s);
        QCOMPARE(replaced(entry, {u"(a)\\.(c)"_s, u"$2$1$$$&$7"_s, false, false, true}),
                 u"Кот+cat|кот, котлета, ca$a.c$7 $1"_s);
        QCOMPARE(replaced(entry, {u"cat"_s, {}}), u"Кот|кот, котлета, a.c $1"_s);
        LW_VERIFY_CONTAINS(messageOf(Replacement::compile({.find = u"("_s, .isRegex = true})), u"not valid");
    }

    void duplicatesStartWithAChoiceThatLosesNothing()
    {
        const QList<Entry> mine = {makeEntry(u"A"_s, {u"a"_s}, u"One."_s),
                                   makeEntry(u"B"_s, {u"b"_s}, u"Two."_s),
                                   makeEntry(u"C"_s, {u"c"_s, u"d"_s}, u"Three."_s)};
        const QList<Duplicate> found = findDuplicates(
            mine, {mine[0], makeEntry(u"B"_s, {u"bee"_s}, u"Two."_s), makeEntry(u"b"_s, {}, u"2"_s),
                   makeEntry(u"X"_s, {u"D"_s}, u"4"_s), makeEntry(u"Y"_s, {u"y"_s}, u"5"_s)});
        QList<std::pair<int, int>> kinds;
        for (const Duplicate &each : found)
            kinds.append({int(each.likeness), int(each.choice)});
        using enum Duplicate::Likeness;
        using enum Duplicate::Choice;
        QCOMPARE(kinds, (QList<std::pair<int, int>>{{int(SameContent), int(AddTheirKeys)},
                                                    {int(SameTitle), int(KeepBoth)},
                                                    {int(SharedKeys), int(KeepBoth)},
                                                    {int(Identical), int(KeepMine)}}));
    }
};

LW_REGISTER_TEST(TestAnalyses);

} // namespace lorewright::test

#include "TestAnalyses.moc"
