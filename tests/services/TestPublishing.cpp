#include "services/AspectEditing.h"
#include "services/BibleTransfer.h"
#include "services/BookEditing.h"
#include "services/EntryEditing.h"
#include "services/Mentions.h"
#include "services/Publishing.h"
#include "services/SampleWorld.h"
#include "storage/History.h"
#include "support/Bibles.h"

namespace lorewright::test {

namespace {

struct PublishedCast : Saltmere {
    PublishedCast()
        : book(must(Publishing(*library).publish({{.resource = at("/character").row}}, u"Cast"_s)).book)
    {}

    EntryId idOf(const char *resource) const
    {
        return must(library->publishedEntries().of(at(resource).row, book)).value().entry;
    }
    Entry entryOf(const char *resource) const { return entry(idOf(resource)); }
    QString contentOf(const char *resource) const { return entryOf(resource).content.value(); }
    void set(const char *resource, const QString &name, const PropertyValue &value) const
    {
        must(ResourceEditing(*library).apply({PropertyOperation{uri(resource), {{name, value}}}}));
    }

    BookId book;
};

constexpr auto ilse = "/character/ilse_varrow";
constexpr auto odo = "/character/odo_brack";

} // namespace

class TestPublishing : public QObject
{
    Q_OBJECT

private slots:
    void namesBecomeKeysAndTheRestReadableContent()
    {
        const PublishedCast cast;
        QCOMPARE(cast.entryOf(ilse).keys.value(),
                 (QStringList{u"Ilse Varrow"_s, u"the Wick"_s, u"Keeper Varrow"_s}));
        QCOMPARE(
            cast.contentOf(odo),
            u"Odo Brack\nA tide clerk who owes money to half the town. He calls it 'spreading the "
            u"risk'.\nAge: 61\nAlive: yes\n"
            "Motto: Rule one: never guess # always measure\nIlse Varrow: Her former teacher.\nGuild of Lamplighters: Keeps its accounts."_s);
        LW_VERIFY_CONTAINS(cast.contentOf(ilse), u"Appearance: eyes: grey; height m: 1.68");
    }

    void aTemplateChoosesAndLeavesMacrosAlone()
    {
        const PublishedCast cast;
        const PublishTemplate form = {
            u"{{char}} knows {name}, {age}.\nEyes: {appearance.eyes}\nIn {parent}\n{relations}"_s,
            {u"age"_s},
            {u"character"_s, u"location"_s}};
        must(Publishing(*cast.library)
                 .publish({{.resource = cast.at("/character").row, .book = cast.book}, form}));
        QCOMPARE(
            cast.contentOf(ilse),
            u"{{char}} knows Ilse Varrow, .\nEyes: grey\nGuild of Lamplighters: Youngest sworn member."_s);
        must(ResourceEditing(*cast.library).rename(cast.at("/location").row, u"place"_s));
        QVERIFY(!cast.contentOf(ilse).contains(u"Tide Tower"));
    }

    void aSecretLeavesTheEntryHoweverItIsMarked()
    {
        const PublishedCast cast;
        must(Publishing(*cast.library)
                 .publish({{.resource = cast.at("/character").row, .book = cast.book},
                           {u"{motto} {appearance.eyes} {secret_properties}\n{properties}"_s}}));
        cast.set(odo, property::secrets, QStringList{u"motto"_s});
        QVERIFY(!cast.contentOf(odo).contains(u"Rule one") && !cast.contentOf(odo).contains(u"motto"));

        ResourceAspect aspect = must(cast->resources().aspectOf(uri(ilse)));
        aspect.metadata.insert(property::secrets, QStringList{u"appearance"_s, u"aliases"_s});
        must(AspectEditing(*cast.library).update(cast.at("/character").row, aspect));
        QVERIFY(!cast.contentOf(ilse).contains(u"grey"));
        QCOMPARE(cast.entryOf(ilse).keys.value(), QStringList{u"Ilse Varrow"_s});
    }

    void aSecretStaysOneThroughAMoveAndAnImport()
    {
        const PublishedCast cast;
        must(Publishing(*cast.library).publish({{.resource = cast.at("/theme").row, .book = cast.book}}));
        ResourceAspect aspect = must(cast->resources().aspectOf(uri(odo)));
        aspect.metadata.insert(property::secrets, u"motto"_s);
        must(AspectEditing(*cast.library).update(cast.at("/character").row, aspect));
        cast.set(ilse, property::secrets, QStringList{u"backstory"_s});
        const Bible before = cast.whole();
        const BibleOutcome moved =
            must(ResourceEditing(*cast.library).apply({MoveOperation{uri(odo), {uri("/theme")}}}));
        QVERIFY(!cast.contentOf("/theme/odo_brack").contains(u"Rule one"));
        must(ResourceEditing(*cast.library).apply(moved.inverse));
        QVERIFY(cast.whole() == before);

        cast.set(ilse, u"age"_s, 1);
        must(
            BibleTransfer(*cast.library).importProject(dataPath(u"novelrag/saltmere"_s), {.replaces = true}));
        LW_VERIFY_CONTAINS(cast.contentOf(ilse), u"Age: 27");
        QVERIFY(!cast.contentOf(ilse).contains(u"as a child") && !cast.contentOf(odo).contains(u"Rule one"));
    }

    void anImportSaysWhatItDidToPublishedEntries()
    {
        const PublishedCast cast;
        must(ResourceEditing(*cast.library).remove({cast.at(odo).row}));
        const BibleImport done = must(
            BibleTransfer(*cast.library).importProject(dataPath(u"novelrag/saltmere"_s), {.replaces = true}));
        LW_VERIFY_CONTAINS(done.message, u"published to: Made 1 entr");
    }

    void aSecretNameDoesNotShowThroughTheId()
    {
        const PublishedCast cast;
        for (const char *resource : {ilse, odo})
            cast.set(resource, property::secrets, QStringList{property::name});
        QCOMPARE(cast.entryOf(ilse).title, u"the Wick"_s);
        QCOMPARE(cast.entryOf(odo).keys.value(), QStringList{u"Unnamed character"_s});
        LW_VERIFY_CONTAINS(cast.contentOf(ilse), u"Unnamed character: Learned her trade");
    }

    void aTemplateFollowsFieldsThatAreRenamed()
    {
        const PublishedCast cast;
        const ResourceId characters = cast.at("/character").row;
        must(Publishing(*cast.library)
                 .publish(
                     {{.resource = characters, .book = cast.book},
                      {u"{age}, {appearance.eyes}\n{properties}"_s, {u"description"_s, u"backstory"_s}}}));
        must(AspectEditing(*cast.library)
                 .update(
                     characters, must(cast->resources().aspectOf(uri(ilse))),
                     {{u"age"_s, u"years"_s}, {u"appearance"_s, u"looks"_s}, {u"backstory"_s, u"past"_s}}));
        QCOMPARE(cast.contentOf(ilse), u"27, grey\nAlive: yes"_s);
    }

    void aBookThatWasDeletedCatchesUpWhenItIsRestored()
    {
        const PublishedCast cast;
        must(BookEditing(*cast.library).remove(cast.book));
        cast.set(odo, property::secrets, QStringList{u"motto"_s});
        must(ResourceEditing(*cast.library).remove({cast.at("/character/no").row}));
        must(BookEditing(*cast.library).restore(cast.book));
        QVERIFY(!cast.contentOf(odo).contains(u"Rule one"));
        QCOMPARE(cast.idsIn(cast.book).size(), 3);
    }

    void entriesFollowInTheSameStepAndKeepTheAuthorsSettings()
    {
        const PublishedCast cast;
        const EntryId id = cast.idOf(odo);
        cast.edit(id, EntryPatch()
                          .set(&Entry::order, 7)
                          .set(&Entry::constant, true)
                          .set(&Entry::keys, QStringList{u"Odo Brack"_s, u"clerk"_s}));
        const QList<Book> before = cast.everything();
        must(ResourceEditing(*cast.library).rename(cast.at(odo).row, u"Otto Brack"_s));
        QCOMPARE(cast.idOf("/character/otto_brack"), id);
        QCOMPARE(cast.entry(id).title, u"Otto Brack"_s);
        QCOMPARE(cast.entry(id).keys.value(), (QStringList{u"Otto Brack"_s, u"clerk"_s}));
        QCOMPARE(cast.entry(id).order, 7.0);
        QCOMPARE(cast.entry(id).constant, true);
        LW_VERIFY_CONTAINS(cast.contentOf(ilse), u"Otto Brack: Learned her trade");
        must(cast->undo());
        QVERIFY(cast.everything() == before);

        // An alias that passes through the author's own key as it is typed does not take that key away.
        for (const QString &typed : {u"clerk"_s, u"clerk of tides"_s})
            cast.set(odo, property::aliases, QStringList{typed});
        QCOMPARE(cast.entry(id).keys.value(), (QStringList{u"Odo Brack"_s, u"clerk of tides"_s, u"clerk"_s}));

        must(ResourceEditing(*cast.library).create({cast.at("/character").row}));
        QCOMPARE(cast.entryOf("/character/unnamed").title, u"Unnamed"_s);
        QCOMPARE(must(ResourceEditing(*cast.library).remove({cast.at(odo).row})).removed, 1);
        QVERIFY(!cast.contentOf(ilse).contains(u"Odo"));
        QVERIFY(!cast.idsIn(cast.book).contains(id));
        QVERIFY(must(History(*cast.library).bookAt(cast.book, 0)).entries.isEmpty());
    }

    void textEditedByHandIsOverwrittenOnlyWhenAsked()
    {
        const PublishedCast cast;
        const EntryId id = cast.idOf(odo);
        const auto state = [&] { return must(Publishing::stateOf(*cast.library, id)).value(); };
        const QString own = u"He says: Rule one: never guess # always measu…"_s;
        cast.edit(id, EntryPatch().set(&Entry::content, own));
        QVERIFY(state().isEditedByHand && !state().isBehind);
        cast.set(odo, property::secrets, QStringList{u"motto"_s});
        must(Publishing(*cast.library).publish({{.resource = cast.at("/character").row, .book = cast.book}}));
        QCOMPARE(cast.contentOf(odo), own);
        QVERIFY(state().isBehind);
        QCOMPARE(state().secretsInEntry, QStringList{u"motto"_s});

        must(Publishing(*cast.library).settle({id}, Publisher::Side::Entry));
        QVERIFY(state().isEditedByHand && !state().isBehind);
        QCOMPARE(must(ResourceEditing(*cast.library).remove({cast.at(odo).row})).released, QList{id});
        QCOMPARE(cast.entry(id).content, own);
        must(cast->undo());
        must(Publishing(*cast.library).settle({id}, Publisher::Side::Bible));
        cast.set(odo, u"age"_s, 62);
        LW_VERIFY_CONTAINS(cast.contentOf(odo), u"Age: 62");
    }

    void anEntryThatTheAuthorDeletedComesBackOnlyByPublishing()
    {
        const PublishedCast cast;
        must(EntryEditing(*cast.library).remove({cast.idOf(odo)}));
        cast.set(odo, u"age"_s, 62);
        QCOMPARE(cast.idsIn(cast.book).size(), 3);
        QCOMPARE(must(Publishing(*cast.library)
                          .publish({{.resource = cast.at("/character").row, .book = cast.book}}))
                     .entries.created,
                 1);
        must(Publishing(*cast.library).stop(cast.at("/character").row, cast.book));
        const QList<Book> before = cast.everything();
        must(ResourceEditing(*cast.library).remove({cast.at("/character").row}));
        QVERIFY(cast.everything() == before);
    }

    void aResourceMadeFromAnEntryLeavesItAsItIsAndThenLeadsIt()
    {
        const PublishedCast cast;
        const Entry made =
            makeEntry(u"Captain Merrow"_s, {u"Merrow"_s, u"/capt(ain)?/i"_s}, u"Lost at sea."_s);
        const EntryId id = must(EntryEditing(*cast.library).add(cast.book, made)).first();
        const Entry before = cast.entry(id);
        must(ResourceEditing(*cast.library).makeFromEntries({id}, u"character"_s));
        QCOMPARE(cast.idsIn(cast.book).size(), 5);
        QVERIFY(cast.entry(id) == before);
        QCOMPARE(cast.at("/character/captain_merrow").properties.value(property::aliases).texts(),
                 QStringList{u"Merrow"_s});
        cast.set("/character/captain_merrow", property::description, u"Found."_s);
        QCOMPARE(cast.entry(id).content, u"Found."_s);
        QCOMPARE(kindOf(ResourceEditing(*cast.library).makeFromEntries({id}, u"character"_s)),
                 ErrorKind::Conflict);
    }

    void aRenamedSecretFieldStaysSecret()
    {
        const TemporaryLibrary library;
        const BookId book = must(addSampleWorld(*library.library));
        const ResourceId characters = must(library->resources().get(uri("/character"))).row;
        must(Publishing(*library.library).publish({{.resource = characters, .book = book}}));
        ResourceAspect aspect = must(library->resources().aspectOf(uri("/character")));
        aspect.metadata.insert(property::secrets, QStringList{u"hidden"_s});
        must(AspectEditing(*library.library).update(characters, aspect, {{u"secrets"_s, u"hidden"_s}}));
        LW_VERIFY_CONTAINS(
            must(library->resources().get(uri("/character/pim"))).properties.value(u"hidden"_s).text(),
            u"pay him");
        QVERIFY(must(library->entries().containing(u"pay him"_s)).isEmpty());
    }

    void theSampleBibleMatchesItsBook()
    {
        const TemporaryLibrary library;
        const BookId book = must(addSampleWorld(*library.library));
        QCOMPARE(library.idsIn(book).size(), 25);
        const QList<PublishedEntry> ties = must(library->publishedEntries().in(book));
        QCOMPARE(ties.size(), 13);
        for (const PublishedEntry &tie : ties)
            QCOMPARE(must(Publishing::stateOf(*library.library, tie.entry))->sentence(), QString());
        QCOMPARE(must(library->log().steps(9)).size(), 1);
        must(BookEditing(*library.library).remove(book));
        must(library->purgeBook(book));
        QCOMPARE(library.sql("SELECT count(*) FROM publications"), 0);
    }

    void namesAreFoundAsProseHasThem()
    {
        const Saltmere bible;
        const QString text =
            u"The Wick met Ilse Varrow’s cat No, but no one saw 余归了 on the Causeway or in Saltmerely."_s;
        QStringList found;
        for (const NameMark &mark : must(Mentions(*bible.library).marksIn(text)))
            found.append(text.mid(mark.span.start, mark.span.length) + u'='
                         + mark.resources.first().uri.id());
        QCOMPARE(found, (QStringList{u"The Wick=ilse_varrow"_s, u"Ilse Varrow=ilse_varrow"_s, u"No=no"_s,
                                     u"余归=余归"_s, u"the Causeway=causeway"_s}));
    }

    void aRenameAlsoFindsAnAliasThatWasPartOfTheNameAndCapitals()
    {
        const TemporaryLibrary library;
        must(addSampleWorld(*library.library));
        const BookId notes =
            library.addBook(u"Notes"_s, {makeEntry(u"Cry"_s, {}, u"WILL! Will will not."_s)});
        const Renaming renaming =
            must(ResourceEditing(*library.library)
                     .rename(must(library->resources().get(uri("/character/will_the_mule"))).row, u"Bram"_s));
        const QList<NameHit> hits = must(Mentions(*library.library).afterRenaming(renaming));
        QVERIFY(std::ranges::all_of(hits, &NameHit::isCertain));
        must(Mentions::replace(*library.library, renaming, hits));
        QCOMPARE(library.entry(library.idsIn(notes).first()).content, u"BRAM! Bram will not."_s);
    }

    void aRenameFindsItsMentionsAndUpdatesThoseChosenInOneStep()
    {
        const PublishedCast cast;
        const BookId other = cast.addBook(
            u"Notes"_s, {makeEntry(u"Gossip"_s, {u"Ilse Varrow"_s}, u"Ilse Varrow and Ilse Varrow."_s)});
        const ResourceId row = cast.at(ilse).row;
        QCOMPARE(must(Mentions(*cast.library).of(cast.at("/location/saltmere/lamp_quarter/tide_tower").row))
                     .first()
                     .resource.row,
                 row);
        const Bible before = cast.whole();
        const QList<Book> books = cast.everything();

        const Renaming renaming = must(ResourceEditing(*cast.library).rename(row, u"Else Varrow"_s));
        QList<NameHit> hits = must(Mentions(*cast.library).afterRenaming(renaming));
        QStringList places;
        for (const NameHit &hit : std::as_const(hits))
            places.append(hit.placeName() + (hit.isCertain ? u"!"_s : u"?"_s));
        QCOMPARE(places, (QStringList{u"Else Varrow?"_s, u"red_lamp?"_s, u"Ninety Years of Tables?"_s,
                                      u"Gossip!"_s, u"Gossip!"_s, u"Gossip!"_s}));
        hits.removeLast();
        must(Mentions::replace(*cast.library, renaming, hits));
        const Entry gossip = cast.entry(cast.idsIn(other).first());
        QCOMPARE(gossip.content, u"Else Varrow and Ilse Varrow."_s);
        QCOMPARE(gossip.keys.value(), QStringList{u"Else Varrow"_s});
        QCOMPARE(cast.at("/outline/chapter_2").properties.value(u"summary"_s).text(),
                 u"Else checks the old records."_s);
        LW_VERIFY_CONTAINS(cast.contentOf("/character/else_varrow"), u"Else keeps the lamp");
        QCOMPARE(kindOf(Mentions::replace(*cast.library, renaming, hits)), ErrorKind::Conflict);
        must(cast->undo());
        QVERIFY(cast.whole() == before);
        QVERIFY(cast.everything() == books);
    }
};

LW_REGISTER_TEST(TestPublishing);

} // namespace lorewright::test

#include "TestPublishing.moc"
