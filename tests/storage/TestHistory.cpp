#include "support/Fixtures.h"

namespace lorewright::test {
namespace {

EntryPatch content(const QString &text)
{
    return EntryPatch().set(&Entry::content, text);
}

QDateTime inDays(int days)
{
    return QDateTime::currentDateTimeUtc().addDays(days);
}

Result<> randomChange(Change &change, const QList<Book> &books, Chooser &choose, int serial)
{
    const QString text = u"Text %1"_s.arg(serial);
    if (books.isEmpty() || choose.oneIn(8))
        return change.createBook({.name = text}).map([](BookId) {});
    const Book book = choose.among(books);
    if (book.entries.isEmpty() || choose.oneIn(4))
        return change.createEntries(book.info.id, {makeEntry(text, {text}, text), Entry()})
            .map([](const auto &) {});
    const EntryId entry = choose.among(book.entries).id;
    switch (choose.below(7)) {
    case 0:
        return change.updateBook(book.info.id, {.name = text, .settings = BookSettings{serial}});
    case 1:
        return change.deleteBook(book.info.id);
    case 2:
        return change.deleteEntry(entry);
    case 3:
        return change.moveEntries({entry}, choose.among(books).info.id);
    case 4:
        return change.updateEntries(
            {{entry, EntryPatch().set(&Entry::content, Field<QString>()).set(&Entry::sticky, serial)}});
    default:
        return change.updateEntries(
            {{entry, content(text)}, {entry, EntryPatch().set(&Entry::keys, Field<QStringList>::null())}});
    }
}

} // namespace

class TestHistory : public QObject
{
    Q_OBJECT

private slots:
    void anyHistoryUndoesAndRedoesThroughEveryState()
    {
        for (quint32 seed = 0; seed < 3; ++seed) {
            Chooser choose(seed);
            TemporaryLibrary library;
            QList<QList<Book>> states = {{}};
            for (int serial = 0; serial < 50; ++serial) {
                must(library->change(u"Step"_s, [&](Change &change) {
                    return randomChange(change, states.last(), choose, serial);
                }));
                if (library.everything() != states.last())
                    states.append(library.everything());
            }
            for (qsizetype state = states.size() - 2; state >= 0; --state) {
                must(library->undo());
                QCOMPARE(library.everything(), states[state]);
            }
            QCOMPARE(kindOf(library->undo()), ErrorKind::NotFound);

            library.reopen();
            must(library->keepHouse(inDays(90)));
            for (const QList<Book> &state : states.sliced(1)) {
                must(library->redo());
                QCOMPARE(library.everything(), state);
            }
            library.sql("INSERT INTO entries_text (entries_text, rank) VALUES ('integrity-check', 1)");
            library.sql("INSERT INTO books_text (books_text, rank) VALUES ('integrity-check', 1)");
        }
    }

    void undoIsANewChangeAndANewChangeEndsRedo()
    {
        const TemporaryLibrary library;
        const EntryId id =
            library.idsIn(library.addBook(u"Coast"_s, {makeEntry(u"A"_s, {}, u"one"_s)})).first();
        library.edit(id, content(u"two"_s));
        QCOMPARE(must(library->undo()).entries, QList{id});
        QCOMPARE(must(library->entries().get(id)).stamp.version, 3);

        const QList<LogRecord> records = must(library->log().recordsAbout(EntryStore::entity, id.value()));
        QCOMPARE(records.size(), 3);
        QCOMPARE(records[0].displaced, QByteArray());
        QCOMPARE(records[1].displaced, R"({"content":"one"})");
        QCOMPARE(records[2].action, u"undo"_s);

        library.edit(id, content(u"three"_s));
        QCOMPARE(kindOf(library->redo()), ErrorKind::NotFound);
    }

    void typingIsManyRecordsAndOneStepAndIsFoldedLater()
    {
        const TemporaryLibrary library;
        const EntryId id = library.idsIn(library.addBook(u"Coast"_s, {Entry()})).first();
        for (const QString &text : {u"a"_s, u"ab"_s, u"abc"_s})
            library.edit(id, content(text), u"run"_s);
        const StepId step = must(library->log().nextUndo())->id;
        must(library->keepHouse());
        QCOMPARE(must(library->log().sizeOf(step)), 3);
        must(library->keepHouse(inDays(1)));
        QCOMPARE(must(library->log().sizeOf(step)), 1);

        must(library->undo());
        QVERIFY(library.entry(id).content.isMissing());
        must(library->redo());
        QCOMPARE(library.entry(id).content, u"abc"_s);
    }

    void undoRefusesToOverwriteWhatItDidNotWriteAndCanSkip()
    {
        const TemporaryLibrary library;
        const EntryId id =
            library.idsIn(library.addBook(u"Coast"_s, {makeEntry(u"Harbor"_s, {}, u"one"_s)})).first();
        library.edit(id, EntryPatch().set(&Entry::order, 5));
        library.edit(id, content(u"two"_s));
        library.sql("UPDATE entries SET content = 'edited elsewhere'");

        const auto refused = library->undo();
        QCOMPARE(kindOf(refused), ErrorKind::Conflict);
        QCOMPARE(messageOf(refused), u"“Edit” cannot be undone. “Harbor” has been changed since."_s);
        must(library->skip(must(library->log().nextUndo())->id));
        must(library->undo());
        QCOMPARE(library.entry(id).order, Entry::defaultOrder);
        QCOMPARE(library.entry(id).content, u"edited elsewhere"_s);
    }

    void compactionKeepsAThousandStepsAndThirtyDays()
    {
        const TemporaryLibrary library;
        const BookId book = library.addBook(u"Coast"_s, {Entry(), Entry()});
        const QList<EntryId> ids = library.idsIn(book);
        must(library->change(u"Delete"_s, [&](Change &change) { return change.deleteEntry(ids.last()); }));
        const qint64 early = must(library->log().position());
        for (int step = 1; step <= 1010; ++step)
            library.edit(ids.first(), EntryPatch().set(&Entry::order, step));

        must(library->keepHouse(inDays(29)));
        QCOMPARE(library.sql("SELECT count(*) FROM steps"), 1012);
        QVERIFY(!must(library->log().changesSince(early)).everything);

        must(library->keepHouse(inDays(31)));
        QCOMPARE(library.sql("SELECT count(*) FROM steps"), 1000);
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 1);
        QVERIFY(must(library->log().changesSince(early)).everything);
        while (library->undo()) {
        }
        QCOMPARE(library.entry(ids.first()).order, 10.0);
    }

    void aBookWhoseCreationCanNoLongerBeRedoneIsErased()
    {
        const TemporaryLibrary library;
        library.addBook(u"Mistake"_s, {Entry()});
        must(library->undo());
        must(library->keepHouse());
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 1);
        library.addBook(u"Other"_s);
        must(library->keepHouse());
        QCOMPARE(library.sql("SELECT count(*) FROM entries"), 0);
    }
};

LW_REGISTER_TEST(TestHistory);

} // namespace lorewright::test

#include "TestHistory.moc"
