#include "agent/ToolLabel.h"
#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/LoreTestEditing.h"
#include "services/Publishing.h"
#include "services/review/Proposing.h"
#include "services/review/Reviewing.h"
#include "support/Agents.h"

#include <QTranslator>

namespace lorewright::test {

namespace {

struct Desk : AgentDesk {
    void write(const QString &members) { must(call(u"entry_write"_s, u'{' + members + u'}')); }
    Reviewing reviewing() const { return Reviewing(*library); }
    Reviewing::Inspection inspect() const { return must(reviewing().inspect(pending().first())); }

    QStringList contents() const
    {
        QStringList texts;
        for (const EntryId id : idsIn(book))
            texts.append(entry(id).content.value());
        return texts;
    }
};

class Shouting : public QTranslator
{
public:
    QString translate(const char *, const char *text, const char *, int) const override
    {
        return QString::fromUtf8(text).toUpper();
    }
};

} // namespace

class TestReview : public QObject
{
    Q_OBJECT

private slots:
    void acceptingIsOneUndoStepAndSurvivesARestart()
    {
        Desk desk;
        const QList<Book> before = desk.everything();
        desk.write(u"'uid': 0, 'content': 'It tolls at dawn.'"_s);
        desk.write(u"'uid': 1, 'action': 'delete'"_s);
        desk.write(u"'title': 'Fog', 'keys': ['fog'], 'content': 'Thick.', 'folder': 'Weather / Sea'"_s);
        desk.reopen();
        QVERIFY(desk.everything() == before);
        const FieldDifference shown = desk.inspect().differences.value(0);
        QCOMPARE(shown.before, u"It tolls at dusk."_s);
        QCOMPARE(shown.after, u"It tolls at dawn."_s);

        desk.acceptAll();
        QCOMPARE(desk.contents(), (QStringList{u"It tolls at dawn."_s, u"Thick."_s}));
        QCOMPARE(desk.entry(desk.idsIn(desk.book).last()).folder.value(),
                 (QStringList{u"Weather"_s, u"Sea"_s}));
        must(desk->undo());
        QVERIFY(desk.everything() == before);
        QCOMPARE(desk.pending().size(), 3);
    }

    void rejectingTakesThoseThatBuildOnItAndAcceptingThoseThatItNeeds()
    {
        Desk desk;
        must(desk.call(u"aspect_create"_s, u"{'name': 'ship', 'description': 'Vessels.'}"_s));
        must(desk.call(u"resource_write"_s, creating(u"/ship/gull"_s, u"Gull"_s)));
        must(desk.call(u"resource_write"_s, creating(u"/ship/tern"_s, u"Tern"_s)));
        QCOMPARE(must(desk.reviewing().reject({desk.pending().first().id})).size(), 3);
        must(desk->undo());
        QCOMPARE(must(desk.reviewing().accept({desk.pending().last()})).size(), 2);
        QCOMPARE(desk.idsIn("/ship"), {u"tern"_s});
        QCOMPARE(desk.pendingTitles(), {u"Add /ship/gull"_s});
    }

    void aDeletionFindsItsResourceAfterTheListHasChanged()
    {
        Desk desk;
        must(desk.call(u"resource_write"_s,
                       u"{'operations': [{'action': 'delete', 'uri': '/faction/lamplighters'}]}"_s));
        must(desk.apply(
            quoted(
                u"{'target': 'resource', 'location': {'resource_uri': '/faction'}, 'start': 0, 'end': 0, 'data': [{'id': 'divers'}]}"_s)
                .toUtf8()));
        desk.acceptAll();
        QCOMPARE(desk.idsIn("/faction"), (QStringList{u"divers"_s, u"toll_wardens"_s}));
    }

    void aDeletionSetsNothing()
    {
        Desk desk;
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::constant, true));
        desk.write(u"'uid': 0, 'action': 'delete'"_s);
        QCOMPARE(std::ranges::count(desk.inspect().differences, QString(), &FieldDifference::after), 4);
    }

    void aSecondWriteAmendsTheProposal()
    {
        Desk desk;
        desk.write(u"'title': 'Fog', 'content': 'Thick.'"_s);
        const QList<Proposal> seen = desk.pending();
        LW_VERIFY_CONTAINS(must(desk.call(u"entry_search"_s, u"{'query': 'fog'}"_s)), u"Thick.");
        desk.write(u"'uid': -1, 'keys': ['fog']"_s);
        QCOMPARE(desk.pending().size(), 1);
        LW_VERIFY_CONTAINS(must(desk.call(u"scan_text"_s, u"{'text': 'Such fog!'}"_s)), u"+ Fog");
        LW_VERIFY_CONTAINS(messageOf(desk.reviewing().accept(seen)), u"amended");
    }

    void aProposalIsEditedAndCheckedAgain()
    {
        Desk desk;
        desk.write(u"'title': 'Fog', 'content': 'Thick.'"_s);
        LW_VERIFY_CONTAINS(desk.pending().first().warnings.join(u' '), u"A new problem");
        must(desk.reviewing().edit(desk.pending().first(),
                                   {u"Mist"_s, u"sea mist\nhaar"_s, u"Thin, cold mist."_s}));
        QCOMPARE(desk.pendingTitles(), {u"Add the entry “Mist”"_s});
        QCOMPARE(desk.pending().first().warnings.join(u' '), QString());
        desk.acceptAll();
        QCOMPARE(desk.entry(desk.idsIn(desk.book).last()).keys.value(),
                 (QStringList{u"sea mist"_s, u"haar"_s}));

        must(desk.call(u"resource_write"_s, creating(u"/character/merrow"_s, u"Merow"_s)));
        must(desk.reviewing().edit(desk.pending().first(), {u"Merrow"_s}));
        desk.acceptAll();
        QCOMPARE(desk.at("/character/merrow").properties.value(u"name"_s).readable(), u"Merrow"_s);
    }

    void itWarnsOfBrokenTestsAndLostText()
    {
        Desk desk;
        const EntryId bell = desk.idsIn(desk.book).first();
        desk.edit(bell, EntryPatch().set(&Entry::content,
                                         u"It tolls at dusk, and the fleet comes in. "_s.repeated(5)));
        must(LoreTestEditing(*desk.library)
                 .save(desk.book, {u"Rings"_s, {{{.text = u"the bell"_s}}}}, {{bell, true}}));
        desk.write(u"'uid': 0, 'keys': ['chime'], 'content': 'It tolls.'"_s);
        LW_VERIFY_CONTAINS(desk.pending().first().warnings.join(u' '), u"breaks the lore test “Rings”");
        LW_VERIFY_CONTAINS(desk.pending().first().warnings.join(u' '), u"It drops 9");
        desk.write(u"'uid': 1, 'content': 'It sleeps in the cold deep.'"_s);
        QCOMPARE(desk.pending().last().warnings, QStringList());
    }

    void aChangeToTheBibleNamesTheEntriesThatFollowIt()
    {
        Desk desk;
        must(Publishing(*desk.library).publish({{.resource = desk.at("/character").row}}, u"Cast"_s));
        const QList<Book> before = desk.everything();
        must(desk.call(u"resource_write"_s, creating(u"/character/merrow"_s, u"Merrow"_s)));
        LW_VERIFY_CONTAINS(desk.pending().first().warnings.join(u' '), u"adds 1 published entry to “Cast”");
        must(desk.call(u"resource_write"_s,
                       u"{'operations': [{'action': 'delete', 'uri': '/character/odo_brack'}]}"_s));
        LW_VERIFY_CONTAINS(desk.pending().last().warnings.join(u' '), u"deletes 1 published entry of “Cast”");
        QVERIFY(desk.everything() == before);
    }

    void aLockOrAClosedBookRefusesBeforeAndAfter()
    {
        Desk desk;
        const EntryId bell = desk.idsIn(desk.book).first();
        desk.write(u"'uid': 0, 'content': 'Cracked.'"_s);
        desk.edit(bell, EntryPatch().set(&Entry::locked, true));
        LW_VERIFY_CONTAINS(messageOf(desk.call(u"entry_write"_s, u"{'uid': 0, 'action': 'delete'}"_s)),
                           u"locked");
        LW_VERIFY_CONTAINS(desk.inspect().obstacle, u"locked");
        LW_VERIFY_CONTAINS(
            messageOf(desk.reviewing().accept(desk.pending(), Reviewing::Conflicts::Overwrite)), u"locked");
        must(desk->undo());

        desk.open(desk.book, false);
        for (const QString &tool : {u"entry_read"_s, u"lint_book"_s})
            LW_VERIFY_CONTAINS(messageOf(desk.call(tool, u"{'book': 'Coast'}"_s)), u"open to models");
        LW_VERIFY_CONTAINS(messageOf(desk.call(u"entry_write"_s, u"{'book': 'Coast', 'content': 'x'}"_s)),
                           u"open to models");
        LW_VERIFY_CONTAINS(messageOf(desk.reviewing().accept(desk.pending())), u"not open to models");
        QCOMPARE(desk.contents().first(), u"It tolls at dusk."_s);
    }

    void onlyAChangeToTheSameFieldIsAConflict()
    {
        Desk desk;
        const EntryId bell = desk.idsIn(desk.book).first();
        desk.write(u"'uid': 0, 'content': 'Theirs.'"_s);
        desk.edit(bell, EntryPatch().set(&Entry::title, u"Great Bell"_s).set(&Entry::notes, u"Private."_s));
        QVERIFY(desk.inspect().conflicts.isEmpty());
        desk.edit(bell, EntryPatch().set(&Entry::content, u"Mine."_s));
        QCOMPARE(desk.inspect().conflicts.value(0).after, u"Mine."_s);
        QCOMPARE(kindOf(desk.reviewing().accept(desk.pending())), ErrorKind::Conflict);
        must(desk.reviewing().accept(desk.pending(), Reviewing::Conflicts::Overwrite));
        QCOMPARE(desk.entry(bell).content.value(), u"Theirs."_s);
        QCOMPARE(desk.entry(bell).title.value(), u"Great Bell"_s);
        QCOMPARE(desk.entry(bell).notes.value(), u"Private."_s);
    }

    void theAuthorSeesNamesWhereAModelSeesUris()
    {
        Desk desk;
        must(desk.call(u"resource_write"_s,
                       u"{'operations': [{'action': 'delete', 'uri': '/character/odo_brack'}]}"_s));
        must(desk.call(u"resource_write"_s, creating(u"/character/odo_brack"_s, u"Merrow"_s)));
        const QList<Proposal> pending = desk.pending();
        QCOMPARE(pending.last().title, u"Add /character/odo_brack"_s);
        QCOMPARE(shownTitleOf(*desk.library, pending.first()), u"Delete “Odo Brack”"_s);
        QCOMPARE(shownTitleOf(*desk.library, pending.last()), u"Add “Merrow”"_s);
    }

    void aChangeOnTopOfAWaitingOneIsNoConflict()
    {
        Desk desk;
        for (const int age : {62, 63})
            must(desk.call(
                u"resource_write"_s,
                u"{'operations': [{'target': 'property', 'resource_uri': '/character/odo_brack', 'data': {'age': %1}}]}"_s
                    .arg(age)));
        QCOMPARE(desk.pending().last().needs.size(), 1);
        QVERIFY(desk.reviewing().conflictingAmong(desk.pending()).isEmpty());
    }

    void everyToolHasALabel()
    {
        Desk desk;
        Proposing proposing(*desk.library, u"Any"_s);
        const ToolRegistry tools = allTools({proposing, desk.search});
        for (const Tool &tool : tools.tools())
            QCOMPARE_NE(toolLabel(tool.name), tool.name);
    }

    void aResourceThatHasChangedIsAConflictAndOneThatHasGoneAnObstacle()
    {
        Desk desk;
        const QString age =
            u"{'target': 'property', 'resource_uri': '/character/odo_brack', 'data': {'age': %1}}"_s;
        must(desk.call(u"resource_write"_s, u"{'operations': [%1]}"_s.arg(age.arg(62))));
        QVERIFY(desk.reviewing().conflictingAmong(desk.pending()).isEmpty());
        must(desk.apply(quoted(age.arg(70)).toUtf8()));
        QCOMPARE(desk.reviewing().conflictingAmong(desk.pending()).size(), 1);
        QCOMPARE(desk.inspect().conflicts.value(0).after, u"70"_s);
        QCOMPARE(kindOf(desk.reviewing().accept(desk.pending())), ErrorKind::Conflict);
        must(desk.apply(
            quoted(
                u"{'target': 'resource', 'location': {'resource_uri': '/character'}, 'start': 1, 'end': 2}"_s)
                .toUtf8()));
        LW_VERIFY_CONTAINS(desk.inspect().obstacle, u"odo_brack");
    }

    void tryingThingsOutLeavesTheHistoryAlone()
    {
        Desk desk;
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::content, u"Mine."_s));
        must(desk->undo());
        must(desk.call(u"resource_write"_s, creating(u"/character/merrow"_s, u"Merrow"_s)));
        desk.inspect();
        must(desk->redo());
        QCOMPARE(desk.contents().first(), u"Mine."_s);
    }

    void aLockHoldsAmongProposalsThatAreNotAModels()
    {
        Desk desk;
        const BookId cast =
            must(Publishing(*desk.library).publish({{.resource = desk.at("/character").row}}, u"Cast"_s))
                .book;
        must(desk.call(u"resource_write"_s,
                       u"{'operations': [{'action': 'delete', 'uri': '/character/ilse_varrow'}]}"_s));
        desk.edit(desk.idsIn(cast).first(), EntryPatch().set(&Entry::locked, true));
        must(Proposing(*desk.library, u"Plain"_s, false)
                 .proposeEntries(desk.book, {{0, EntryPatch().set(&Entry::title, u"B"_s)}}));
        LW_VERIFY_CONTAINS(messageOf(desk.reviewing().accept(desk.pending())), u"locked");
    }

    void whatBecomesSecretLaterIsNeitherShownNorWritten()
    {
        Desk desk;
        ResourceAspect aspect = must(desk->resources().aspectOf(uri("/character")));
        const auto changing = [](const ResourceAspect &to) {
            return Batch{AspectOperation{AspectOperation::Action::Change, to}};
        };
        aspect.description = u"People."_s;
        must(Proposing(*desk.library, u"Client"_s)
                 .proposeBible({[&](const ResourceStore &) { return changing(aspect); }}, {}));
        must(desk.call(
            u"resource_write"_s,
            u"{'operations': [{'target': 'property', 'resource_uri': '/character/odo_brack', 'data': {'motto': 'Theirs'}}]}"_s));
        aspect.metadata.insert(property::secrets, QStringList{u"motto"_s});
        must(desk->change(u"Hide"_s, [&](Change &change) { return change.apply(changing(aspect)); }));

        QVERIFY(
            !must(desk.call(u"resource_fetch"_s, u"{'uri': '/character/odo_brack'}"_s)).contains(u"motto"));
        for (const Proposal &proposal : desk.pending())
            LW_VERIFY_CONTAINS(
                messageOf(desk.reviewing().accept({proposal}, Reviewing::Conflicts::Overwrite)), u"secret");
        must(desk.call(
            u"resource_write"_s,
            u"{'operations': [{'target': 'resource', 'location': {'resource_uri': '/character'}, 'start': 1, 'end': 2, 'data': [{'id': 'odo_brack'}]}]}"_s));
        LW_VERIFY_CONTAINS(desk.pending().last().warnings.join(u' '), u"deletes secrets");
    }

    void aMergeNeverDeletesANeighbour()
    {
        Desk desk;
        must(desk.call(
            u"resource_write"_s,
            u"{'operations': [{'action': 'delete', 'uri': '/character/ilse_varrow'}, {'action': 'delete', 'uri': '/character/余归'}, {'action': 'create', 'uri': '/character/both'}]}"_s));
        must(desk.apply(
            quoted(
                u"{'target': 'resource', 'location': {'resource_uri': '/character'}, 'start': 0, 'end': 0, 'data': [{'id': 'first'}]}"_s)
                .toUtf8()));
        LW_VERIFY_CONTAINS(
            messageOf(desk.reviewing().accept(desk.pending(), Reviewing::Conflicts::Overwrite)),
            u"delete /character/odo_brack too");
        must(desk->undo());
        desk.acceptAll();
        QCOMPARE(desk.idsIn("/character"), (QStringList{u"odo_brack"_s, u"no"_s, u"both"_s}));
    }

    void aWriteBuildsOnTheOneThatItFollows()
    {
        Desk desk;
        const QString age =
            u"{'operations': [{'target': 'property', 'resource_uri': '/character/odo_brack', 'data': {'age': %1}}]}"_s;
        for (const QString &arguments :
             {age.arg(62), age.arg(63), u"{'operations': [{'action': 'delete', 'uri': '/character/no'}]}"_s,
              creating(u"/character/no"_s, u"Nay"_s)})
            must(desk.call(u"resource_write"_s, arguments));
        QCOMPARE(must(desk.reviewing().accept({desk.pending().at(1), desk.pending().at(3)})).size(), 4);
    }

    void aProposedEntryIsNotMistakenForOneAddedMeanwhile()
    {
        Desk desk;
        desk.write(u"'title': 'Fog', 'content': 'Thick.'"_s);
        must(desk->change(u"Add"_s, [&](Change &change) {
            return change.createEntries(desk.book, {makeEntry(u"Mine"_s, {}, u"Mine."_s)});
        }));
        desk.write(u"'uid': 2, 'content': 'Changed.'"_s);
        desk.acceptAll();
        QCOMPARE(desk.contents().sliced(2), (QStringList{u"Changed."_s, u"Thick."_s}));
        QCOMPARE(desk.entry(desk.idsIn(desk.book).last()).uid, 3);
    }

    void anEditWhileTheModelWorksIsAConflict()
    {
        const Desk desk;
        Proposing proposing(*desk.library, u"Slow"_s);
        must(proposing.book(desk.book));
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::content, u"Mine."_s));
        must(proposing.proposeEntries(desk.book, {{0, EntryPatch().set(&Entry::content, u"Theirs."_s)}}));
        QCOMPARE(desk.inspect().conflicts.value(0).after, u"Mine."_s);
    }

    void anEditStaysAConflictUntilTheModelHasSeenIt_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("conflicts");
        QTest::newRow("another entry") << "entry_read" << "{'uid': 1}" << 1;
        QTest::newRow("the list") << "entry_read" << "{}" << 1;
        QTest::newRow("a search that misses it") << "entry_search" << "{'query': 'kraken'}" << 1;
        QTest::newRow("a search that finds it") << "entry_search" << "{'query': 'bell'}" << 0;
        QTest::newRow("the entry") << "entry_read" << "{'uid': 0}" << 0;
    }

    void anEditStaysAConflictUntilTheModelHasSeenIt()
    {
        QFETCH(const QString, tool);
        QFETCH(const QString, arguments);
        Desk desk;
        Proposing proposing(*desk.library, u"Slow"_s);
        const ToolRegistry tools = allTools({proposing, desk.search});
        must(tools.call(u"entry_read"_s, quoted(u"{'uid': 0}"_s).toUtf8()));
        desk.edit(desk.idsIn(desk.book).first(), EntryPatch().set(&Entry::content, u"Mine."_s));
        must(tools.call(tool, quoted(arguments).toUtf8()));
        must(tools.call(u"entry_write"_s, quoted(u"{'uid': 0, 'content': 'Theirs.'}"_s).toUtf8()));
        QTEST(int(desk.inspect().conflicts.size()), "conflicts");
    }

    void aReviewInAnotherLanguageFindsNoConflict()
    {
        Desk desk;
        const QString relation = u"{'target': 'relation', 'resource_uri': '/character/odo_brack', "
                                 "'target_uri': '/character', 'descriptions': ['One of them.']}"_s;
        must(desk.apply(quoted(relation).toUtf8()));
        must(desk.call(u"resource_write"_s,
                       u"{'operations': [{'target': 'resource', 'location': {'resource_uri': '/character'}, "
                       "'start': 1, 'end': 2}]}"_s));
        Shouting translator;
        QCoreApplication::installTranslator(&translator);
        LW_VERIFY_CONTAINS(desk.inspect().differences.value(0).before, u"One of them.");
        QCOMPARE(desk.inspect().conflicts.size(), 0);
    }

    void aClosedBookIsNotEvenNamed()
    {
        Desk desk;
        const BookId closed = desk.addBook(u"The King Did It"_s);
        QVERIFY(!messageOf(desk.call(u"entry_read"_s, u"{'book': '#%1'}"_s.arg(closed.value())))
                     .contains(u"King"));
        QCOMPARE(messageOf(Proposing(*desk.library, u"Client"_s).book(closed)),
                 u"That book is not open to models."_s);
    }

    void erasingABookTakesItsProposals()
    {
        Desk desk;
        desk.write(u"'uid': 0, 'content': 'Cracked.'"_s);
        must(desk->change(u"Delete"_s, [&](Change &change) { return change.deleteBook(desk.book); }));
        QVERIFY(!desk.inspect().obstacle.isEmpty());
        must(desk->purgeBook(desk.book));
        QVERIFY(desk.pending().isEmpty());
    }
};

LW_REGISTER_TEST(TestReview);

} // namespace lorewright::test

#include "TestReview.moc"
