#include "core/Files.h"
#include "support/Fixtures.h"

namespace lorewright::test {
namespace {

QList<Entry> coast()
{
    return {makeEntry(u"Harbor"_s, {u"harbor"_s, u"гавань"_s}, u"The half-elf keeps the harbor."_s, 20),
            makeEntry(u"Academy"_s, {u"魔法学院"_s}, u"NEAR the harbor, they teach C++."_s, 10)};
}

QStringList found(const TemporaryLibrary &library, const EntrySearch &search)
{
    QStringList names;
    for (const EntryHit &hit : must(library->entries().search(search)))
        names.append(hit.entry.name);
    return names;
}

Result<> change(const TemporaryLibrary &library, const std::function<Result<>(Change &)> &work)
{
    return library->change(u"Test"_s, work);
}

} // namespace

class TestLibrary : public QObject
{
    Q_OBJECT

private slots:
    void namesAreTrimmedRequiredAndUnique()
    {
        const TemporaryLibrary library;
        library.addBook(u" Coast "_s);
        const auto create = [&](const QString &name) {
            return library->change(u"Add"_s, [&](Change &c) { return c.createBook({.name = name}); });
        };
        QCOMPARE(kindOf(create(u"  "_s)), ErrorKind::Input);
        QCOMPARE(kindOf(create(u"Coast"_s)), ErrorKind::Conflict);
        QCOMPARE(must(library->books().freeName(u"Coast"_s)), u"Coast 2"_s);
    }

    void listsBooksByNameAndEntriesByOrder()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Book 10"_s, coast());
        library.addBook(u"book 2"_s);
        const BookId off = library.addBook(u"Annals"_s);
        must(change(library, [&](Change &c) { return c.updateBook(off, {.enabled = false}); }));
        const QList<BookSummary> books = must(library->books().list());
        QCOMPARE(books.size(), 2);
        QCOMPARE(books[1].id, book);
        QCOMPARE(books[1].entryCount, 2);
        QCOMPARE(must(library->books().list(BookStore::Disabled::Include)).first().id, off);

        QCOMPARE(must(library->entries().list(book)).first().title, u"Academy"_s);
        QCOMPARE(must(library->entries().list(book, {.offset = 1, .limit = 5})).first().title, u"Harbor"_s);
        library.edit(library.idsIn(book).last(), EntryPatch().set(&Entry::disabled, true));
        QCOMPARE(must(library->entries().list(book, {.enabledOnly = true})).size(), 1);
    }

    void versionsRiseAndGuardAgainstLostUpdates()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s, coast());
        const EntryId id = library.idsIn(book).first();
        const EntryPatch patch = EntryPatch().set(&Entry::title, u"Port"_s);
        must(library.connect(u"laptop"_s)->change(u"Edit"_s, [&](Change &c) {
            return c.updateEntries({{id, patch, 1}});
        }));
        const Stamp stamp = must(library->entries().get(id)).stamp;
        QCOMPARE(stamp.version, 2);
        QCOMPARE(stamp.clientId, u"laptop"_s);

        QCOMPARE(kindOf(change(library, [&](Change &c) { return c.updateEntries({{id, patch, 1}}); })),
                 ErrorKind::Conflict);
        QCOMPARE(kindOf(change(library, [&](Change &c) { return c.deleteEntry(id, 1); })),
                 ErrorKind::Conflict);
        QCOMPARE(kindOf(change(library, [&](Change &c) { return c.deleteEntry(EntryId(99), 1); })),
                 ErrorKind::NotFound);
        QCOMPARE(kindOf(change(library, [&](Change &c) { return c.deleteBook(book, 7); })),
                 ErrorKind::Conflict);

        library.edit(id, patch);
        must(change(library, [&](Change &c) { return c.updateBook(book, {}); }));
        QCOMPARE(must(library->entries().get(id)).stamp, stamp);
        QCOMPARE(must(library->log().steps(10)).size(), 2);
    }

    void aBulkChangeIsAllOrNothing()
    {
        const TemporaryLibrary library;
        const EntryId id = library.idsIn(library.addBook(u"Coast"_s, coast())).first();
        const QList<Book> before = library.everything();
        const EntryPatch patch = EntryPatch().set(&Entry::order, 1);
        QCOMPARE(
            kindOf(change(library,
                          [&](Change &c) { return c.updateEntries({{id, patch}, {EntryId(99), patch}}); })),
            ErrorKind::NotFound);
        QCOMPARE(library.everything(), before);
        QCOMPARE(must(library->log().steps(10)).size(), 1);
    }

    void aDeletedBookIsOutOfSightUntilRestored()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s, coast());
        must(change(library, [&](Change &c) { return c.deleteBook(book); }));
        QVERIFY(!must(library->books().findByName(u"Coast"_s)));
        QCOMPARE(kindOf(library->loadBook(book)), ErrorKind::NotFound);
        QVERIFY(found(library, {u"harbor"_s}).isEmpty());
        QCOMPARE(must(library->books().listDeleted()).value(0).entryCount, 2);

        library.addBook(u"Coast"_s);
        QCOMPARE(kindOf(change(library, [&](Change &c) { return c.restoreBook(book); })),
                 ErrorKind::Conflict);
        must(change(library, [&](Change &c) { return c.restoreBook(book, u"Old coast"_s); }));
        QCOMPARE(must(library->books().get(book)).stamp.version, 3);
        QCOMPARE(found(library, {u"harbor"_s}).size(), 2);
    }

    void purgingErasesTheBookAndItsHistoryAndIdsAreNotReused()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s, coast());
        library.edit(library.idsIn(book).first(), EntryPatch().set(&Entry::content, u"smuggler"_s));
        QCOMPARE(kindOf(library->purgeBook(book)), ErrorKind::NotFound);
        must(change(library, [&](Change &c) { return c.deleteBook(book); }));
        const qint64 position = must(library->log().position());
        must(library->purgeBook(book));

        QCOMPARE(library.sql("SELECT (SELECT count(*) FROM books) + (SELECT count(*) FROM entries) + (SELECT "
                             "count(*) FROM steps)"),
                 0);
        QCOMPARE(library.sql("SELECT count(*) FROM change_log WHERE action <> 'purge'"), 0);
        const QByteArray file = must(readFile(library.path)) + must(readFile(library.path + u"-wal"_s));
        for (const char *word : {"muggler", "arbor", "oast"})
            QVERIFY2(!file.contains(word), word);
        QVERIFY(must(library->log().changesSince(position)).books.contains(book));
        QVERIFY(library.addBook(u"Next"_s) > book);
    }

    void searchTakesAnyTypedText()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s, coast());
        const BookId other = library.addBook(u"Inland"_s);
        QCOMPARE(found(library, {u"harb"_s}), (QStringList{u"Harbor"_s, u"Academy"_s}));
        for (const QString &query : {u"half-elf"_s, u"ГАВАНЬ"_s, u"\"keeps harbor"_s})
            QCOMPARE(found(library, {query}), QStringList{u"Harbor"_s});
        for (const QString &query : {u"魔法"_s, u"NEAR"_s, u"++"_s, u"harbor 学院"_s})
            QCOMPARE(found(library, {query}), QStringList{u"Academy"_s});
        for (const QString &query : {u"*"_s, u"\""_s, u"' OR 1 --"_s, u"keys:"_s, u""_s})
            QCOMPARE(found(library, {query}), QStringList());
        QCOMPARE(found(library, {u"harbor"_s, {other}}).size(), 0);
        QCOMPARE(found(library, {u"harbor"_s, {book}, Position::BeforeCharacter}).size(), 2);
        QCOMPARE(found(library, {u"harbor"_s, {}, Position::AtDepth}).size(), 0);

        library.edit(library.idsIn(book).first(), EntryPatch().set(&Entry::content, u"A lighthouse."_s));
        must(
            change(library, [&](Change &c) { return c.updateBook(other, {.description = u"Dry hills"_s}); }));
        QCOMPARE(found(library, {u"lighthouse"_s}).size(), 1);
        QCOMPARE(found(library, {u"half-elf"_s}).size(), 0);
        QCOMPARE(must(library->books().search(u"hills"_s)).value(0).id, other);
    }

    void textIsStoredExactly()
    {
        const TemporaryLibrary library;
        for (const QString &text : {u"\uFEFFa"_s, u"\uFFFEab"_s, u"a\uFFFF"_s, u"a\0b"_s,
                                    u"'; DROP TABLE books --"_s, u"🐉\r\nb"_s}) {
            const BookId book = library.addBook(text, {makeEntry(text, {text}, text)});
            const Book stored = must(library->loadBook(book));
            QCOMPARE(stored.info.name, text);
            QCOMPARE(stored.entries.first().content.value(), text);
            QCOMPARE(stored.entries.first().keys.value(), QStringList{text});
        }
    }

    void aTextOverTheLimitIsRefused()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s);
        const Entry huge = makeEntry(u"Saga"_s, {}, QString((16 << 20) + 1, u'a'));
        LW_VERIFY_CONTAINS(
            messageOf(library->change(u"Add"_s, [&](Change &c) { return c.createEntries(book, {huge}); })),
            u"“Saga” is longer than the limit");
    }

    void aStagedBookIsHiddenAndLeavesNothingIfAbandoned()
    {
        const TemporaryLibrary library;
        const Book big = makeBook(u"Big"_s, QList<Entry>(1200, makeEntry(u"Harbor"_s, {}, {})));
        std::stop_source stop;
        const Progress cancelling(stop.get_token(), [&](double done) {
            if (done > 0)
                stop.request_stop();
        });
        QCOMPARE(kindOf(library->stageBook(big, cancelling)), ErrorKind::Cancelled);
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 0);

        must(library->stageBook(big));
        QVERIFY(library.everything().isEmpty());
        QVERIFY(found(library, {u"Harbor"_s}).isEmpty());
        must(library->keepHouse());
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 1200);
        must(library->keepHouse(QDateTime::currentDateTimeUtc().addDays(1)));
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 0);
    }
};

LW_REGISTER_TEST(TestLibrary);

} // namespace lorewright::test

#include "TestLibrary.moc"
