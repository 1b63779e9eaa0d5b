#include "services/EntryEditing.h"
#include "support/Fixtures.h"

#include <QtSql/QSqlDatabase>
#include <QtSql/QSqlQuery>

namespace lorewright::test {
namespace {

/// The instructions that SQLite has run for the one open library, by statement. Empty if it does not say.
QHash<QString, qint64> workSoFar()
{
    QHash<QString, qint64> work;
    QSqlQuery query(u"SELECT sql, nstep FROM sqlite_stmt WHERE NOT busy"_s,
                    QSqlDatabase::database(QSqlDatabase::connectionNames().value(0)));
    while (query.next())
        work[query.value(0).toString()] += query.value(1).toLongLong();
    return work;
}

/// Adding is not among them, since it counts the book against its limit.
QHash<QString, qint64> workOfSmallSteps(int entries)
{
    TemporaryLibrary library;
    const BookId book =
        library.addBook(u"Big"_s, QList<Entry>(entries, makeEntry(u"Same"_s, {u"key"_s}, u"Text"_s)));
    const EntryId last = library.idsIn(book).last();
    library.reopen();

    const qint64 position = must(library->log().position());
    EntryEditing editing(*library.library);
    library.edit(last, EntryPatch().set(&Entry::title, u"Changed"_s));
    must(editing.setEnabled({last}, false));
    must(editing.remove({last}));
    must(library->undo());
    const QList<EntryId> changed = must(library->log().changesSince(position)).entries.values();
    must(library->entries().summaries(book, changed));
    must(library->entries().inFileOrder(book, changed));
    return workSoFar();
}

QHash<QString, qint64> workOfListingBesideTrash(int entries)
{
    TemporaryLibrary library;
    const BookId book =
        library.addBook(u"Emptied"_s, QList<Entry>(entries, makeEntry(u"Same"_s, {u"key"_s}, u"Text"_s)));
    must(EntryEditing(*library.library).remove(library.idsIn(book).mid(3)));
    library.reopen();
    must(library->entries().summaries(book));
    return workSoFar();
}

void verifyWorkDoesNotGrow(QHash<QString, qint64> (*workFor)(int entries))
{
    const QHash<QString, qint64> small = workFor(100);
    if (small.isEmpty())
        QSKIP("This SQLite is built without its table of statements.");
    const QHash<QString, qint64> big = workFor(600);
    QStringList growing = big.keys();
    growing.removeIf([&](const QString &sql) { return big[sql] < small[sql] + 500; });
    QCOMPARE(growing.join(u'\n'), QString());
}

} // namespace

class TestQueryPlans : public QObject
{
    Q_OBJECT

private slots:
    void aSmallStepReadsNoMoreOfABiggerBook() { verifyWorkDoesNotGrow(workOfSmallSteps); }
    void listingABookDoesNotReadItsTrash() { verifyWorkDoesNotGrow(workOfListingBesideTrash); }
};

LW_REGISTER_TEST(TestQueryPlans);

} // namespace lorewright::test

#include "TestQueryPlans.moc"
