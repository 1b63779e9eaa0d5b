#include "analysis/WhyNot.h"
#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/Scenario.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

using Kind = Reason::Kind;

bool isGiven(const ScanResult &result, EntryId id)
{
    return std::ranges::any_of(result.activated(), [id](const TraceItem &item) {
        return item.entry.id == id && !item.placedNowhere;
    });
}

/// The user and the character take turns, and a bar ends each message.
Turn chatOf(const QString &messages)
{
    Turn turn;
    for (const QString &text : messages.split(u'|'))
        turn.chat.append({turn.chat.size() % 2 == 0 ? Speaker::User : Speaker::Assistant, text});
    return turn;
}

struct Case {
    const char *name;
    std::function<void(Book &, Entry &, ScanSettings &)> prepare;
    QString chat;
    Kind kind;
    QString words;
};

QList<Case> cases()
{
    const auto none = [](Book &, Entry &, ScanSettings &) {};
    const auto with = []<class T>(EntryMember<T> member, std::type_identity_t<Field<T>> value) {
        return [=](Book &, Entry &entry, ScanSettings &) { entry.*member = value; };
    };
    const auto secondary = [](SecondaryLogic logic) {
        return [logic](Book &, Entry &entry, ScanSettings &) {
            entry.secondaryKeys = QStringList{u"fog"_s, u"night"_s};
            entry.secondaryLogic = logic;
        };
    };
    const auto classic = [](Book &, Entry &, ScanSettings &settings) { settings.profile = Profile::Classic; };
    return {
        {"off", with(&Entry::disabled, true), u"wisp"_s, Kind::Decided, u"it is switched off"_s},
        {"folder off",
         [](Book &book, Entry &entry, ScanSettings &) {
             entry.folder = QStringList{u"Marsh"_s, u"Lights"_s};
             book.info.extras.folders = {{{u"Marsh"_s}, false}};
         },
         u"wisp"_s, Kind::Decided, u"its folder “Marsh” is switched off"_s},
        {"book off", [](Book &book, Entry &, ScanSettings &) { book.info.enabled = false; }, u"wisp"_s,
         Kind::BookOff, u"book is switched off"_s},
        {"no keys", with(&Entry::keys, QStringList()), u"marsh lights"_s, Kind::NoKeys, u"no keys"_s},
        {"depth zero", with(&Entry::scanDepth, 0), u"wisp"_s, Kind::ScansNothing, u"depth is 0"_s},
        {"too old", none, u"wisp|b|c|d"_s, Kind::TooOld, u"“wisp” is 3 messages back"_s},
        {"too old, classic", classic, u"wisp|b|c|d|e"_s, Kind::TooOld, u"only the newest 4 messages"_s},
        {"inside a word", none, u"a wispy fog"_s, Kind::NotWholeWord,
         u"“wispy” is not the whole word “wisp”"_s},
        {"inside a word, classic", classic, u"a wispy fog"_s, Kind::NotWholeWord, u"“wispy”"_s},
        {"case", with(&Entry::caseSensitive, true), u"Wisp!"_s, Kind::WrongCase, u"“Wisp” differs"_s},
        {"case in a pattern", with(&Entry::keys, QStringList{u"/wisps?/"_s}), u"Wisp!"_s, Kind::WrongCase,
         u"“Wisp” differs"_s},
        {"too old and a plural", none, u"wisps|b|c"_s, Kind::SeveralWays,
         u"is “wisps”. That is 2 messages back"_s},
        {"case in a pattern with a macro", with(&Entry::keys, QStringList{u"/{{user}} lamp/"_s}),
         u"user lamp"_s, Kind::WrongCase, u"“user lamp” differs"_s},
        {"no pass for want of budget",
         [](Book &book, Entry &, ScanSettings &settings) {
             settings.sillyTavern.budgetCap = 10;
             book.entries[1].content = u"A wisp."_s;
             book.entries.append(makeEntry(u"Saga"_s, {u"bell"_s}, QString(90, u'y'), 0));
         },
         u"bell"_s, Kind::NotPulledIn, u"the budget ran out"_s},
        {"plural", none, u"two Wisps"_s, Kind::Plural, u"“Wisps” is a plural"_s},
        {"plural in -ies", with(&Entry::keys, QStringList{u"firefly"_s}), u"fireflies"_s, Kind::Plural,
         u"“fireflies”"_s},
        {"apostrophe", with(&Entry::keys, QStringList{u"will-o'-wisp"_s}), u"a will-o’-wisp"_s,
         Kind::OtherSpelling, u"apostrophe"_s},
        {"faulty pattern", with(&Entry::keys, QStringList{u"/wisp/light/"_s}), u"wisp/light"_s,
         Kind::FaultyKey, u"slash"_s},
        {"secondary missing", secondary(SecondaryLogic::AndAll), u"wisp fog"_s, Kind::Decided,
         u"also needs “night”"_s},
        {"secondary forbidding", secondary(SecondaryLogic::NotAny), u"wisp fog"_s, Kind::Decided,
         u"blocked by “fog”"_s},
        {"group",
         [](Book &book, Entry &entry, ScanSettings &) {
             entry.group = book.entries[1].group = u"lights"_s;
             entry.groupWeight = 0;
         },
         u"wisp bell"_s, Kind::Decided, u"Bell won the group “lights”"_s},
        {"cooling", with(&Entry::cooldown, 5), u"wisp|b|wisp"_s, Kind::Decided, u"ends only in 3 messages"_s},
        {"delay", with(&Entry::delay, 5), u"wisp"_s, Kind::Decided, u"5 messages"_s},
        {"chance", with(&Entry::probability, 0), u"wisp"_s, Kind::Decided, u"chance of 0%"_s},
        {"trigger", with(&Entry::triggers, QStringList{u"swipe"_s}), u"wisp"_s, Kind::Decided,
         u"kind of reply"_s},
        {"character", with(&Entry::characterFilter, CharacterFilter{false, QStringList{u"Odo"_s}}), u"wisp"_s,
         Kind::Decided, u"this character"_s},
        {"forbidden", with(&Entry::content, u"@@dont_activate\nGlow."_s), u"wisp"_s, Kind::Decided,
         u"@@dont_activate"_s},
        {"nowhere", with(&Entry::position, {}), u"wisp"_s, Kind::Decided, u"placed nowhere"_s},
        {"budget", [](Book &, Entry &, ScanSettings &settings) { settings.sillyTavern.budgetCap = 10; },
         u"wisp bell"_s, Kind::Decided, u"is 27 tokens too small"_s},
        {"budget closed", [](Book &, Entry &, ScanSettings &settings) { settings.sillyTavern.budgetCap = 2; },
         u"wisp bell"_s, Kind::Decided, u"closed the budget"_s},
        {"budget, classic",
         [](Book &book, Entry &, ScanSettings &settings) {
             settings.profile = Profile::Classic;
             book.info.settings.tokenBudget = 20;
         },
         u"wisp"_s, Kind::Decided, u"is 5 tokens too small"_s},
        {"recursion off",
         [](Book &book, Entry &, ScanSettings &settings) {
             settings.sillyTavern.recursive = false;
             book.entries[1].content = u"It calls the wisp."_s;
         },
         u"bell"_s, Kind::NotPulledIn, u"is in “Bell”, but recursion is off"_s},
    };
}

Book marsh()
{
    return makeBook(u"Coast"_s, {makeEntry(u"Marsh lights"_s, {u"wisp"_s}, QString(100, u'x'), 1),
                                 makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings at dusk."_s, 2)});
}

/// Empty if the reason agrees with the result.
QString disagreement(const Reason &reason, const ScanResult &result, const ScanSetup &setup, const Turn &turn)
{
    const auto traced =
        std::ranges::find(result.trace, reason.entry.id, [](const TraceItem &item) { return item.entry.id; });
    if (reason.sentence.isEmpty() || reason.sentence.contains(u"%1"))
        return u"no sentence"_s;
    if (reason.verdict != (traced == result.trace.end() ? std::nullopt : std::optional(traced->verdict)))
        return u"another verdict"_s;
    if (isGiven(result, reason.entry.id) && !reason.remedies.isEmpty())
        return u"a remedy for nothing"_s;
    if (reason.message >= 0
        && (reason.span.length == 0 || reason.span.end() > turn.chat.value(reason.message).text.size()))
        return u"a place outside the chat"_s;
    for (const Reason::Remedy &remedy : reason.remedies) {
        const ScanResult after = setup.fixed(reason.entry.book, remedy.fix).scan(turn, 1);
        if (remedy.suffices != isGiven(after, reason.entry.id))
            return u"a broken promise: "_s + remedy.fix.label;
        // If a near miss is the true obstacle, then without it the engine at least considers the entry.
        if (reason.message >= 0 && std::ranges::none_of(after.trace, [&](const TraceItem &item) {
                return item.entry.id == reason.entry.id;
            }))
            return u"a near miss that was none: "_s + remedy.fix.label;
    }
    if (reason.kind != Kind::NotMentioned)
        return {};
    // Then even the most lenient entry with its keys finds nothing in any message.
    Book lenient = setup.find(reason.entry.book)->book();
    lenient.entries = {makeEntry(
        {}, lenient.entries[*setup.find(reason.entry.book)->rowOf(reason.entry.id)].keys.value(), u"x"_s)};
    lenient.entries[0].matchWholeWords = false;
    const ScanSetup plain = ScanSetup::of(
        makeBook({}, lenient.entries), {setup.settings.profile, {.includeNames = false}}, setup.participants);
    const auto hasKey = [&](const Message &message) {
        return !plain.scan({{Message(), message}}, 1).trace.isEmpty();
    };
    return std::ranges::any_of(turn.chat, hasKey) ? u"its key is there"_s : QString();
}

QStringList disagreementsIn(const QString &path, int &explained)
{
    QStringList found;
    for (const QByteArray &line : must(readFile(path)).trimmed().split('\n')) {
        const Json recorded = must(json::parse(line));
        const Scenario scenario = must(Scenario::fromJson(recorded.at("scenario"), {}));
        const ScanSetup setup = scenario.setUp();
        for (const Turn &turn : scenario.turns) {
            const ScanResult result = setup.scan(turn, 1);
            const WhyNot why(setup, turn, 1, result);
            for (const AttachedBook &attached : setup.books) {
                for (const Entry &entry : attached.book->book().entries) {
                    const std::optional<Reason> reason = why.explain(entry.id);
                    ++explained;
                    if (const QString fault =
                            reason ? disagreement(*reason, result, setup, turn) : u"no reason"_s;
                        !fault.isEmpty())
                        found.append(u"%1 #%2: %3 (%4)"_s.arg(*json::toText(recorded.at("id")),
                                                              QString::number(entry.uid), fault,
                                                              reason.value_or(Reason()).sentence));
                }
            }
        }
    }
    return found;
}

} // namespace

class TestWhyNot : public QObject
{
    Q_OBJECT

private slots:
    void eachObstacleIsNamedAndEachRemedyWorks_data()
    {
        QTest::addColumn<int>("number");
        int number = 0;
        for (const Case &each : cases())
            QTest::newRow(each.name) << number++;
    }

    void eachObstacleIsNamedAndEachRemedyWorks()
    {
        QFETCH(int, number);
        const Case tried = cases().at(number);
        Book book = marsh();
        ScanSettings settings;
        tried.prepare(book, book.entries[0], settings);
        const ScanSetup setup = ScanSetup::of(book, settings);
        const Turn turn = chatOf(tried.chat);
        const EntryId id = book.entries[0].id;
        QVERIFY(!isGiven(setup.scan(turn, 1), id));

        const Reason reason = *WhyNot(setup, turn, 1, setup.scan(turn, 1)).explain(id);
        LW_VERIFY_CONTAINS(reason.sentence, tried.words);
        QCOMPARE(reason.kind, tried.kind);
        QVERIFY(!reason.remedies.isEmpty());
        for (const Reason::Remedy &remedy : reason.remedies)
            QVERIFY2(remedy.suffices && isGiven(setup.fixed(book.info.id, remedy.fix).scan(turn, 1), id),
                     qUtf8Printable(remedy.fix.label));
    }

    void aRemedyThatIsNotEnoughSaysSo()
    {
        Book book = marsh();
        book.entries[0].disabled = true;
        const ScanSetup setup = ScanSetup::of(book);
        const Turn turn = chatOf(u"wisps"_s);
        const Reason reason = *WhyNot(setup, turn, 1, setup.scan(turn, 1)).explain(book.entries[0].id);
        QCOMPARE(reason.kind, Kind::SwitchedOff);
        QVERIFY(!reason.remedies.first().suffices);
    }

    void onlyLikelyAccidentsAreVolunteered()
    {
        const ScanSetup setup = ScanSetup::of(marsh());
        const Turn turn = chatOf(u"two wisps by the bellows"_s);
        const QList<Reason> misses = WhyNot(setup, turn, 1, setup.scan(turn, 1)).nearMisses();
        QCOMPARE(misses.size(), 1);
        QCOMPARE(misses[0].span, (Span{4, 5}));
    }

    void everyEntryOfEveryRecordedScanGetsAReasonThatAgrees()
    {
        QStringList paths = {dataPath(u"conformance/sillytavern-directed.jsonl"_s),
                             dataPath(u"conformance/classic.jsonl"_s)};
        if (!sharedPath({}).isEmpty())
            paths.append(sharedPath(u"conformance/sillytavern-random.jsonl"_s));
        int explained = 0;
        QStringList faults;
        for (const QString &path : std::as_const(paths))
            faults += disagreementsIn(path, explained);
        qInfo("Explained %d entries.", explained);
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.mid(0, 12).join(u'\n')));
        QVERIFY(explained > 1000);
    }
};

LW_REGISTER_TEST(TestWhyNot);

} // namespace lorewright::test

#include "TestWhyNot.moc"
