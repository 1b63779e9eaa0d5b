#include "analysis/lint/Lint.h"
#include "formats/BookFiles.h"
#include "formats/FileFindings.h"
#include "services/Templates.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

/// A book with its settings. At first it has a harbor and a bell, and no finding at all.
struct World {
    World()
        : entries{makeEntry(u"Harbor"_s, {u"harbor"_s}, u"The harbor is deep."_s, 20),
                  makeEntry(u"Bell"_s, {u"bell"_s}, u"The bell rings."_s, 10)}
    {}

    Entry &first() { return entries[0]; }
    Entry &second() { return entries[1]; }
    void setKey(const char16_t *key) { first().keys = QStringList{QString::fromUtf16(key)}; }
    ScanSetup setUp() const { return ScanSetup::of(makeBook(u"Coast"_s, entries), settings, participants); }

    QList<Entry> entries;
    ScanSettings settings;
    Participants participants;
};

using Edit = std::function<void(World &)>;
/// Says whether the engine does what the author meant.
using Promise = std::function<bool(const ScanSetup &)>;

struct Case {
    Check check;
    Edit fault;
    Edit nearly;          ///< Made on top of the fault, so that the check no longer applies.
    Promise promise = {}; ///< Broken with the fault, and kept after each fix.
};

BookId bookOf(const ScanSetup &setup)
{
    return setup.books.first().book->book().info.id;
}

QList<Finding> findingsOf(const ScanSetup &setup, std::optional<Check> only = {})
{
    QList<Finding> findings = must(lint(must(LinkGraph::of(BoundBook(setup, bookOf(setup))))));
    findings.removeIf([only](const Finding &finding) { return only && finding.check != only; });
    return findings;
}

/// The user and the character take turns.
ScanResult scanOf(const ScanSetup &setup, const QStringList &messages, double roll = 0.5)
{
    Turn turn;
    for (const QString &text : messages)
        turn.chat.append({turn.chat.size() % 2 == 0 ? Speaker::User : Speaker::Assistant, text});
    return setup.scanner()->scanWithHistory(turn, [roll] { return roll; });
}

/// `chat` has a bar between its messages.
Promise gives(const char16_t *chat, const char16_t *text = u"is deep")
{
    return [=](const ScanSetup &setup) {
        return scanOf(setup, QString::fromUtf16(chat).split(u'|')).promptText().contains(QStringView(text));
    };
}

Promise spares(const char16_t *chat, const char16_t *text = u"is deep")
{
    return std::not_fn(gives(chat, text));
}

Promise both(const Promise &a, const Promise &b)
{
    return [=](const ScanSetup &setup) { return a(setup) && b(setup); };
}

Promise activates(const char16_t *chat, qsizetype count)
{
    return [=](const ScanSetup &setup) {
        return scanOf(setup, {QString::fromUtf16(chat)}).activatedCount == count;
    };
}

/// For a fix that spells out for SillyTavern what Lorewright assumes anyway.
Promise stores(const std::function<bool(const Entry &)> &holds)
{
    return both(gives(u"harbor"),
                [=](const ScanSetup &setup) { return holds(setup.books.first().book->entry(0)); });
}

Edit key(const char16_t *text)
{
    return [=](World &world) { world.setKey(text); };
}

template<class T>
Edit set(EntryMember<T> member, std::type_identity_t<Field<T>> value)
{
    return [=](World &world) { world.first().*member = value; };
}

template<class... Edits>
Edit all(Edits... edits)
{
    return [=](World &world) { (edits(world), ...); };
}

Edit fillTo(int size, bool chained)
{
    return [=](World &world) {
        for (int number = 2; number < size; ++number)
            world.entries.append(makeEntry(u"Isle%1"_s.arg(number), {u"isle%1"_s.arg(number)},
                                           u"isle%1 isle%2"_s.arg(number).arg(number + int(chained)), 20));
    };
}

Edit rivals()
{
    return [](World &world) {
        world.first().group = world.second().group = u"port"_s;
        world.first().groupOverride = true;
    };
}

QList<Case> keyCases()
{
    using enum Check;
    const QStringList harbor = {u"harbor"_s};
    return {
        {NoKeys, set(&Entry::keys, QStringList()), set(&Entry::constant, true), gives(u"the harbor")},
        {BlankKey, set(&Entry::keys, harbor + QStringList{u" "_s}),
         set(&Entry::keys, harbor + QStringList{QString()}), both(spares(u"no, nothing"), gives(u"harbor"))},
        {BadRegex, key(u"/port/harbor/i"), key(u"/port\\/harbor/i"), gives(u"Port/Harbor")},
        {BadRegex, key(u"/harbou?r/ix"), key(u"AC/DC"), gives(u"Harbour")},
        {RegexWithoutSlashes, key(u"\\bharbou?r\\b"), key(u"Harbor (old)"), gives(u"the Harbour")},
        {RegexWithoutSlashes, key(u"harb(or|our)"), key(u"Pronouns (he|him)"), gives(u"Harbour")},
        {RegexWithoutSlashes, key(u"pier \\d+"), key(u"AC\\DC"), gives(u"pier 9")},
        {BadRegex, key(u"/(harbor/"), key(u"/r/anime")},
        {CommonKey, set(&Entry::keys, QStringList{u"Will"_s, u"harbor"_s}), set(&Entry::caseSensitive, true),
         both(spares(u"I will go"), gives(u"harbor"))},
        {SpeakerKey, key(u"{{char}}"), [](World &world) { world.settings.sillyTavern.includeNames = false; }},
        {ListInKey, key(u"harbor，port"), key(u"10,000 ships"), gives(u"the port")},
        {WildcardKey, key(u"harb*"), key(u"*waves*"), both(gives(u"Harbours"), spares(u"safeharbor"))},
        {CjkWholeWords, key(u"北京"), set(&Entry::matchWholeWords, false), gives(u"去北京2次")},
        {RegexBoundary, key(u"/\\bкот\\b/"), key(u"/\\bcat\\b|кот/")},
        {NestedRepeat, key(u"/(a+)+$/"), key(u"/(a+b)+$/")},
        {RegexAnchor, key(u"/^(harbor|port)/"), key(u"/^.*harbor/"), gives(u"harbor")},
        {RegexBrace, key(u"/a\\{2\\}/"), key(u"/a{2}/"), both(gives(u"a{2}"), spares(u"aa"))},
        {RegexMacro, key(u"/{{user}}'s/"), key(u"{{user}} ship")},
        {LooseBoundary, key(u"red cap"), set(&Entry::matchWholeWords, false),
         both(spares(u"a hundred captains"), gives(u"a Red Cap"))},
        {LooseBoundary, key(u"кот"), key(u"cat"), both(spares(u"который"), gives(u"а Кот спит"))},
        {KeyLookalike, key(u"Kel'Thas"), set(&Entry::keys, QStringList{u"Kel'Thas"_s, u"Kel’Thas"_s}),
         gives(u"Kel’Thas")},
        {KeyLookalike, key(u"har\u200Bbor"), key(u"harbor"), gives(u"harbor")},
        {KeyLookalike, key(u"cafe\u0301"), key(u"café"), gives(u"café")},
        {MissingPlural, [](World &world) { world.second().content = u"The bell guards two harbors."_s; },
         set(&Entry::matchWholeWords, false), gives(u"harbors")},
        {UntidyKeys,
         all(rivals(), set(&Entry::groupOverride, false),
             set(&Entry::keys, QStringList{u"harbor"_s, u"Harbor"_s, u"HARBOR"_s}),
             [](World &world) {
                 world.settings.sillyTavern.useGroupScoring = true;
                 world.second().keys = QStringList{u"bell"_s, u"tower"_s};
             }),
         set(&Entry::caseSensitive, true), gives(u"harbor bell tower", u"rings")},
        {SharedKey, key(u"Bell"), rivals()},
        {MacroKeyScore, all(rivals(), key(u"{{user}} ship"), set(&Entry::useGroupScoring, true)),
         set(&Entry::useGroupScoring, false)},
        {BlocksItself,
         all(set(&Entry::secondaryKeys, QStringList{u"Harbor"_s}),
             set(&Entry::secondaryLogic, SecondaryLogic::NotAny)),
         set(&Entry::keys, harbor + QStringList{u"port"_s})},
        {EmptySecondaryKey,
         all(set(&Entry::secondaryKeys, QStringList{u"fog"_s, QString()}),
             set(&Entry::secondaryLogic, SecondaryLogic::AndAll)),
         set(&Entry::secondaryLogic, SecondaryLogic::AndAny), gives(u"harbor fog")},
        {IgnoredSetting, all(set(&Entry::secondaryKeys, QStringList{u"fog"_s}), set(&Entry::selective, {})),
         set(&Entry::selective, true), both(spares(u"harbor"), gives(u"harbor fog"))},
    };
}

QList<Case> entryCases()
{
    using enum Check;
    const Edit waits = set(&Entry::delayUntilRecursion, RecursionDelay{1});
    const Edit bellNamesHarbor = [](World &world) {
        world.second().content = u"The bell is in the harbor."_s;
    };
    const auto recursion = [](bool on) -> Edit {
        return [on](World &world) { world.settings.sillyTavern.recursive = on; };
    };
    return {
        {DelayedAndExcluded, all(waits, set(&Entry::excludeRecursion, true)),
         set(&Entry::excludeRecursion, false), gives(u"harbor bell")},
        {RecursionNeverComes, all(waits, recursion(false)), recursion(true), gives(u"harbor")},
        {BackwardsRange, set(&Entry::messageRange, Range{9, 1}), set(&Entry::messageRange, Range{1, 1}),
         gives(u"harbor")},
        {RecursionLevels, waits, recursion(false)},
        {OutletName, set(&Entry::position, Position::Outlet), set(&Entry::outletName, u"sea"_s),
         gives(u"harbor")},
        {OutletName, all(set(&Entry::position, Position::Outlet), set(&Entry::outletName, u" sea"_s)),
         set(&Entry::position, Position::AfterCharacter),
         [](const ScanSetup &setup) {
             return scanOf(setup, {u"harbor"_s}).prompt.value(0).placement.outlet == u"sea";
         }},
        {NoPosition, set(&Entry::position, {}), set(&Entry::position, Position::AtDepth), gives(u"harbor")},
        {MissingDepth, all(set(&Entry::position, Position::AtDepth), set(&Entry::depth, {})),
         set(&Entry::depth, 0), stores([](const Entry &entry) { return entry.depth == 4; })},
        {MissingOrder, set(&Entry::order, {}), [](World &world) { world.second().order = {}; },
         stores([](const Entry &entry) { return entry.order == 100.0; })},
        {ExportLoss, set(&Entry::position, Position::AtEnd), set(&Entry::position, Position::AtDepth)},
        {ZeroChance, set(&Entry::probability, 0), set(&Entry::probability, 1),
         [](const ScanSetup &setup) {
             return scanOf(setup, {u"harbor"_s}).trace.value(0).verdict != Verdict::FailedChance;
         }},
        {IgnoredSetting, all(set(&Entry::probability, 10), set(&Entry::useProbability, false)),
         set(&Entry::probability, 100), spares(u"harbor")},
        {EmptyContent, set(&Entry::content, u" "_s), set(&Entry::content, u"harbor"_s),
         activates(u"harbor", 0)},
        {SameContent, [](World &world) { world.second().content = u"the  harbor is deep."_s; },
         [](World &world) { world.second().disabled = true; },
         both(activates(u"harbor bell", 1), gives(u"bell"))},
        {SubjectMissing, set(&Entry::content, u"It is deep."_s), set(&Entry::constant, true),
         gives(u"harbor", u"Harbor: It is deep.")},
        {BrokenMacro, set(&Entry::content, u"{user} likes the harbor."_s),
         set(&Entry::content, u"{{user}} {harbor} {{random:a,b}}"_s), gives(u"harbor", u"User likes")},
        {BrokenMacro, set(&Entry::content, u"The harbor of {{random:a,b"_s),
         set(&Entry::content, u"The harbor }} {{{char}}}"_s)},
        {IdleDecorator, set(&Entry::content, u"@@activate\r\nThe harbor is deep."_s),
         set(&Entry::content, u"@@activate\nThe harbor"_s), gives(u"nothing")},
        {DepthZero, set(&Entry::scanDepth, 0), set(&Entry::scanDepth, 1), gives(u"harbor")},
        {ShortTimer, set(&Entry::sticky, 2), set(&Entry::sticky, 3), gives(u"harbor|yes|and then")},
        {ShortTimer, set(&Entry::cooldown, 1), set(&Entry::sticky, 4), spares(u"harbor|yes|harbor")},
        {SeveralGroups, all(rivals(), set(&Entry::group, u"port, sea"_s)), set(&Entry::group, u"port"_s),
         activates(u"harbor bell", 1)},
        {GroupTimers, all(rivals(), set(&Entry::sticky, 6), set(&Entry::cooldown, 6)),
         set(&Entry::group, QString()), gives(u"harbor|yes|and then")},
        {GroupChance, all(rivals(), set(&Entry::probability, 10), recursion(false)),
         set(&Entry::useProbability, false), activates(u"harbor bell", 1)},
        {ReservedGroup, set(&Entry::group, u"constructor"_s), set(&Entry::group, u"Constructor"_s),
         stores([](const Entry &entry) { return entry.group == u"constructor group"_s; })},
        {LoneGroup, all(rivals(), set(&Entry::group, u"Port"_s)), rivals(), activates(u"harbor bell", 1)},
        {RecursionSteps,
         all(bellNamesHarbor, [](World &world) { world.settings.sillyTavern.maxRecursionSteps = 1; }),
         recursion(false), gives(u"bell")},
    };
}

QList<Case> bookCases()
{
    using enum Check;
    const auto budget = [](int tokens) -> Edit {
        return [tokens](World &world) { world.settings.sillyTavern.budgetCap = tokens; };
    };
    const Edit bothConstant = [](World &world) { world.first().constant = world.second().constant = true; };
    return {
        {OverBudget, budget(6), budget(7)},
        {ConstantsOverBudget, all(bothConstant, budget(11)), budget(12), activates(u"nothing", 2)},
        {IgnoresBudget, set(&Entry::ignoreBudget, true), set(&Entry::disabled, true)},
        {BudgetForgets,
         all(set(&Entry::preventRecursion, true), budget(9),
             [](World &world) { world.second().content = u"bell harbor"_s; }),
         budget(100)},
        {RecursionHub,
         all(fillTo(20, false),
             [](World &world) {
                 for (const Entry &entry : world.entries.sliced(2))
                     world.first().content = world.first().content.value() + u' ' + entry.title.value();
             }),
         [](World &world) { world.entries.removeLast(); }, activates(u"harbor", 1)},
        {OneOrder, all(fillTo(20, false), [](World &world) { world.second().order = 20; }),
         set(&Entry::order, 21),
         [](const ScanSetup &setup) {
             const CompiledBook &book = *setup.books.first().book;
             return book.entry(0).order != book.entry(1).order
                    && scanOf(setup, {u"harbor bell"_s}).promptText().startsWith(u"The bell");
         }},
        {DeepensTooFar,
         [](World &world) {
             world.settings.sillyTavern.minActivations = world.settings.sillyTavern.minActivationsMaxDepth =
                 3;
         },
         [](World &world) { world.settings.sillyTavern.minActivationsMaxDepth = 0; }},
    };
}

QList<Case> allCases()
{
    return keyCases() + entryCases() + bookCases();
}

QList<Finding> findingsOfFile(const char *text)
{
    const ImportedBook imported = must(readBook(text));
    return findingsOfImport(imported.book, imported.report);
}

} // namespace

class TestLint : public QObject
{
    Q_OBJECT

private slots:
    void aSoundBookHasNoFindings() { QCOMPARE(findingsOf(World().setUp()).size(), 0); }

    void eachCheckTriggersAndEachFixKeepsItsPromise_data()
    {
        QTest::addColumn<int>("number");
        const QList<Case> cases = allCases();
        for (int number = 0; number < cases.size(); ++number)
            QTest::addRow("%s %d", qUtf8Printable(checkId(cases[number].check)), number) << number;
    }

    void eachCheckTriggersAndEachFixKeepsItsPromise()
    {
        QFETCH(int, number);
        const Case tried = allCases().at(number);
        World world;
        tried.fault(world);
        const ScanSetup faulty = world.setUp();
        const QList<Finding> findings = findingsOf(faulty, tried.check);
        QVERIFY(!findings.isEmpty());
        QCOMPARE(bool(tried.promise), !findings.first().fixes.isEmpty());
        for (const Fix &fix : findings.first().fixes) {
            const ScanSetup fixed = faulty.fixed(bookOf(faulty), fix);
            QVERIFY2(!tried.promise(faulty), "The fault does no harm");
            QVERIFY2(tried.promise(fixed), qUtf8Printable(fix.label));
            QVERIFY2(findingsOf(fixed, tried.check).isEmpty(), qUtf8Printable(fix.label));
        }
        tried.nearly(world);
        QCOMPARE(findingsOf(world.setUp(), tried.check).size(), 0);
    }

    void everyCheckHasACase()
    {
        const QList<Case> cases = allCases();
        for (const Check check : allChecks()) {
            const bool isAboutFiles = check == Check::DuplicateUid || check == Check::WrongType;
            QVERIFY2(isAboutFiles || std::ranges::count(cases, check, &Case::check) > 0,
                     qUtf8Printable(checkId(check)));
        }
    }

    void aFileIsCheckedForWhatImportingRepairs()
    {
        const QList<Finding> repeated = findingsOfFile(
            R"({"entries": {"0": {"uid": 7, "key": ["a"], "content": "A"}, "1": {"uid": 7, "key": ["b"], "content": "B"}}})");
        QCOMPARE(repeated.size(), 1);
        QCOMPARE(repeated[0].check, Check::DuplicateUid);
        QCOMPARE(repeated[0].entry->name, u"b"_s);
        QCOMPARE(
            findingsOfFile(R"({"entries": {"0": {"uid": 7, "key": "a", "content": "A"}}})").value(0).check,
            Check::WrongType);
        QCOMPARE(
            findingsOfFile(
                R"({"entries": {"0": {"uid": 7, "key": ["a"], "content": "A"}, "1": {"key": ["b"], "content": "B"}}})")
                .size(),
            0);
    }

    void noFixLeavesAnEntryWorseOff()
    {
        World world;
        world.first().keys = QStringList{u"ai"_s, u"vr"_s};
        ScanSetup setup = world.setUp();
        for (const Finding &finding : findingsOf(setup, Check::CommonKey))
            setup = setup.fixed(bookOf(setup), finding.fixes.first());
        QCOMPARE(setup.books.first().book->entry(0).keys.value(), QStringList{u"vr"_s});

        world.second().content = world.first().content;
        world.second().position = Position::AtDepth;
        QCOMPARE(findingsOf(world.setUp(), Check::SameContent).first().fixes.size(), 0);
    }

    void entriesThatAreOffAreLeftAlone()
    {
        Book book = makeBook(u"Coast"_s, {makeEntry(u"A"_s, {}, u"A"_s), makeEntry(u"B"_s, {}, u"B"_s)});
        book.entries[0].disabled = true;
        book.entries[1].folder = QStringList{u"Drafts"_s, u"Old"_s};
        QCOMPARE(findingsOf(ScanSetup::of(book)).size(), 1);
        book.info.extras.folders = {{{u"Drafts"_s}, false}};
        QCOMPARE(findingsOf(ScanSetup::of(book)).size(), 0);
    }

    void aFindingOrAWholeCheckCanBeMuted()
    {
        const ScanSetup loud = ScanSetup::of(
            makeBook(u"Coast"_s, {makeEntry(u"A"_s, {}, u"A"_s), makeEntry(u"B"_s, {}, u"B"_s)}));
        const auto muted = [](const ScanSetup &setup) {
            return std::ranges::count(findingsOf(setup), true, &Finding::muted);
        };
        const EntryId first = loud.books.first().book->entry(0).id;
        const ScanSetup one = loud.fixed(bookOf(loud), muting(Check::NoKeys, first));
        QCOMPARE(muted(one), 1);
        const ScanSetup whole = one.fixed(bookOf(loud), muting(Check::NoKeys, {}));
        QCOMPARE(muted(whole), 2);
        QCOMPARE(muted(whole.fixed(bookOf(loud), unmuting(Check::NoKeys, first))), 0);
    }

    void theClassicRulesHaveTheirOwnFaults()
    {
        World world;
        world.settings.profile = Profile::Classic;
        world.second().probability = 0;
        world.first().constant = true;
        world.first().keys = QStringList();
        const QList<Finding> findings = findingsOf(world.setUp());
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].check, Check::NoKeys);
    }

    void aLongChainIsAHubUnlessTheStepsAreLimited()
    {
        World world;
        fillTo(30, true)(world);
        LW_VERIFY_CONTAINS(findingsOf(world.setUp(), Check::RecursionHub).value(0).message,
                           u"27 of 30 entries");
        world.settings.sillyTavern.maxRecursionSteps = 10;
        QCOMPARE(findingsOf(world.setUp(), Check::RecursionHub).size(), 0);
    }

    void theShippedTemplatesAreQuiet()
    {
        QList<Book> books = must(Templates::shipped());
        QCOMPARE(books.size(), 3);
        for (Book &book : books) {
            book.assignTemporaryIds(1);
            for (const Finding &finding : findingsOf(ScanSetup::of(book)))
                QVERIFY2(finding.level() == Level::Note, qUtf8Printable(finding.sentence()));
        }
    }
};

LW_REGISTER_TEST(TestLint);

} // namespace lorewright::test

#include "TestLint.moc"
