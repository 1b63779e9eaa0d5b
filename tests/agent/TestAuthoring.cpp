#include "agent/ModelCalls.h"
#include "agent/authoring/Authoring.h"
#include "agent/authoring/KeySuggestions.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "support/Agents.h"

namespace lorewright::test {

namespace {

struct Desk : AgentDesk {
    Entry stored(int place) const { return entry(idsIn(book).at(place)); }

    std::stop_source stop;
    ModelCalls calls{*library, connection, channel, Progress(stop.get_token())};
    Authoring authoring{*library, book, &calls, Progress(stop.get_token())};
};

} // namespace

class TestAuthoring : public QObject
{
    Q_OBJECT

private slots:
    void keysComeFromAnEntrysOwnText_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a person") << "Ilse Varrow" << "Ilse keeps the lamp. Odo calls her the Wickling."
                                  << "Ilse Varrow|Ilse|Wickling|Ilse's|Wickling's";
        QTest::newRow("a thing") << "Harpy" << "A harpy nests here." << "harpy|harpies";
        QTest::newRow("an aside") << "The Glass Flats (region)" << "Salt pans." << "Glass Flats";
        QTest::newRow("unspaced") << "余归" << "沉默的向导。" << "余归";
        QTest::newRow("nothing") << "" << "" << "";
    }

    void keysComeFromAnEntrysOwnText()
    {
        QFETCH(QString, title);
        QFETCH(QString, content);
        QTEST(suggestKeysFromText(makeEntry(title, {}, content)).join(u'|'), "expected");
    }

    void aNameInLowerCaseGetsNoPlural()
    {
        QCOMPARE(suggestKeysFromText(makeEntry({}, {u"odo"_s}, u"They owe Odo nothing."_s)), {u"Odo's"_s});
    }

    void keysWithoutAModelNeedNoOpenBook()
    {
        Desk desk;
        desk.open(desk.book, false);
        Authoring(*desk.library, desk.book, nullptr, {}).suggestKeys(desk.idsIn(desk.book));
        desk.acceptAll();
        QVERIFY(desk.stored(1).keys.value().contains(u"krakens"));
    }

    void aModelsKeysAreSifted()
    {
        Desk desk;
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::locked, true));
        desk.model.on(u"keys"_s, {u"{'keys': ['KRAKEN', 'the', '/.*/', 'Old Coils']}"_s});
        LW_VERIFY_CONTAINS(desk.authoring.suggestKeys(desk.idsIn(desk.book)).notes.join(u' '), u"Locked");
        desk.acceptAll();
        QCOMPARE(desk.stored(1).keys.value(), (QStringList{u"kraken"_s, u"krakens"_s, u"Old Coils"_s}));
    }

    void aLongDocumentUpdatesAndDoesNotRepeat()
    {
        Desk desk;
        QString document;
        for (int part = 0; part < 40; ++part)
            document +=
                u"## Part %1\n\n"_s.arg(part) + u"The bell rang through the fog. "_s.repeated(20) + u"\n\n"_s;
        desk.model.on(
            u"entries"_s,
            {u"{'entries': [{'title': 'Fog', 'keys': ['fog'], 'content': 'Thick.'}]}"_s, u"Oops"_s, u"Oops"_s,
             u"{'entries': [{'title': 'The fog', 'keys': ['haar'], 'content': 'Thick and cold.'}, {'title': 'bell', 'content': 'It tolls at dusk, in fog too.'}, {'title': 'Kraken', 'content': 'It hates bells.'}]}"_s});
        const Authoring::Outcome outcome = desk.authoring.draftEntries(document, u"notes.md"_s);
        LW_VERIFY_CONTAINS(outcome.notes.join(u' '), u"Part 2 of");
        for (int part = 0; part < 40; ++part)
            LW_VERIFY_CONTAINS(desk.model.prompts().join(u' '), u"## Part %1\n"_s.arg(part));
        QCOMPARE(outcome.proposals.size(), 3);
        desk.acceptAll();
        QCOMPARE(desk.idsIn(desk.book).size(), 3);
        QCOMPARE(desk.stored(0).content.value(), u"It tolls at dusk, in fog too."_s);
        // The model was not shown this one, so its text is added to.
        QCOMPARE(desk.stored(1).content.value(), u"It sleeps in the deep.\n\nIt hates bells."_s);
        QCOMPARE(desk.stored(2).content.value(), u"Thick and cold."_s);
    }

    void piecesLoseNoText()
    {
        Chooser choose(8);
        for (int round = 0; round < 60; ++round) {
            QString text;
            for (int count = choose.below(300); count > 0; --count)
                text += choose.among({u"word"_s, u" "_s, u". "_s, u"\n"_s, u"\n\n"_s, u"魔法"_s, u"𝔘"_s});
            const int longest = 10 + choose.below(80);
            const QStringList pieces = Authoring::piecesOf(text, longest);
            QCOMPARE(pieces.join(QString()).simplified().remove(u' '), text.simplified().remove(u' '));
            for (const QString &piece : pieces)
                QVERIFY(piece.size() <= longest && piece.isValidUtf16());
        }
    }

    void stoppingKeepsWhatWasProposed()
    {
        Desk desk;
        desk.model.on(u"keys"_s, {u"{'keys': ['Old One']}"_s});
        desk.channel.onStatus = [&](const AgentChannel::Status &status) {
            if (!desk.pending().isEmpty() && status.calls > 0)
                desk.stop.request_stop();
        };
        QCOMPARE(desk.authoring.suggestKeys(desk.idsIn(desk.book)).proposals.size(), 1);
        QCOMPARE(desk.pendingTitles(), {u"Change the entry “Bell”"_s});
    }

    void foldersAreReused()
    {
        Desk desk;
        desk.model.on(
            u"folders"_s,
            {u"{'entries': [{'number': 1, 'folder': 'Things'}, {'number': 2, 'folder': 'things'}, {'number': 9, 'folder': 'None'}]}"_s});
        desk.authoring.sortIntoFolders(desk.idsIn(desk.book));
        desk.acceptAll();
        QCOMPARE(desk.stored(0).folder.value(), {u"Things"_s});
        QCOMPARE(desk.stored(1).folder.value(), {u"Things"_s});
    }

    void laterHelpJoinsAProposalThatWaitsAndSaysSo()
    {
        Desk desk;
        const QList<EntryId> bell = desk.idsIn(desk.book).first(1);
        desk.model.on(u"keys"_s, {u"{'keys': ['Old One']}"_s});
        desk.model.on(u"folders"_s, {u"{'entries': [{'number': 1, 'folder': 'Things'}]}"_s});
        QCOMPARE(desk.authoring.suggestKeys(bell).notes, QStringList());
        LW_VERIFY_CONTAINS(desk.authoring.sortIntoFolders(bell).notes.value(0),
                           u"had a proposal waiting already");
        desk.model.on(u"entries"_s,
                      {u"{'entries': [{'title': 'Bell', 'keys': ['Crack'], 'content': 'Cracked.'}]}"_s});
        LW_VERIFY_CONTAINS(desk.authoring.draftEntries(u"The bell is cracked."_s, {}).notes.value(0),
                           u"had a proposal waiting already");
        QCOMPARE(desk.pending().size(), 1);
        desk.acceptAll();
        QVERIFY(desk.stored(0).keys.value().contains(u"Old One"));
        QVERIFY(desk.stored(0).keys.value().contains(u"Crack"));
        QCOMPARE(desk.stored(0).folder.value(), {u"Things"_s});
        QCOMPARE(desk.stored(0).content.value(), u"Cracked."_s);
    }

    void shorteningTriesAgainAndSaysIfItMisses()
    {
        Desk desk;
        const QString sentence = u"It tolls at dusk, and the fleet comes in. "_s;
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::content, sentence.repeated(9)));
        desk.model.on(u"text"_s, {sentence.repeated(4), u"It tolls for the fleet at dusk."_s});
        LW_VERIFY_CONTAINS(desk.authoring.shorten(desk.idsIn(desk.book), 15, {}).notes.join(u' '),
                           u"Short enough already");
        desk.acceptAll();
        QCOMPARE(desk.stored(0).content.value(), u"It tolls for the fleet at dusk."_s);
        LW_VERIFY_CONTAINS(desk.authoring.shorten({desk.stored(0).id}, 2, {}).notes.join(u' '), u"still has");
        QVERIFY(desk.pending().isEmpty());
    }
};

LW_REGISTER_TEST(TestAuthoring);

} // namespace lorewright::test

#include "TestAuthoring.moc"
