#include "formats/BookFiles.h"
#include "ui/BibleStudio.h"
#include "ui/Studio.h"
#include "ui/bible/PublishDialog.h"
#include "ui/bible/RenameDialog.h"

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QTimer>

namespace lorewright::test {
namespace {

QPoint inWindow(const Studio &studio, const QAbstractItemView &view, QPoint point)
{
    return view.viewport()->mapTo(studio.window.get(), point);
}

QRect rowArea(const Studio &studio, int row)
{
    return studio.list().visualRect(studio.entries().index(row, EntryListModel::TitleColumn));
}

/// Drags a row with the pointer, and lets go once `ready` holds. A drag runs an event loop of its own, so
/// each step comes from a timer.
void drag(const Studio &studio, QPoint from, QPoint to, const std::function<bool()> &ready)
{
    constexpr int moves = 8;
    constexpr int mostSteps = 500;
    QWindow *window = studio.window->windowHandle();
    bool released = false;
    std::function<void(int)> advance = [&](int step) {
        if (step > moves && (ready() || step > mostSteps)) {
            QTest::mouseRelease(window, Qt::LeftButton, {}, to);
            released = true;
            return;
        }
        QTimer::singleShot(20, window, [&advance, step] { advance(step + 1); });
        // At the goal it trembles, as a hand does.
        QTest::mouseMove(window, from + (to - from) * std::min(step, moves) / moves + QPoint(step % 2, 0));
    };
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTimer::singleShot(0, window, [&advance] { advance(1); });
    QTRY_VERIFY_WITH_TIMEOUT(released, 30000);
    studio.settle();
}

void drag(const Studio &studio, int row, QPoint to, const std::function<bool()> &ready)
{
    drag(studio, inWindow(studio, studio.list(), rowArea(studio, row).center()), to, ready);
}

void dragBelow(const Studio &studio, int row, int above)
{
    const QPoint to = inWindow(studio, studio.list(), rowArea(studio, above).bottomLeft() + QPoint(30, -3));
    drag(studio, row, to, [&] { return studio.list().dropRow() == above + 1; });
}

} // namespace

class TestRealDrag : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QGuiApplication::platformName() == u"offscreen")
            QSKIP("A drag needs a display server; install xvfb-run.");
    }

    void importEditDragUndoReopenAndExport()
    {
        Studio studio;
        const QString original = studio.library.folder.write(u"coast.json"_s, R"({"entries": {
        "0": {"uid": 0, "comment": "Harbor", "key": ["sea"], "content": "Harbor.", "order": 10, "position": 0, "theirs": [1]},
        "1": {"uid": 1, "comment": "Bell", "key": ["sea"], "content": "Bell.", "order": 20, "position": 0},
        "2": {"uid": 2, "comment": "Fog", "key": ["sea"], "content": "Fog.", "order": 30, "position": 0}}})");
        studio.importFile(original);
        studio.say(u"The sea"_s);
        studio.select({u"Bell"_s});
        studio.typeInto("content", u"Gong."_s);
        QTRY_COMPARE(studio.prompt(), u"Harbor.\nGong.\nFog."_s);

        dragBelow(studio, 0, 1);
        QCOMPARE(studio.rows(), (QStringList{u"Bell"_s, u"Harbor"_s, u"Fog"_s}));
        QTRY_COMPARE(studio.prompt(), u"Gong.\nHarbor.\nFog."_s);
        studio.trigger("edit.undo");
        QTRY_COMPARE(studio.prompt(), u"Harbor.\nGong.\nFog."_s);

        studio.restart();
        studio.trigger("edit.redo");
        studio.exportTo(studio.library.folder.path(u"out.json"_s));
        const QList<Entry> exported = must(readBookFile(studio.prompts.file)).book.entries;
        QCOMPARE(exported[0].order, 25.0);
        QCOMPARE(exported[1].content, u"Gong."_s);

        studio.trigger("edit.undo");
        studio.trigger("edit.undo");
        studio.exportTo(studio.library.folder.path(u"out.json"_s));
        QVERIFY(sameJson(original, studio.prompts.file));
    }

    void aDragAtTheEdgeScrolls()
    {
        const Studio studio(lettered(26));
        const QScrollBar *bar = studio.list().verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        drag(studio, 0, inWindow(studio, studio.list(), {200, studio.list().viewport()->height() - 3}),
             [bar] { return bar->value() == bar->maximum(); });
        QCOMPARE(studio.rows().last(), u"A"_s);
    }

    void aDragOntoABookMovesTheEntry()
    {
        const Studio studio(lettered(2));
        studio.library.addBook(u"Inland"_s);
        QTRY_COMPARE(studio.column("bookList", 0).size(), 2);
        const auto *books = studio.find<QListView>("bookList");
        int waited = 0;
        drag(studio, 0, inWindow(studio, *books, books->visualRect(books->model()->index(1, 0)).center()),
             [&] { return ++waited > 5; });
        QCOMPARE(studio.rows(), QStringList{u"B"_s});
        QCOMPARE(studio.library.everything().last().entries.size(), 1);
    }

    void buildRelateDragPublishFireRenameAndUndoInTheBible()
    {
        BibleStudio studio;
        studio.trigger("page.bible");
        studio.click("starterButton");
        studio.add("/character", u"Ilse\nShe keeps the Tide Tower."_s);
        studio.add("/location", u"Inland\nDry."_s);
        studio.add("/location", u"Saltmere\nA port."_s);
        studio.add("/location/inland", u"Tide Tower\nIts lamp turns red."_s);
        studio.relate(u"ils\nHer post.\tKeeps it."_s);
        QCOMPARE(studio.links("incomingRelations"), QStringList{u"Ilse"_s});

        const auto centreOf = [&](const char *uri) {
            return inWindow(studio, studio.tree(), studio.tree().visualRect(studio.indexOf(uri)).center());
        };
        int waited = 0;
        drag(studio, centreOf("/location/inland/tide_tower"), centreOf("/location/saltmere"),
             [&] { return ++waited > 5; });
        QTRY_COMPARE(studio.at("/character/ilse").relations.keys(),
                     QList{uri("/location/saltmere/tide_tower")});

        studio.trigger("resource.publish");
        studio.accept<PublishDialog>();
        studio.choose(u"Open the book"_s);
        studio.say(u"We climb the Tide Tower."_s);
        QTRY_COMPARE(studio.prompt(), u"Tide Tower\nIts lamp turns red.\nIlse: Her post."_s);

        studio.clickLink(u"From the bible: Tide Tower"_s);
        studio.trigger("resource.rename");
        studio.type(u"Flood Lamp\n"_s);
        QTRY_VERIFY(studio.window->findChild<RenameDialog *>());
        studio.accept<RenameDialog>();
        QCOMPARE(studio.at("/character/ilse").properties.value(property::description).text(),
                 u"She keeps the Flood Lamp."_s);
        studio.trigger("page.books");
        QCOMPARE(studio.rows(), QStringList{u"Flood Lamp"_s});
        QTRY_COMPARE(studio.prompt(), QString());

        studio.trigger("edit.undo");
        QTRY_COMPARE(studio.prompt(), u"Tide Tower\nIts lamp turns red.\nIlse: Her post."_s);
        QCOMPARE(studio.at("/character/ilse").properties.value(property::description).text(),
                 u"She keeps the Tide Tower."_s);
        studio.restart();
        for (int step = 0; step < 2; ++step)
            studio.trigger("edit.undo");
        QCOMPARE(studio.at("/character/ilse").relations.keys(), QList{uri("/location/inland/tide_tower")});
    }

    void aDragInARealBookWhereMostEntriesShareOneOrder()
    {
        LW_NEEDS_SHARED_DATA();
        Studio studio;
        const QString original = sharedPath(u"corpus/sillytavern/honkai-impact.json"_s);
        studio.importFile(original);
        const int row = studio.entries().rowCount() / 2;
        studio.list().scrollTo(studio.entries().index(row, 0), QAbstractItemView::PositionAtCenter);
        QCOMPARE(studio.entries().entryAt(row)->order, studio.entries().entryAt(row + 4)->order);

        QStringList expected = studio.rows();
        expected.move(row, row + 3);
        dragBelow(studio, row, row + 3);
        QCOMPARE(studio.rows(), expected);
        LW_VERIFY_CONTAINS(studio.notices(), u"other entries were renumbered");

        studio.choose(u"Undo"_s);
        studio.exportTo(studio.library.folder.path(u"out.json"_s));
        QVERIFY(sameJson(original, studio.prompts.file));
    }
};

LW_REGISTER_TEST(TestRealDrag);

} // namespace lorewright::test

#include "TestRealDrag.moc"
