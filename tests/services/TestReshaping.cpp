#include "analysis/BookComparison.h"
#include "analysis/LoreTests.h"
#include "core/Files.h"
#include "formats/BookFiles.h"
#include "services/BookCombining.h"
#include "services/BookEditing.h"
#include "services/BulkEditing.h"
#include "services/EntryEditing.h"
#include "services/FolderEditing.h"
#include "services/Linking.h"
#include "services/LoreTestEditing.h"
#include "services/SpellChecker.h"
#include "services/Templates.h"
#include "services/Transfer.h"
#include "storage/History.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

const FolderPath people = {u"People / Folk"_s};
const FolderPath guild = {u"People / Folk"_s, u"Guild"_s};

/// Ilse and Odo, who is off, are in a folder within a folder, and the harbor in none.
struct Shelf {
    Shelf()
    {
        must(folders.file(book, ids.first(2), guild));
        library.edit(ids[1], EntryPatch().set(&Entry::disabled, true));
    }

    Book load(BookId id = {}) const { return must(library->loadBook(id.isValid() ? id : book)); }
    QStringList active(BookId id = {}) const
    {
        return activatedNames(scan(load(id), {{.text = u"ilse odo harbor"_s}}));
    }

    QList<TestOutcome> outcomes(BookId id = {}) const
    {
        return must(runLoreTests(std::make_shared<const CompiledBook>(load(id), Profile::SillyTavern)));
    }

    void addTest() const
    {
        must(LoreTestEditing(*library.library)
                 .save(book, {u"At the harbor"_s, {{{.text = u"harbor"_s}}}},
                       {{ids[2], true}, {ids[0], false}}));
    }

    TemporaryLibrary library;
    BookId book = library.addBook(u"Coast"_s, {makeEntry(u"Ilse"_s, {u"ilse"_s}, u"A keeper."_s, 3),
                                               makeEntry(u"Odo"_s, {u"odo"_s}, u"A pilot."_s, 2),
                                               makeEntry(u"Harbor"_s, {u"harbor"_s}, u"Deep."_s, 1)});
    QList<EntryId> ids = library.idsIn(book);
    FolderEditing folders{*library.library};
    BulkEditing bulk{*library.library};
    Transfer transfer{*library.library};
};

} // namespace

class TestReshaping : public QObject
{
    Q_OBJECT

private slots:
    void aFolderSilencesItsEntriesAndTheyKeepTheirSwitches()
    {
        Shelf shelf;
        must(shelf.folders.setEnabled(shelf.book, people, false));
        QCOMPARE(shelf.active(), QStringList{u"Harbor"_s});
        must(shelf.folders.move(shelf.book, people, {u"Cast"_s}));
        QCOMPARE(shelf.active(), QStringList{u"Harbor"_s});
        QCOMPARE(kindOf(shelf.folders.move(shelf.book, {u"Cast"_s}, {u"Cast"_s, u"In"_s})), ErrorKind::Input);
        must(shelf.folders.remove(shelf.book, {u"Cast"_s}));
        QCOMPARE(shelf.active(), (QStringList{u"Ilse"_s, u"Harbor"_s}));
        QCOMPARE(shelf.library.entry(shelf.ids[0]).folder.value(), FolderPath{u"Guild"_s});
    }

    void everyFormatSilencesAFolderThatIsOffAndKeepsOrReportsTheRest()
    {
        Shelf shelf;
        shelf.addTest();
        must(shelf.folders.create(shelf.book, {}));
        must(shelf.folders.setEnabled(shelf.book, people, false));
        shelf.library.edit(shelf.ids[2],
                           EntryPatch().set(&Entry::locked, true).set(&Entry::notes, u"A secret twist"_s));
        for (const BookFormat *format : bookFormats()) {
            const QString path = shelf.library.folder.path(
                u"out-%1.%2"_s.arg(format->id(), format->info().suffixes.value(0, u"notes"_s)));
            const FileExport written =
                must(shelf.transfer.exportBook(shelf.book, path, *format, {}, {{.privateNotes = true}}));
            Book back = must(readBookFile(path)).book;
            back.assignTemporaryIds(1);
            QVERIFY2(activatedNames(scan(back, {{.text = u"ilse"_s}})).isEmpty(),
                     qUtf8Printable(format->id()));
            const bool isReported = std::ranges::any_of(
                written.report, [](const ReportItem &item) { return item.fields.contains(u"folder"); });
            QVERIFY2(isReported != format->holdsOwnFields(), qUtf8Printable(format->id()));
            const bool lostTests = std::ranges::any_of(
                written.report, [](const ReportItem &item) { return item.fields.contains(u"tests"); });
            QVERIFY2(lostTests || back.info.extras == shelf.load().info.extras, qUtf8Printable(format->id()));
            const auto own = [](const Entry &entry) {
                return std::tuple(entry.disabled, entry.folder, entry.notes, entry.locked, entry.testTag);
            };
            QVERIFY2(!format->holdsOwnFields()
                         || std::ranges::equal(shelf.load().entries, back.entries, {}, own, own),
                     qUtf8Printable(format->id()));
        }
    }

    void notesLeaveTheLibraryOnlyWhenAsked()
    {
        Shelf shelf;
        shelf.library.edit(shelf.ids[2], EntryPatch().set(&Entry::notes, u"A secret twist"_s));
        const QString path = shelf.library.folder.path(u"out.json"_s);
        QVERIFY(must(shelf.transfer.exportBook(shelf.book, path, defaultBookFormat())).offered.privateNotes);
        QVERIFY(!must(readFile(path)).contains("secret"));
        QVERIFY(!must(EntryEditing::copy(*shelf.library.library, shelf.ids)).contains("secret"));
        const QString linked = shelf.library.folder.path(u"linked.json"_s);
        must(Linking(*shelf.library.library).link(shelf.book, linked, false));
        shelf.library.edit(
            shelf.ids[2],
            EntryPatch().set(&Entry::notes, u"Another secret"_s).set(&Entry::content, u"Shallow."_s));
        QCOMPARE(must(Linking(*shelf.library.library).sync(shelf.book)).written, 1);
        QVERIFY(!must(readFile(linked)).contains("secret"));
        QCOMPARE(shelf.library.entry(shelf.ids[2]).notes, u"Another secret"_s);
    }

    void foldersAndTestsReachATeamThroughALinkedFile()
    {
        Shelf shelf;
        const QString path = shelf.library.folder.path(u"team.json"_s);
        Linking mine(*shelf.library.library);
        must(mine.link(shelf.book, path, false));
        const TemporaryLibrary other;
        Linking theirs(*other.library);
        const BookId copy = must(theirs.addLinkedBook(path, {}, false, {})).link.book;

        shelf.addTest();
        must(shelf.folders.setEnabled(shelf.book, guild, false));
        must(mine.sync(shelf.book));
        LW_VERIFY_CONTAINS(QString::fromUtf8(must(readFile(path))), u"off_with_folder");
        QCOMPARE(must(theirs.sync(copy)).state, LinkStatus::State::InStep);
        QVERIFY(BookComparison::of(shelf.load(), must(other->loadBook(copy))).isEmpty());
        for (const LinkStatus &again : {must(mine.sync(shelf.book)), must(theirs.sync(copy))})
            QCOMPARE(again.taken + again.written, 0);
    }

    void twoWritersEachAddATest()
    {
        Shelf shelf;
        const QString path = shelf.library.folder.path(u"team.json"_s);
        Linking mine(*shelf.library.library);
        shelf.library.edit(shelf.ids[2], EntryPatch().set(&Entry::locked, false));
        must(mine.link(shelf.book, path, false));
        const TemporaryLibrary other;
        Linking theirs(*other.library);
        const BookId copy = must(theirs.addLinkedBook(path, {}, false, {})).link.book;
        must(LoreTestEditing(*other.library).save(copy, {u"Theirs"_s}, {{other.idsIn(copy)[1], false}}));
        other.edit(other.idsIn(copy)[2], EntryPatch().set(&Entry::locked, true));
        must(theirs.sync(copy));
        shelf.addTest();
        QCOMPARE(must(mine.sync(shelf.book)).state, LinkStatus::State::InStep);
        must(theirs.sync(copy));
        QCOMPARE(must(other->loadBook(copy)).info.extras.tests.size(), 2);
        QCOMPARE(shelf.library.entry(shelf.ids[2]).locked, true);
    }

    void anOldCopySavedOverTheFileTakesNothingUnasked()
    {
        Shelf shelf;
        const QString path = shelf.library.folder.path(u"team.json"_s);
        Linking linking(*shelf.library.library);
        must(linking.link(shelf.book, path, false));
        QByteArray old = must(readFile(path));
        shelf.addTest();
        must(shelf.folders.file(shelf.book, {shelf.ids[2]}, people));
        must(linking.sync(shelf.book));
        const Book before = shelf.load();

        must(writeFile(path, old.replace("A pilot.", "A ferryman.")));
        for (int round = 0; round < 2; ++round)
            QCOMPARE(must(linking.sync(shelf.book)).state, LinkStatus::State::Waiting);
        const BookComparison taken = BookComparison::of(before, shelf.load());
        QVERIFY(taken.own.isEmpty());
        QCOMPARE(taken.entries.size(), 1);
        QVERIFY(shelf.outcomes().first().passed());
    }

    void anEntryThatAnotherToolSwitchesOnLeavesItsSilentFolder()
    {
        const Book book =
            must(readBook(R"({"entries": {"0": {"uid": 0, "key": ["a"], "content": "A", "disable": false,
            "extensions": {"lorewright": {"folder": ["Cast", "Old"], "off_with_folder": 2}}}},
            "extensions": {"lorewright": {"folders": [{"path": ["Cast", "Old"], "enabled": false}]}}})"))
                .book;
        QCOMPARE(book.entries[0].folder.value(), FolderPath{u"Cast"_s});
    }

    void silentEntriesStaySilentInAnotherBook()
    {
        Shelf shelf;
        must(shelf.folders.setEnabled(shelf.book, people, false));
        EntryEditing editing(*shelf.library.library);
        const QList<BookId> books = {shelf.library.addBook(u"Copied"_s), shelf.library.addBook(u"Pasted"_s),
                                     shelf.library.addBook(u"Moved"_s)};
        must(editing.copyToBook(shelf.ids, books[0]));
        must(editing.paste(books[1], must(EntryEditing::copy(*shelf.library.library, shelf.ids))));
        must(editing.moveToBook(shelf.ids, books[2]));
        for (const BookId book : books)
            QCOMPARE(shelf.active(book), QStringList{u"Harbor"_s});
    }

    void noChangeByAModelGetsPastALock()
    {
        Shelf shelf;
        const BookId elsewhere = shelf.library.addBook(u"Inland"_s);
        const EntryId locked = shelf.ids[0];
        shelf.library.edit(locked, EntryPatch().set(&Entry::locked, true));
        const QList<Book> before = shelf.library.everything();
        StepLabel proposal(u"Proposal"_s);
        proposal.origin = Change::Origin::Model;
        const EntryPatch rewrite = EntryPatch().set(&Entry::content, u"Slop."_s);
        const QList<std::function<Result<>(Change &)>> attempts = {
            [&](Change &change) {
                return change.updateEntries({{shelf.ids[2], rewrite}, {locked, rewrite}});
            },
            [&](Change &change) {
                return change.updateEntries({{locked, EntryPatch().set(&Entry::locked, false)}});
            },
            [&](Change &change) {
                return change.updateEntries({{shelf.ids[2], EntryPatch().set(&Entry::notes, u"x"_s)}});
            },
            [&](Change &change) { return change.updateKept(locked, "{}"); },
            [&](Change &change) { return change.deleteEntry(locked); },
            [&](Change &change) { return change.moveEntries({locked}, elsewhere); },
            [&](Change &change) { return change.deleteBook(shelf.book); },
            [&](Change &change) { return change.discardBook(shelf.book); }};
        for (const auto &attempt : attempts)
            QCOMPARE(kindOf(shelf.library->change(proposal, attempt)), ErrorKind::Conflict);
        QCOMPARE(shelf.library.everything(), before);
        must(shelf.library->change(
            proposal, [&](Change &change) { return change.updateEntries({{shelf.ids[2], rewrite}}); }));
        must(shelf.library->change(u"By the author"_s, attempts.first()));
    }

    void aTestFollowsItsEntriesThroughRenamesAndCopies()
    {
        Shelf shelf;
        shelf.addTest();
        shelf.library.edit(shelf.ids[2], EntryPatch().set(&Entry::title, u"Port"_s));
        const BookId copy = must(BookEditing(*shelf.library.library).duplicate(shelf.book));
        QVERIFY(shelf.outcomes(copy).value(0, {{}, {{}}}).passed());

        shelf.library.edit(shelf.ids[2], EntryPatch().set(&Entry::content, u"Ilse guards it."_s));
        LW_VERIFY_CONTAINS(shelf.outcomes()[0].failures.value(0).message,
                           u"“Ilse” must not activate, and does. Key “ilse” in Port.");
        must(EntryEditing(*shelf.library.library).duplicate(shelf.book, {shelf.ids[2]}));
        must(EntryEditing(*shelf.library.library).remove({shelf.ids[2]}));
        LW_VERIFY_CONTAINS(shelf.outcomes()[0].failures.value(0).message,
                           u"“Harbor” must activate, and is no longer in the book.");
    }

    void eachReshapingIsOneStepAndEveryEarlierStateCanBeRebuilt()
    {
        Shelf shelf;
        Library &library = *shelf.library.library;
        const BookId inland =
            shelf.library.addBook(u"Inland"_s, {makeEntry(u"Harbor"_s, {u"port"_s}, u"Dry."_s),
                                                makeEntry(u"Hill"_s, {u"hill"_s}, u"High."_s)});
        const QList<std::function<void()>> steps = {
            [&] { must(shelf.bulk.rewrite(u"Set"_s, shelf.ids, setting(&Entry::sticky, 4))); },
            [&] { must(shelf.bulk.renumber(shelf.ids, 100, -5)); },
            [&] {
                must(shelf.bulk.addNamed(shelf.book, parseNameList(u"- Mara, the widow\r\n\n2. Teck\nMara"_s),
                                         guild));
            },
            [&] { must(shelf.folders.move(shelf.book, guild, {u"Guild"_s})); },
            [&] { shelf.addTest(); },
            [&] {
                QList<Duplicate> duplicates =
                    findDuplicates(shelf.load().entries, shelf.load(inland).entries);
                duplicates[0].choice = Duplicate::Choice::TakeTheirs;
                QCOMPARE(must(BookCombining(library).merge(shelf.book, shelf.load(inland), duplicates)).added,
                         1);
            },
            [&] { must(BookCombining(library).split(shelf.book, shelf.ids.first(2))); },
            [&] {
                must(shelf.bulk.apply(u"Fix"_s, shelf.book,
                                      {{.removed = {shelf.ids[2]},
                                        .editBook = [](BookInfo &info) { info.settings.scanDepth = 9; }}}));
            }};
        QList<Book> states;
        for (const auto &step : steps) {
            const QList<Book> before = shelf.library.everything();
            states.prepend(shelf.load());
            step();
            const QList<Book> after = shelf.library.everything();
            QVERIFY(after != before);
            must(library.undo());
            QCOMPARE(shelf.library.everything(), before);
            must(library.redo());
            QCOMPARE(shelf.library.everything(), after);
        }
        QCOMPARE(states[0].entries.size(), 4);
        QCOMPARE(states[0].entries[0].content, u"Dry."_s);
        QCOMPARE(states[0].entries[1].keys.value(), (QStringList{u"Mara"_s, u"the widow"_s}));
        const QList<BookMoment> moments = must(History(library).momentsOf(shelf.book));
        for (qsizetype back = 0; back < states.size(); ++back)
            QCOMPARE(must(History(library).bookAt(shelf.book, moments[back].position)), states[back]);
    }

    void anEntrysVersionsCanBeRestored()
    {
        Shelf shelf;
        const EntryId id = shelf.ids[2];
        for (const QString &typed : {u"D"_s, u"Dr"_s, u"Dry."_s})
            shelf.library.edit(id, EntryPatch().set(&Entry::content, typed), u"typing"_s);
        must(EntryEditing(*shelf.library.library).moveToBook({id}, shelf.library.addBook(u"Inland"_s)));
        const QList<EntryVersion> versions = must(History(*shelf.library.library).versionsOf(id));
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions[0].entry.content, u"Dry."_s);
        shelf.library.edit(id, EntryPatch().set(&Entry::notes, u"Later"_s));
        must(shelf.bulk.restore(versions[1].entry));
        QCOMPARE(shelf.library.entry(id).notes, u"Later"_s);
        QCOMPARE(shelf.library.entry(id).content, u"Deep."_s);
    }

    void aReplacementThatIsOutOfDateChangesNothing()
    {
        Shelf shelf;
        QList<TextHit> hits;
        const Replacement replacement = must(Replacement::compile(
            {.find = u"A "_s, .replacement = u"The "_s, .fields = {&entryField(&Entry::content)}}));
        for (const Entry &entry : shelf.load().entries)
            must(replacement.find({}, entry, hits));
        shelf.library.edit(shelf.ids[1], EntryPatch().set(&Entry::content, u"No pilot."_s));
        QCOMPARE(kindOf(shelf.bulk.replace(hits)), ErrorKind::Conflict);
        QCOMPARE(shelf.library.entry(shelf.ids[0]).content, u"A keeper."_s);
    }

    void aTemplateIsIndependentAndOutOfTheWay()
    {
        Shelf shelf;
        Templates templates(*shelf.library.library);
        const BookId pattern = must(templates.makeTemplate(shelf.book));
        shelf.library.edit(shelf.ids[2], EntryPatch().set(&Entry::content, u"Silted."_s));
        QCOMPARE(must(shelf.library->books().list()).size(), 1);
        QCOMPARE(must(shelf.library->books().listTemplates()).value(0).name, u"Coast"_s);
        QCOMPARE(must(shelf.library->entries().search({u"keeper"_s})).size(), 1);
        const Book made = shelf.load(must(templates.makeBook(shelf.load(pattern))));
        QCOMPARE(made.info.name, u"Coast (new)"_s);
        QCOMPARE(made.entries[2].content, u"Deep."_s);
        QCOMPARE(made.entries[0].folder.value(), guild);
    }

    void spellingKnowsTheBooksNames()
    {
        const TemporaryFolder folder;
        folder.write(u"xx.aff"_s, "SET UTF-8\nTRY aeiou\n");
        folder.write(u"xx.dic"_s, "4\nthe\nlamp\nof\ndon't\n");
        SpellChecker checker(folder.path(u"xx"_s));
        const QSet<QString> names =
            SpellChecker::namesIn(makeBook({}, {makeEntry(u"Saltmere"_s, {u"Kel'Thas"_s, u"wisp"_s}, {})}));
        const QString text = u"The lomp of Saltmere’s wisps, {{chr}} don’t Kel'Thas NPC 3rd 北京 Saltmeer"_s;
        QStringList wrong;
        for (const Span &span : must(checker.misspellings(text, names)))
            wrong.append(text.mid(span.start, span.length));
        QCOMPARE(wrong, (QStringList{u"lomp"_s, u"Saltmeer"_s}));
        QCOMPARE(checker.suggestions(u"lomp"_s, names).value(0), u"lamp"_s);
        QCOMPARE(checker.suggestions(u"Saltmeer"_s, names).value(0), u"Saltmere"_s);
        LW_VERIFY_CONTAINS(messageOf(SpellChecker(folder.path(u"none"_s)).misspellings(text, {})),
                           u"none.dic");
    }
};

LW_REGISTER_TEST(TestReshaping);

} // namespace lorewright::test

#include "TestReshaping.moc"
