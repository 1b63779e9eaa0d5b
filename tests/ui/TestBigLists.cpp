#include "services/ResourceEditing.h"
#include "ui/BibleStudio.h"
#include "ui/widgets/RowsView.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>

namespace lorewright::test {

class TestBigLists : public QObject
{
    Q_OBJECT

private slots:
    void changesLeaveTheOrderThatSortingAnewWouldGive()
    {
        Chooser choose(4);
        qint64 next = 0;
        const auto random = [&](EntryId id) {
            Entry entry =
                makeEntry(choose.among({u"a"_s, u"B"_s, u"b 2"_s, u"b 10"_s}),
                          {choose.among({u"x"_s, u"Y"_s})}, QString(choose.below(20), u'z'), choose.below(3));
            entry.id = id;
            entry.uid = entry.place = id.value();
            entry.disabled = choose.oneIn(3);
            entry.position = choose.among({Position::BeforeCharacter, Position::AtDepth});
            return EntrySummary::of(entry);
        };
        for (int round = 0; round < 48; ++round) {
            const EntrySort sort = {EntrySort::Key(round % 6), Qt::SortOrder(round / 6 % 2)};
            const Profile profile = choose.among({Profile::SillyTavern, Profile::Classic});
            SortedEntries sorted({}, sort, profile);
            for (int change = 0; change < 12; ++change) {
                QSet<EntryId> changed = {EntryId(++next)};
                for (const EntrySummary &entry : sorted.all()) {
                    if (choose.oneIn(5))
                        changed.insert(entry.id);
                }
                QList<EntryId> ids = changed.values();
                std::ranges::sort(ids);
                QList<EntrySummary> fresh;
                for (const EntryId id : ids) {
                    if (!choose.oneIn(6))
                        fresh.append(random(id));
                }
                sorted.update(changed, fresh);
                QCOMPARE(sorted.order(), sort.apply(sorted.all(), profile));
                for (const EntrySummary &entry : fresh)
                    QCOMPARE(sorted.all().value(sorted.indexOf(entry.id)), entry);
                QCOMPARE(std::ranges::count_if(ids, [&](EntryId id) { return sorted.indexOf(id) >= 0; }),
                         fresh.size());
            }
        }
    }

    void escapeCancelsTheWorkThatTheStatusBarShows()
    {
        const Studio studio(lettered(1), Studio::Models::Untested);
        const JobHandle job;
        studio.find<Notices>()->startTask(u"Working"_s, job);
        QTRY_VERIFY(studio.find("cancelTask")->isVisible());
        studio.press(Qt::Key_Escape);
        QVERIFY(job.stop_requested());
    }

    void aBigBookLoadsAsideAndMissesNothingThatHappensMeanwhile()
    {
        Studio studio(lettered(1), Studio::Models::Untested);
        studio.window->takeFiles({studio.library.folder.write(u"big.json"_s, numberedWorld(5200))});
        const EntryListModel &list = studio.entries();
        QTRY_COMPARE_WITH_TIMEOUT(list.visibleCount(), 5200, 120'000);
        const BookId big = list.book();
        const QList<EntryId> ids = studio.library.idsIn(big);
        studio.openBook(u"Coast"_s);

        studio.openBook(u"big"_s);
        QVERIFY(list.isLoading());
        QVERIFY(!studio.find<QAction>("entry.new")->isEnabled());
        studio.library.edit(ids[4000], EntryPatch().set(&Entry::title, u"Aardvark"_s));
        studio.trigger("sort.title");
        QTRY_VERIFY_WITH_TIMEOUT(!list.isLoading(), 60'000);
        QTRY_COMPARE(list.entryAt(0)->name, u"Aardvark"_s);
        QVERIFY(studio.find<QAction>("entry.new")->isEnabled());

        // Undo opens the book of its step, and selects what it changed once that is there.
        studio.openBook(u"Coast"_s);
        studio.trigger("edit.undo");
        QTRY_COMPARE_WITH_TIMEOUT(studio.list().selectedEntries(), QList{ids[4000]}, 60'000);
        QCOMPARE(studio.find<QLineEdit>("title")->text(), u"Entry 4000"_s);

        studio.openBook(u"Coast"_s);
        studio.openBook(u"big"_s);
        studio.openBook(u"Coast"_s);
        QTest::qWait(200);
        QCOMPARE(studio.rows(), QStringList{u"A"_s});
    }

    void aBigSelectionIsSurveyedAsideAndASmallOneOvertakesIt()
    {
        Studio studio(lettered(1), Studio::Models::Untested);
        studio.window->takeFiles({studio.library.folder.write(u"big.json"_s, numberedWorld(5200))});
        QTRY_COMPARE_WITH_TIMEOUT(studio.entries().visibleCount(), 5200, 120'000);
        const auto keys = [&] { return studio.find<QTreeView>("selectionKeys")->model()->rowCount(); };
        studio.list().selectAll();
        QTRY_COMPARE_WITH_TIMEOUT(keys(), 5200, 60'000);

        studio.list().select(studio.library.idsIn(studio.entries().book()).first(5100));
        QCoreApplication::processEvents();
        studio.select({u"Entry 1"_s, u"Entry 2"_s});
        QTRY_COMPARE(keys(), 2);
        QTest::qWait(200);
        QCOMPARE(keys(), 2);
    }

    void aBigBookTellsOfSharedKeysAfterAPause()
    {
        Studio studio(lettered(1), Studio::Models::Untested);
        studio.window->takeFiles({studio.library.folder.write(u"big.json"_s, numberedWorld(5200))});
        QTRY_COMPARE_WITH_TIMEOUT(studio.entries().visibleCount(), 5200, 120'000);
        const EntrySummary last = studio.entries().entries().last();
        studio.typeInto("keys", last.keys.first() + u',');
        QTRY_COMPARE(studio.find<QLabel>("sharedKeys")->text(), u"Shares keys with “%1”"_s.arg(last.name));
    }

    void anEntryThatJoinsItsEqualsTakesItsPlaceInTheFile()
    {
        QList<Entry> entries = lettered(3);
        entries[0].disabled = entries[2].disabled = true;
        const Studio studio(entries);
        studio.trigger("sort.enabled");
        QCOMPARE(studio.rows().join(u""), u"BAC"_s);
        studio.select({u"B"_s});
        studio.trigger("entry.toggle");
        QCOMPARE(studio.rows().join(u""), u"ABC"_s);
    }

    void quickStepsInALongListOfResourcesAllCount()
    {
        BibleStudio studio({}, Studio::Models::Untested);
        QList<Element> people(10'002);
        for (int number = 0; Element & person : people)
            person.id = u"p%1"_s.arg(number++);
        people[1].children[u"wards"_s] = {{u"ward"_s}};
        ResourceAspect aspect = starterAspects().first();
        aspect.childrenKeys = {u"wards"_s};
        must(ResourceEditing(*studio.library.library)
                 .apply({AspectOperation{AspectOperation::Action::Add, aspect, people}}));
        studio.restart();
        studio.trigger("page.bible");
        studio.open("/character/p3");
        for (const char *step : {"resource.up", "resource.up", "resource.up", "resource.up", "resource.down"})
            studio.trigger(step);
        studio.settle();
        QCOMPARE(must(studio.library->resources().indexOf(studio.at("/character/p3"))), 1);
        QTRY_COMPARE(studio.tree().currentIndex().row(), 1);
        const QModelIndex moved = studio.tree().currentIndex();
        QVERIFY(!moved.model()->hasChildren(moved));
        QVERIFY(moved.model()->hasChildren(moved.siblingAtRow(2)));

        studio.trigger("resource.delete");
        studio.trigger("resource.delete");
        studio.settle();
        QTRY_COMPARE(studio.notices(), u"Deleted “p3”."_s);
    }

    void aChangeToAllRowsRepaintsThoseInSight()
    {
        QString word = u"old"_s;
        QMap<int, QString> read;
        RowsView view;
        view.setUp({{}}, [&](int row, int, int role) {
            return role == Qt::DisplayRole ? QVariant(read[row] = word) : QVariant();
        });
        view.setRowCount(5000);
        view.show();
        view.setCurrentRow(3000);
        QTRY_COMPARE(read.value(2999), u"old"_s);
        word = u"new"_s;
        view.refresh();
        const QRect area = view.viewport()->rect();
        QTRY_COMPARE(read.value(view.indexAt(area.topLeft()).row()), u"new"_s);
        QTRY_COMPARE(read.value(view.indexAt(area.bottomLeft()).row()), u"new"_s);
    }

    void aTableSortsNumbersAndTextsAndFollowsTheirChanges()
    {
        QList<QVariantList> rows = {{u"b"_s, 10}, {u"C"_s, 9}, {u"A"_s, 100}};
        RowsView view;
        const QAbstractItemModelTester tester(view.model());
        view.setUp({{u"Name"_s}, {u"Size"_s}}, [&](int row, int column, int role) {
            return role == Qt::DisplayRole || role == RowsView::SortRole ? rows[row][column] : QVariant();
        });
        const auto names = [&] {
            QString all;
            for (int row = 0; row < view.model()->rowCount(); ++row)
                all += view.model()->index(row, 0).data().toString();
            return all;
        };
        view.allowSorting(1, Qt::DescendingOrder);
        view.setRowCount(3);
        QCOMPARE(names(), u"AbC"_s);
        rows[1][1] = 50;
        view.refresh();
        QCOMPARE(names(), u"ACb"_s);
        rows.append({u"a2"_s, 70});
        view.setRowCount(4);
        QCOMPARE(names(), u"Aa2Cb"_s);
        view.sortByColumn(0, Qt::DescendingOrder);
        QCOMPARE(names(), u"Cba2A"_s);

        view.setCurrentRow(3);
        view.sortByColumn(0, Qt::AscendingOrder);
        view.setFilter(u"a"_s);
        QCOMPARE(names(), u"Aa2"_s);
        QCOMPARE(view.currentRow(), 3);
        QCOMPARE(view.selectedRows(), QList{3});
        view.setFilter(u"b"_s);
        QCOMPARE(view.currentRow(), -1);
        QCOMPARE(view.selectedRows(), QList<int>());
    }
};

LW_REGISTER_TEST(TestBigLists);

} // namespace lorewright::test

#include "TestBigLists.moc"
