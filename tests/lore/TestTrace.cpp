#include "lore/scan/Explanation.h"
#include "support/Fixtures.h"

namespace lorewright::test {
namespace {

QString reasonFor(const ScanResult &result, QStringView name)
{
    const auto item = std::ranges::find(
        result.trace, name, [](const TraceItem &traced) { return QStringView(traced.entry.name); });
    return item == result.trace.end() ? u"(not considered)"_s : explain(*item);
}

Entry fox(const std::function<void(Entry &)> &adjust)
{
    Entry entry = makeEntry(u"Fox"_s, {u"fox"_s}, u"Foxes steal eggs."_s);
    adjust(entry);
    return entry;
}

QString foxReason(const std::function<void(Entry &)> &adjust,
                  const QList<Message> &chat = {{.text = u"A red fox."_s}})
{
    return reasonFor(scan(makeBook(u"Book"_s, {fox(adjust)}), chat), u"Fox");
}

} // namespace

class TestTrace : public QObject
{
    Q_OBJECT

private slots:
    void saysWhichRuleRefusedAnEntry()
    {
        const auto but = [](QStringView rule) {
            return u"Key “fox” in the newest message, but %1"_s.arg(rule);
        };
        QCOMPARE(foxReason([](Entry &e) { e.disabled = true; }), but(u"it is switched off"));
        QCOMPARE(foxReason([](Entry &e) { e.triggers = QStringList{u"swipe"_s}; }),
                 but(u"it is not for this kind of reply"));
        QCOMPARE(
            foxReason([](Entry &e) { e.characterFilter = CharacterFilter{false, QStringList{u"Mira"_s}}; }),
            but(u"it is not for this character"));
        QCOMPARE(foxReason([](Entry &e) { e.delay = 3; }), but(u"it waits until the chat has 3 messages"));
        QCOMPARE(foxReason([](Entry &e) { e.content = u"@@dont_activate\nx"_s; }),
                 but(u"@@dont_activate forbids it"));
        QCOMPARE(foxReason([](Entry &e) { e.secondaryKeys = QStringList{u"den"_s}; }),
                 but(u"it also needs one of “den”"));
        QCOMPARE(foxReason([](Entry &e) {
                     e.secondaryKeys = QStringList{u"red"_s};
                     e.secondaryLogic = SecondaryLogic::NotAny;
                 }),
                 but(u"it is blocked by “red”"));
        QCOMPARE(foxReason([](Entry &e) { e.probability = 20; }), but(u"it missed its chance of 20%"));
        QCOMPARE(foxReason([](Entry &e) { e.position = Field<Position>(); }),
                 but(u"it is placed nowhere, so it only uses budget"));
        QCOMPARE(foxReason([](Entry &e) { e.keys = QStringList{u"fo"_s}; }), u"(not considered)"_s);
    }

    void timersRunThroughTheEarlierTurns()
    {
        const QList<Message> chat = {
            {Speaker::User, u"A fox."_s}, {Speaker::Assistant, u"So?"_s}, {Speaker::User, u"The fox!"_s}};
        QCOMPARE(foxReason([](Entry &e) { e.sticky = 4; }, chat),
                 u"Sticky from an earlier message; ends in 2 messages"_s);
        LW_VERIFY_CONTAINS(foxReason([](Entry &e) { e.cooldown = 3; }, chat),
                           u"its cooldown ends only in 1 message");
    }

    void namesTheEntryThatPulledAnotherInOrBeatIt()
    {
        Entry loser = makeEntry(u"Loser"_s, {u"fox"_s}, u"b"_s);
        loser.group = u"animals"_s;
        const Entry winner = fox([](Entry &e) {
            e.group = u"animals"_s;
            e.groupOverride = true;
        });
        const ScanResult result =
            scan(makeBook(u"Book"_s, {loser, winner, makeEntry(u"Eggs"_s, {u"eggs"_s}, u"c"_s)}),
                 {{.text = u"fox"_s}});
        QCOMPARE(reasonFor(result, u"Eggs"), u"Key “eggs” in Fox"_s);
        QCOMPARE(result.trace[1].pass, 1);
        LW_VERIFY_CONTAINS(reasonFor(result, u"Loser"), u"Fox won the group “animals”");
    }

    void saysWhereTheBudgetRanOut()
    {
        Book book = makeBook(u"Book"_s, {makeEntry(u"A"_s, {u"fox"_s}, QString(40, u'a'), 1),
                                         makeEntry(u"B"_s, {u"fox"_s}, QString(40, u'b'), 2),
                                         makeEntry(u"C"_s, {u"fox"_s}, u"c"_s, 3)});
        book.info.settings.tokenBudget = 15;
        const ScanResult classic = scan(book, {{.text = u"fox"_s}}, {Profile::Classic});
        QCOMPARE(activatedNames(classic), QStringList{u"A"_s});
        LW_VERIFY_CONTAINS(reasonFor(classic, u"B"), u"only 5 tokens were left");
        LW_VERIFY_CONTAINS(reasonFor(classic, u"C"), u"closed the budget");

        QCOMPARE(scan(book, {{.text = u"fox"_s}}).activatedCount, 3);
        const ScanResult own = scan(book, {{.text = u"fox"_s}}, {.sillyTavern = {.useBookSettings = true}});
        QCOMPARE(activatedNames(own), (QStringList{u"C"_s, u"B"_s}));
        QCOMPARE(own.budget, 15);
    }

    void matchesPointIntoTheMessageAsItWasTyped_data()
    {
        QTest::addColumn<Profile>("profile");
        QTest::addColumn<QString>("key");
        for (const Profile profile : {Profile::SillyTavern, Profile::Classic}) {
            for (const QString &key : {u"fox"_s, u"/f[aeiou]x/i"_s})
                QTest::addRow("%s %s", qPrintable(profileId(profile)), qPrintable(key)) << profile << key;
        }
    }

    void matchesPointIntoTheMessageAsItWasTyped()
    {
        QFETCH(Profile, profile);
        QFETCH(QString, key);
        const QList<Message> chat = {{.text = u"{{char}} saw a fox"_s},
                                     {.text = u"fox"_s, .hidden = true},
                                     {.text = u"  İ🐉 Fox, and FOX"_s}};
        const ScanResult result =
            scan(makeBook(u"Book"_s, {makeEntry(u"Fox"_s, {key}, u"x"_s)}), chat, {profile});
        QStringList found;
        for (const KeyMatch &match : result.trace.value(0).matches)
            found.append(QString::number(match.source.message)
                         + chat[match.source.message].text.mid(match.span.start, match.span.length));
        found.sort();
        QCOMPARE(found, (QStringList{u"0fox"_s, u"2FOX"_s, u"2Fox"_s}));
    }
};

LW_REGISTER_TEST(TestTrace);

} // namespace lorewright::test

#include "TestTrace.moc"
