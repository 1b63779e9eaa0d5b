#include "analysis/Fingerprint.h"
#include "analysis/LinkGraph.h"
#include "analysis/ScanSetup.h"
#include "analysis/lint/Lint.h"
#include "core/Literals.h"
#include "formats/BookFiles.h"
#include "lore/FieldText.h"
#include "lore/scan/Explanation.h"
#include "services/BookCombining.h"
#include "services/BulkEditing.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

using Is = Condition::Comparison;

struct Outcome {
    QString prompt;
    QString reason;
};

Outcome scanned(const Entry &entry, const QStringList &texts, const StoryState &story = {},
                const std::optional<double> &likeness = {})
{
    QFETCH_GLOBAL(bool, isClassic);
    const Book book = makeBook(u"B"_s, {entry});
    Turn turn = {.story = story};
    for (const QString &text : texts)
        turn.chat.append({.text = text});
    if (likeness)
        turn.meaning = Meaning{{{book.entries[0].id, *likeness}}};
    const ScanResult result =
        ScanSetup::of(book, {isClassic ? Profile::Classic : Profile::SillyTavern}).scan(turn, 1);
    return {result.promptText(), !result.trace.isEmpty()      ? explain(result.trace[0])
                                 : !result.problems.isEmpty() ? explain(result.problems[0])
                                                              : QString()};
}

Entry bell()
{
    return makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls."_s);
}

const QByteArray misspeltCondition =
    R"({"entries":{"0":{"uid":0,"key":["a"],"content":"b","extensions":{"lorewright":{"conditions":[{"variable":"x","comparison":"="}]}}}}})";
const QStringList ringing = {u"A bell"_s};

} // namespace

class TestStory : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isClassic");
        QTest::newRow("sillytavern") << false;
        QTest::newRow("classic") << true;
    }

    void groupsFillTheContentOnlyWhenAsked()
    {
        QFETCH_GLOBAL(bool, isClassic);
        Entry entry = makeEntry(
            u"Name"_s,
            {u"/nobody(x)/"_s, uR"(/I am (?%1<who>\w+)( the bold)?/)"_s.arg(isClassic ? u"P" : u"")},
            u"$1/$<who>/$2/$3/$$1"_s);
        const QStringList chat = {u"I am Odo the bold"_s, u"I am Tam, no, I am Wick"_s};
        QCOMPARE(scanned(entry, chat).prompt, entry.content.value());
        entry.regexGroups = true;
        QCOMPARE(scanned(entry, chat).prompt, u"Wick/Wick//$3/$1"_s);
        LW_VERIFY_CONTAINS(scanned(entry, chat).reason, u"$1 is “Wick”");
    }

    void aSecondaryKeyMustBeNear()
    {
        Entry entry = bell();
        entry.secondaryKeys = QStringList{u"iron"_s};
        entry.selective = true;
        const QStringList far = {u"A bell hangs above the iron gate"_s};
        QCOMPARE(scanned(entry, far).prompt, u"It tolls."_s);
        entry.proximity = 3;
        QCOMPARE(scanned(entry, far).prompt, QString());
        LW_VERIFY_CONTAINS(scanned(entry, far).reason, u"not within 3 words");
        QCOMPARE(scanned(entry, {far[0] + u" and its bell"_s + u" of iron"_s}).prompt, u"It tolls."_s);
        QCOMPARE(scanned(entry, {u"An iron-bound bell"_s}).prompt, u"It tolls."_s);
    }

    void meaningActivatesFromItsThreshold()
    {
        Entry entry = makeEntry(u"Sea"_s, {}, u"Salt."_s);
        QCOMPARE(scanned(entry, ringing, {}, 0.9).prompt, QString());
        entry.meaningThreshold = 0.5;
        QCOMPARE(scanned(entry, ringing, {}, 0.49).prompt, QString());
        QCOMPARE(scanned(entry, ringing, {}, 0.5).prompt, u"Salt."_s);
        LW_VERIFY_CONTAINS(scanned(entry, ringing, {}, 0.5).reason, u"likeness of 50%");
        LW_VERIFY_CONTAINS(scanned(entry, ringing).reason, u"skipped");
    }

    void conditionsCompareNumbersAndTexts()
    {
        const StoryState story = {{{u"Gold"_s, u"10"_s}, {u"mood"_s, u"Very Angry"_s}}};
        const std::initializer_list<std::pair<Condition, bool>> cases = {
            {{u"gold"_s, Is::Above, u"9"_s}, true},
            {{u"gold"_s, Is::Is, u"10.0"_s}, true},
            {{u"gold"_s, Is::Below, u"10"_s}, false},
            {{u"gold"_s, Is::AtMost, u"10"_s}, true},
            {{u"mood"_s, Is::Contains, u"angry"_s}, true},
            {{u"mood"_s, Is::IsNot, u"very angry"_s}, false},
            {{u"luck"_s, Is::AtLeast, u"0"_s}, false},
            {{u"luck"_s, Is::IsNotSet}, true},
            {{u"luck"_s, Is::IsSet}, false}};
        Entry entry = bell();
        for (const auto &[condition, holds] : cases) {
            entry.conditions = QList<Condition>{{u"mood"_s, Is::IsSet}, condition};
            QVERIFY2(scanned(entry, ringing, story).prompt.isEmpty() != holds,
                     qUtf8Printable(condition.describe()));
        }
        LW_VERIFY_CONTAINS(scanned(entry, ringing, story).reason, u"luck");
    }

    void theStageChoosesTheContent()
    {
        Entry entry = bell();
        entry.stages = QList<StageContent>{{u"War"_s, u"It is silent."_s}};
        QCOMPARE(scanned(entry, ringing, {.stage = u"peace"_s}).prompt, u"It tolls."_s);
        QCOMPARE(scanned(entry, ringing, {.stage = u"war"_s}).prompt, u"It is silent."_s);
        LW_VERIFY_CONTAINS(scanned(entry, ringing, {.stage = u"war"_s}).reason, u"stage “War”");
    }

    void rangesIncludeTheirEnds()
    {
        Entry entry = bell();
        entry.messageRange = Range{2, 3};
        for (int length = 1; length <= 4; ++length)
            QCOMPARE(scanned(entry, QStringList(length, ringing[0])).prompt.isEmpty(),
                     length == 1 || length == 4);
        LW_VERIFY_CONTAINS(scanned(entry, ringing).reason, u"this is message 1");
        entry = bell();
        entry.timeRange = Range{{}, -2.5};
        QCOMPARE(scanned(entry, ringing, {.time = -2.5}).prompt, u"It tolls."_s);
        LW_VERIFY_CONTAINS(scanned(entry, ringing, {.time = 0}).reason, u"the time is 0");
        LW_VERIFY_CONTAINS(scanned(entry, ringing).reason, u"the time is not set");
    }

    void entriesThatDifferOnlyInTheirStoryAreDifferentLore()
    {
        Entry staged = bell();
        staged.stages = QList<StageContent>{{u"War"_s, u"@@depth 2\nSilent."_s}};
        QVERIFY(fingerprint(staged) != fingerprint(bell()));
        QCOMPARE(BulkEditing::restored(bell(), staged).stages, staged.stages);
        QFETCH_GLOBAL(bool, isClassic);
        QCOMPARE(scanned(staged, ringing, {.stage = u"war"_s}).prompt.contains(u"@@"), isClassic);

        const TemporaryLibrary library;
        const BookId mine = library.addBook(u"Mine"_s, {bell()});
        const Book theirs = must(library->loadBook(library.addBook(u"Theirs"_s, {staged})));
        QList<Duplicate> duplicates = findDuplicates(must(library->loadBook(mine)).entries, theirs.entries);
        QVERIFY(duplicates.value(0).likeness != Duplicate::Likeness::Identical
                && duplicates[0].choice == Duplicate::Choice::KeepBoth);
        duplicates[0].choice = Duplicate::Choice::TakeTheirs;
        must(BookCombining(*library.library).merge(mine, theirs, duplicates));
        QCOMPARE(library.entry(library.idsIn(mine)[0]).stages, staged.stages);

        const Book both = makeBook(u"Both"_s, {bell(), staged});
        const QList<Finding> findings =
            must(lint(must(LinkGraph::of(BoundBook(ScanSetup::of(both), both.info.id)))));
        QCOMPARE(std::ranges::count(findings, Check::SameContent, &Finding::check), 0);
        LW_VERIFY_CONTAINS(must(readBook(misspeltCondition)).report.value(0).message,
                           u"“Conditions” cannot be read");
    }

    void eachFeatureTravelsOrIsReported()
    {
        Entry entry = bell();
        entry.regexGroups = true;
        entry.proximity = 4;
        entry.meaningThreshold = 0.35;
        entry.conditions = QList<Condition>{{u"gold"_s, Is::Above, u"9"_s}};
        entry.stages = QList<StageContent>{{u"War"_s, u"Silent."_s}};
        entry.messageRange = Range{2, {}};
        entry.timeRange = Range{0.5, 7};
        const TemporaryLibrary library;
        const Book book = must(library->loadBook(library.addBook(u"B"_s, {entry})));
        for (const BookFormat *format : bookFormats()) {
            const Report report = must(lossesOf(book, *format));
            const auto code =
                format->holdsOwnFields() ? ReportItem::Code::ToolSpecific : ReportItem::Code::Lost;
            for (const EntryField &field : storyEntryFields()) {
                const auto isAbout = [&](const ReportItem &item) {
                    return item.code == code && item.message.startsWith(fieldLabel(field));
                };
                QCOMPARE(std::ranges::count_if(report, isAbout), 1);
            }
        }
        const QString path = library.folder.path(u"b.json"_s);
        must(writeBookFile(book, path, defaultBookFormat()));
        const Entry back = must(readBookFile(path)).book.entries.value(0);
        for (const EntryField &field : storyEntryFields())
            QCOMPARE(fieldText(back, field), fieldText(entry, field));
    }
};

LW_REGISTER_TEST(TestStory);

} // namespace lorewright::test

#include "TestStory.moc"
