#include "support/Fixtures.h"
#include "support/ReferenceScan.h"

namespace lorewright::test {
namespace {

/// Words that overlap, and whose case rules disagree between the index and the profiles.
QString randomWord(Chooser &choose)
{
    static const QStringList words = u"fox Fox FOX foxhound red Red cat category ΟΔΟΣ οδος οδοσ ΟΔΟΣΑ "
                                     u"İstanbul istanbul i \u212Aing king ſun sun straße STRAẞE "
                                     u"кот котлета 北京 去北京 🐉 C++ @ _ User Mira {{char}}"_s.split(u' ');
    return choose.among(words);
}

QString randomText(Chooser &choose)
{
    QString text = randomWord(choose);
    for (int words = choose.below(6); words > 0; --words)
        text += choose.among({u" "_s, u" "_s, u" "_s, u""_s, u"\n"_s, u", "_s}) + randomWord(choose);
    return text;
}

QString randomKey(Chooser &choose)
{
    if (choose.oneIn(4)) {
        const QStringList patterns = {uR"(/\b%1s?\b/)"_s,  u"/%1|%2/"_s,     u"/%1.*%2/"_s,
                                      u"/(?<!red +)%1/"_s, u"/%1(?= %2)/"_s, uR"(/%1\n\x01/)"_s,
                                      u"/^%1/"_s,          u"/(%1)?%2/"_s,   u"/[^a-z]%1$/"_s};
        return choose.among(patterns)
                   .replace(u"%1"_s, randomWord(choose))
                   .replace(u"%2"_s, randomWord(choose))
               + choose.among({u""_s, u"i"_s, u"iu"_s, u"s"_s, u"m"_s});
    }
    if (choose.oneIn(20))
        return choose.among({u""_s, u" "_s, u"\x01User"_s, u"red fox"_s, u" cat "_s});
    return randomWord(choose);
}

Entry randomEntry(Chooser &choose)
{
    const auto maybe = [&] { return choose.oneIn(2) ? Field<bool>::null() : Field(choose.oneIn(2)); };
    Entry entry = makeEntry({}, {randomKey(choose)}, randomText(choose), choose.below(4));
    if (choose.oneIn(2))
        entry.keys = entry.keys.value() + QStringList{randomKey(choose)};
    if (choose.oneIn(4))
        entry.secondaryKeys = QStringList{randomKey(choose), randomKey(choose)};
    entry.secondaryLogic = SecondaryLogic(choose.below(4));
    entry.caseSensitive = maybe();
    entry.matchWholeWords = maybe();
    entry.scanDepth = choose.oneIn(4) ? Field(choose.below(5)) : Field<int>::null();
    entry.matchScenario = choose.oneIn(4);
    entry.preventRecursion = choose.oneIn(2);
    entry.constant = choose.oneIn(25);
    entry.disabled = choose.oneIn(12);
    return entry;
}

QList<qint64> activatedUids(const std::shared_ptr<const CompiledBook> &book, const ScanSettings &settings,
                            const Participants &participants, const Turn &turn)
{
    TimerState timers;
    const ScanResult result =
        Scanner::create({{book}}, settings, participants)->scan(turn, timers, seededDice(0));
    QList<qint64> uids;
    for (const TraceItem &item : result.activated())
        uids.append(item.entry.uid);
    return uids;
}

} // namespace

class TestIndexedScan : public QObject
{
    Q_OBJECT

private slots:
    void theIndexAgreesWithALoopOverKeys_data()
    {
        QTest::addColumn<Profile>("profile");
        QTest::newRow("sillytavern") << Profile::SillyTavern;
        QTest::newRow("classic") << Profile::Classic;
    }

    void theIndexAgreesWithALoopOverKeys()
    {
        QFETCH(Profile, profile);
        qsizetype activations = 0;
        for (quint32 seed = 0; seed < 150; ++seed) {
            Chooser choose(seed);
            QList<Entry> entries;
            std::ranges::generate_n(std::back_inserter(entries), 24, [&] { return randomEntry(choose); });
            std::shared_ptr<const CompiledBook> compiled;

            // Later rounds edit one entry, so that they run on a reused automaton with a second layer.
            for (int round = 0; round < 3; ++round) {
                entries[choose.below(entries.size())] = randomEntry(choose);
                Book book = makeBook(u"Random"_s, entries);
                book.info.settings = {choose.below(3), choose.among({0, 30}), choose.oneIn(2)};
                compiled = std::make_shared<const CompiledBook>(book, profile, compiled.get());

                const ScanSettings settings = {profile,
                                               {.scanDepth = choose.below(4),
                                                .includeNames = choose.oneIn(2),
                                                .caseSensitive = choose.oneIn(3),
                                                .matchWholeWords = choose.oneIn(2),
                                                .recursive = choose.oneIn(2),
                                                .maxRecursionSteps = choose.below(5),
                                                .minActivations = choose.among({0, 0, 8}),
                                                .budgetCap = choose.among({0, 60})}};
                const Participants participants = {{.name = u"Mira"_s, .scenario = randomText(choose)}};
                Turn turn;
                for (int messages = 1 + choose.below(5); messages > 0; --messages)
                    turn.chat.append({Speaker(choose.below(2)), randomText(choose)});

                const QList<qint64> expected = referenceScan(book, settings, participants, turn);
                QVERIFY2(activatedUids(compiled, settings, participants, turn) == expected,
                         qPrintable(u"seed %1, round %2"_s.arg(seed).arg(round)));
                activations += expected.size();
            }
        }
        QVERIFY2(activations > 1000, "The generator no longer makes keys that match.");
    }

    void editsReuseTheAutomaton()
    {
        QList<Entry> entries;
        for (int number = 0; number < 40; ++number)
            entries.append(makeEntry({}, {u"key%1"_s.arg(number)}, u"text"_s));
        const CompiledBook first(makeBook(u"Book"_s, entries), Profile::SillyTavern);

        entries[3].content = u"other"_s;
        entries[4].order = 7;
        entries[5].keys = QStringList{u"fresh"_s};
        const CompiledBook second(makeBook(u"Book"_s, entries), Profile::SillyTavern, &first);
        QCOMPARE(&second.keys().key(0), &first.keys().key(0));
        QCOMPARE(second.keys().key(second.primaryKeys(5).front()).text(), u"fresh"_s);
    }
};

LW_REGISTER_TEST(TestIndexedScan);

} // namespace lorewright::test

#include "TestIndexedScan.moc"
