#include "core/Files.h"
#include "services/review/Reviewing.h"
#include "storage/AssistantStore.h"
#include "storage/ConversationStore.h"
#include "storage/MessageStore.h"
#include "storage/ProposalStore.h"
#include "storage/Schema.h"
#include "storage/TextIndex.h"
#include "support/Bibles.h"
#include "support/Rules.h"

namespace lorewright::test {
namespace {

Result<> migrateFurther(const QString &path, const Migration &next)
{
    std::vector<Migration> migrations(libraryMigrations().begin(), libraryMigrations().end());
    migrations.push_back(next);
    return migrate(*must(Database::open(path, std::chrono::seconds(1))), path, migrations);
}

} // namespace

class TestSchema : public QObject
{
    Q_OBJECT

private slots:
    void anOlderLibraryUpgradesWhollyOrNotAtAll()
    {
        TemporaryLibrary library;
        library.addBook(u"Coast"_s);
        library.library.reset();
        const qint64 version = library.sql("PRAGMA user_version");

        QVERIFY(!migrateFurther(library.path, {"CREATE TABLE later (a)", "NOT SQL"}));
        QCOMPARE(library.sql("PRAGMA user_version"), version);
        must(migrateFurther(library.path, {"CREATE TABLE later (a)"}));
        QCOMPARE(library.sql("PRAGMA user_version"), version + 1);
        QCOMPARE(library.sql("SELECT count(*) FROM books"), 1);
        LW_VERIFY_CONTAINS(messageOf(Library::open(library.path)), u"A newer Lorewright wrote this library");
    }

    void otherFilesAreRefusedUntouched()
    {
        const TemporaryFolder folder;
        const QString database = folder.path(u"other.db"_s);
        must(must(Database::open(database, std::chrono::seconds(1)))->run("CREATE TABLE theirs (a)"));
        for (const QString &path : {database, folder.write(u"book.json"_s, R"({"entries": {}})"),
                                    folder.write(u"one.txt"_s, "x")}) {
            const QByteArray before = must(readFile(path));
            LW_VERIFY_CONTAINS(messageOf(Library::open(path)), u"This is not a Lorewright library");
            QCOMPARE(must(readFile(path)), before);
        }
        QCOMPARE(kindOf(Library::open(folder.path(u"missing.lorewright"_s), {.create = false})),
                 ErrorKind::Input);
    }

    void aLibraryOfVersion1OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-1.lorewright"_s))))));
        const Book book =
            must(library->loadBook(must(library->books().findByName(u"The High Road"_s)).value().info.id));
        QCOMPARE(book.entries.size(), 25);
        QCOMPARE(book.entries[1].content, u"Edited in version 1."_s);
        QCOMPARE(book.entries[23].sticky, 4);
        QCOMPARE(must(library->books().listDeleted()).size(), 1);
        QCOMPARE(must(library->entries().search({u"glacier"_s})).size(), 2);

        must(library->undo());
        LW_VERIFY_CONTAINS(must(library->entries().get(book.entries[1].id)).entry.content.value(),
                           u"nine hundred cables");
    }

    void aLibraryOfVersion2OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-2.lorewright"_s))))));
        const Book embedded = must(library->loadBookWithCard(BookId(1)));
        QCOMPARE(embedded.card->texts.name, u"Harbour Guide"_s);
        QVERIFY(embedded.card->picture.startsWith("\x89PNG"));
        QCOMPARE(embedded.entries[0].keys.value(), QStringList{u"Солтмир"_s});

        const Link link = must(library->links().list()).value(0);
        QCOMPARE(link.path, u"/books/harbour.json"_s);
        QCOMPARE(must(library->links().commonState(link))->entries[0].entry.content, u"It tolls."_s);
        QVERIFY(must(library->log().nextUndo())->fromFile);
        must(library->undo());
        QCOMPARE(must(library->loadBook(link.book)).entries[0].content, u"It rings."_s);
    }

    void aLibraryOfVersion3OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-3.lorewright"_s))))));
        QCOMPARE(must(library->books().listTemplates()).value(0).name, u"Coast"_s);
        const Book book =
            must(library->loadBook(must(library->books().findByName(u"Coast"_s)).value().info.id));
        QCOMPARE(book.info.extras.folders, (QList<Folder>{{{u"People"_s}, false}}));
        QCOMPARE(book.info.extras.tests.value(0).expectations.value(0).tag, book.entries[1].testTag.value());
        QCOMPARE(book.info.extras.mutedChecks, QStringList{u"shared-key"_s});
        QCOMPARE(book.entries[0].notes, u"She lit it."_s);
        QCOMPARE(must(library->entries().summaries(book.info.id))[0].folder,
                 (FolderPath{u"People"_s, u"Guild"_s}));
        QCOMPARE(book.entries[1].locked, true);
        must(library->undo());
        QVERIFY(!must(library->entries().get(book.entries[1].id)).entry.locked.value());
    }

    void aLibraryOfVersion4OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-4.lorewright"_s))))));
        const ResourceStore &resources = library->resources();
        QCOMPARE(must(resources.bible()).resourceCount(), 20);
        QCOMPARE(must(resources.relationsTo(uri("/character/odo"))).size(), 3);
        QCOMPARE(must(resources.namesWithHeads({u"the wick"_s})).size(), 1);
        const PublishedEntry tie =
            must(library->publishedEntries().of(must(resources.get(uri("/character/odo"))).row)).value(0);
        QCOMPARE(must(library->publications().in(tie.book)).value(0).form.text, u"{name} is {age}."_s);
        QCOMPARE(must(library->entries().get(tie.entry)).entry.content, u"Odo Brack is 62."_s);
        must(library->undo());
        QCOMPARE(must(library->entries().get(tie.entry)).entry.content, u"Odo Brack is 61."_s);
        QCOMPARE(must(resources.relationsTo(uri("/character/odo_brack"))).size(), 3);
        QVERIFY(must(library->textIndex().has(ItemKind::Resource, TextIndex::phrase(u"the wick"_s))));
        QVERIFY(ruleTitles(*library).contains(u"Fireball"));
    }

    void aLibraryOfVersion7OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-7.lorewright"_s))))));
        QCOMPARE(must(library->assistant().exchanges(5)).value(0).request, u"Swear Pim in."_s);
        QCOMPARE(must(library->assistant().calls()).size(), 9);
        // The rejection of a new entry.
        must(library->undo());
        const QList<Proposal> pending = must(library->proposals().pending());
        QCOMPARE(pending.size(), 4);
        QCOMPARE(must(Reviewing(*library).accept({pending.last()})).size(), 2);
        QVERIFY(must(library->resources().contains(uri("/ship/gull"))));
        must(Reviewing(*library).accept(pending.first(2)));
        const Book book = must(library->loadBook(must(library->proposals().openBooks()).value(0)));
        QVERIFY(book.entries.value(0).content.value().startsWith(u"Pim is fifteen"));
        QCOMPARE(book.entries.value(1).title.value(), u"The swearing"_s);
    }

    void aLibraryOfVersion6OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-6.lorewright"_s))))));
        const ConversationId id = must(library->conversations().list()).value(0).id;
        const Conversation conversation = must(library->conversations().get(id)).conversation;
        QCOMPARE(conversation.story.stage, u"war"_s);
        const BookId book = conversation.books.value(0).id;
        QCOMPARE(must(library->loadBook(book)).entries[0].stages.value().value(0).content,
                 u"It is silent."_s);
        QCOMPARE(must(library->conversations().usageOf(book)).turns, 2);
        QCOMPARE(must(library->conversations().turnState(id)).timers->sticky.size(), 1);
        const ChatLine reply = must(library->messages().lines(id)).value(1);
        QCOMPARE(reply.message.text, u"Edited."_s);
        QCOMPARE(reply.alternatives, 2);
        QVERIFY(must(library->messages().recordOf(reply.id)).requests.value(0).contains("It is silent."));
        must(library->undo());
        QCOMPARE(must(library->messages().get(reply.id)).line.message.text, u"Aye."_s);
    }

    void aLibraryOfVersion5OpensWhole()
    {
        const TemporaryFolder folder;
        const auto library = must(Library::open(folder.write(
            u"copy.lorewright"_s, must(readFile(dataPath(u"libraries/version-5.lorewright"_s))))));
        const RuleSource pack = RuleSource::packNamed(u"House"_s);
        QCOMPARE(must(library->rules().of(pack)).value(0).rule.content, u"Second."_s);
        QVERIFY(ruleTitles(*library).contains(u"Tide Call"));
        QVERIFY(must(library->rules().switchedOff()).contains(pack));
        QVERIFY(must(library->textIndex().has(ItemKind::Entry, TextIndex::phrase(u"魔法"_s))));
        must(library->undo());
        QCOMPARE(must(library->rules().of(pack)).value(0).rule.content, u"First."_s);

        // What this release indexed must be taken out word for word.
        const BookId book = must(library->books().findByName(u"Coast"_s)).value().info.id;
        must(library->change(u"Delete"_s, [&](Change &change) { return change.deleteBook(book); }));
        must(library->purgeBook(book));
        for (const TextIndex::Part part : {TextIndex::Part::Names, TextIndex::Part::Text})
            QCOMPARE(must(library->textIndex().words(ItemKind::Entry, part)), QStringList());
    }
};

LW_REGISTER_TEST(TestSchema);

} // namespace lorewright::test

#include "TestSchema.moc"
