#include "ui/Studio.h"
#include "ui/books/EntryDelegate.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLabel>
#include <QMimeData>

namespace lorewright::test {
namespace {

std::unique_ptr<QMimeData> dragOf(const Studio &studio, const QStringList &titles)
{
    QModelIndexList cells;
    for (const QString &title : titles)
        cells.append(studio.entries().index(studio.rowOf(title), 0));
    return std::unique_ptr<QMimeData>(studio.entries().mimeData(cells));
}

bool dropAbove(const Studio &studio, const QStringList &titles, int row)
{
    return studio.entries().dropMimeData(dragOf(studio, titles).get(), Qt::MoveAction, row, 0, {});
}

QString letters(const Studio &studio)
{
    return studio.rows().join(QString());
}

} // namespace

class TestEntryList : public QObject
{
    Q_OBJECT

private slots:
    void aDropReordersAndKeepsTheSelection()
    {
        const Studio studio(lettered(4));
        studio.select({u"B"_s, u"D"_s});
        const QList<EntryId> selected = studio.list().selectedEntries();
        QVERIFY(dropAbove(studio, {u"D"_s, u"B"_s}, 0));
        QCOMPARE(letters(studio), u"BDAC"_s);
        QCOMPARE(studio.list().selectedEntries(), selected);
        studio.trigger("edit.undo");
        QCOMPARE(letters(studio), u"ABCD"_s);
    }

    void theKeyboardMovesRowsAndCrossesSections()
    {
        QList<Entry> entries = lettered(3);
        entries[2].position = Position::AtDepth;
        const Studio studio(entries);
        studio.select({u"A"_s});
        studio.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(letters(studio), u"[Before character]BA[In the chat at depth 4]C"_s);
        studio.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(letters(studio), u"[Before character]B[In the chat at depth 4]AC"_s);
        QCOMPARE(studio.stored().position, Position::AtDepth);
        LW_VERIFY_CONTAINS(studio.notices(), u"The position is now: In the chat at depth 4");
        studio.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(studio.stored().position, Position::BeforeCharacter);
    }

    void inAFilteredListADropLandsAfterTheVisibleRowAbove()
    {
        QList<Entry> entries = lettered(5);
        for (const int row : {0, 3, 4})
            entries[row].content = u"Гавань"_s;
        const Studio studio(entries);
        studio.typeInto("filter", u"гава"_s);
        QTRY_COMPARE(letters(studio), u"ADE"_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("pageStatus")->text(), u"3 of 5 entries");
        QVERIFY(dropAbove(studio, {u"E"_s}, 1));
        studio.press(Qt::Key_Escape);
        QCOMPARE(letters(studio), u"AEBCD"_s);

        studio.type(u"nowhere"_s);
        QTRY_VERIFY(studio.find("noMatches")->isVisible());
        studio.trigger("entry.new");
        QCOMPARE(studio.rows().size(), 6);
    }

    void anotherSortRefusesDropsAndCanBecomeTheOrder()
    {
        QList<Entry> entries = lettered(3);
        entries[0].title = u"Z"_s;
        const Studio studio(entries);
        const QList<Book> before = studio.library.everything();
        studio.trigger("sort.title");
        QCOMPARE(letters(studio), u"BCZ"_s);
        QVERIFY(!dropAbove(studio, {u"Z"_s}, 0));
        QCOMPARE(studio.library.everything(), before);

        studio.click("makeOrderButton");
        QVERIFY(studio.entries().sorting().followsPrompt());
        QCOMPARE(letters(studio), u"BCZ"_s);
    }

    void aRowsSwitchFlipsWithoutSelectingIt()
    {
        const Studio studio(lettered(2));
        const QList<EntryId> selected = studio.list().selectedEntries();
        const QRect cell = studio.list().visualRect(studio.entries().index(1, EntryListModel::OnColumn));
        QTest::mouseClick(studio.list().viewport(), Qt::LeftButton, {},
                          EntryDelegate::switchArea(cell).center());
        QVERIFY(studio.library.everything().first().entries[1].disabled.value());
        QCOMPARE(studio.list().selectedEntries(), selected);
    }

    void duplicatesAndDeletesFromTheKeyboard()
    {
        const Studio studio(lettered(3));
        studio.select({u"B"_s});
        studio.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(studio.stored().title, u"B (copy)"_s);
        studio.select({u"A"_s, u"B"_s});
        studio.press(Qt::Key_Delete);
        QCOMPARE(letters(studio), u"B (copy)C"_s);
        studio.choose(u"Undo"_s);
        QCOMPARE(studio.rows().size(), 4);
    }

    void entriesGoToAnotherBookByDropOrByClipboard()
    {
        const Studio studio(lettered(3));
        studio.library.addBook(u"Inland"_s, {makeEntry(u"X"_s, {}, {})});
        QTRY_COMPARE(studio.column("bookList", 0).size(), 2);
        QAbstractItemModel *books = studio.find<QAbstractItemView>("bookList")->model();
        QVERIFY(
            !books->dropMimeData(dragOf(studio, {u"A"_s}).get(), Qt::MoveAction, -1, -1, books->index(0, 0)));
        QVERIFY(
            books->dropMimeData(dragOf(studio, {u"A"_s}).get(), Qt::MoveAction, -1, -1, books->index(1, 0)));
        QVERIFY(
            books->dropMimeData(dragOf(studio, {u"B"_s}).get(), Qt::CopyAction, -1, -1, books->index(1, 0)));
        studio.select({u"C"_s});
        studio.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(letters(studio), u"B"_s);

        studio.openBook(u"Inland"_s);
        studio.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(letters(studio), u"ABCX"_s);
        QCOMPARE(studio.stored().uid, 3);
    }

    void undoingAMoveShowsTheBookThatTheEntryWentBackTo()
    {
        const Studio studio(lettered(3));
        studio.library.addBook(u"Inland"_s, {makeEntry(u"X"_s, {}, {})});
        QTRY_COMPARE(studio.column("bookList", 0).size(), 2);
        QAbstractItemModel *books = studio.find<QAbstractItemView>("bookList")->model();
        QVERIFY(
            books->dropMimeData(dragOf(studio, {u"B"_s}).get(), Qt::MoveAction, -1, -1, books->index(1, 0)));
        studio.settle();
        studio.trigger("edit.undo");
        QTRY_COMPARE(letters(studio), u"ABC"_s);
        QCOMPARE(studio.stored().title, u"B"_s);
        studio.trigger("edit.redo");
        QTRY_COMPARE(letters(studio), u"BX"_s);
    }

    void renumberingStartsAtTheNumberThatIsTyped()
    {
        const Studio studio(lettered(2));
        studio.select({u"B"_s});
        studio.trigger("entry.renumber");
        QTest::keyClicks(studio.find("firstOrder"), u"500"_s);
        studio.accept<QDialog>();
        QCOMPARE(studio.stored().order.value(), 500);
    }

    void aLargeChangeRunsInTheBackgroundAsOneStep()
    {
        const Studio studio(QList<Entry>(300, makeEntry(u"A"_s, {}, {})));
        studio.list().setFocus();
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::Key_Space);
        studio.settle();
        QCOMPARE(std::ranges::count(studio.entries().entries(), false, &EntrySummary::enabled), 300);
        studio.trigger("edit.undo");
        studio.settle();
        QCOMPARE(std::ranges::count(studio.entries().entries(), true, &EntrySummary::enabled), 300);
    }

    void findAnythingOpensAnEntryInAnotherBook()
    {
        const Studio studio(lettered(1));
        studio.library.addBook(u"Inland"_s,
                               {makeEntry(u"X"_s, {}, {}), makeEntry(u"Mill"_s, {}, u"It grinds barley."_s)});
        QTRY_COMPARE(studio.column("bookList", 0).size(), 2);
        studio.find("title")->setFocus();
        studio.press(Qt::CTRL | Qt::Key_K);
        const QAbstractItemModelTester tester(studio.find<QAbstractItemView>("matches")->model());
        QTest::keyClicks(studio.find("query"), u"barl"_s);
        QTest::keyClick(studio.find("query"), Qt::Key_Return);
        QTRY_COMPARE(studio.stored().title, u"Mill"_s);
    }
};

LW_REGISTER_TEST(TestEntryList);

} // namespace lorewright::test

#include "TestEntryList.moc"
