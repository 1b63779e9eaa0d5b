#include "ui/Studio.h"
#include "ui/widgets/GraphView.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/widgets/RowsView.h"
#include "ui/workbench/CompareDialog.h"
#include "ui/workbench/FixDialog.h"
#include "ui/workbench/LoreTestDialog.h"
#include "ui/workbench/StatisticsDialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace lorewright::test {

namespace {

QList<Entry> coast()
{
    return {makeEntry(u"Harbor"_s, {u"harbor"_s}, u"The harbor has a bell."_s, 1),
            makeEntry(u"Bell"_s, {u"bell"_s}, u"The bell rings."_s, 2),
            makeEntry(u"Marsh lights"_s, {u"wisp"_s}, u"A wisp glows."_s, 3)};
}

QString tabTitle(const Studio &studio, int index)
{
    return studio.find<QTabWidget>("tabs")->tabText(index);
}

/// Chooses the first item of the first submenu, which is the state before the last step.
void chooseLastState(QMenu *menu)
{
    emit menu->aboutToShow();
    menu->actions().first()->menu()->actions().first()->trigger();
}

} // namespace

class TestWorkbench : public QObject
{
    Q_OBJECT

private slots:
    void aSilentEntryIsExplainedAndFiresAfterOneClick()
    {
        const Studio studio(coast());
        studio.say(u"past two wisps"_s);
        QTRY_COMPARE(studio.column("reasons", 0), QStringList{u"Marsh lights"_s});
        studio.clickRow("reasons", 0);
        QTRY_COMPARE(studio.find<QLabel>("whyNotSentence")->text(),
                     u"Why not “Marsh lights”? “wisps” is a plural, and the key “wisp” does not match it."_s);
        QCOMPARE(studio.prompt(), QString());

        studio.clickLink(u"Add the key “wisps”"_s);
        QTRY_COMPARE(studio.prompt(), u"A wisp glows."_s);
        QTRY_VERIFY(!studio.find("whyNot")->isVisible());
        studio.trigger("edit.undo");
        QTRY_VERIFY(studio.find("whyNot")->isVisible());
    }

    void undoTakesBackAFixToTheBenchAndNotTheStepBefore()
    {
        const Studio studio({makeEntry(u"Saga"_s, {u"saga"_s}, QString(8000, u'a'))});
        studio.say(u"saga"_s);
        QTRY_VERIFY(
            studio.find<QLabel>("whyNotSentence")->text().endsWith(u"is 342 tokens too small for it."));
        studio.clickLink(u"Raise the test bench’s budget to 2,390"_s);
        QTRY_VERIFY(!studio.find("whyNot")->isVisible());
        studio.trigger("edit.undo");
        QTRY_VERIFY(studio.find("whyNot")->isVisible());
        QCOMPARE(studio.rows(), QStringList{u"Saga"_s});
    }

    void aCommandIsFoundBeforeTheUndoThatNamesIt()
    {
        const Studio studio(coast());
        studio.trigger("entry.new");
        studio.trigger("find.anything");
        studio.find<QLineEdit>("query")->setText(u"new entry"_s);
        QTRY_COMPARE(studio.column("matches", 0).value(0), u"New Entry"_s);
    }

    void textInThePromptAndKeysInContentOpenTheirEntries()
    {
        const Studio studio(coast());
        studio.say(u"harbor"_s);
        QTRY_COMPARE(studio.prompt(), u"The harbor has a bell.\nThe bell rings."_s);
        studio.select({u"Marsh lights"_s});
        studio.find<QTabWidget>("tabs")->setCurrentIndex(1);
        auto *prompt = studio.find<QPlainTextEdit>("prompt");
        QTest::mouseClick(prompt->viewport(), Qt::LeftButton, {},
                          prompt->cursorRect(prompt->document()->find(u"has"_s)).center());
        QCOMPARE(studio.stored().title, u"Harbor"_s);

        auto *content = studio.find<ProseEdit>("content");
        QTRY_COMPARE(content->extraSelections().size(), 1);
        QCOMPARE(content->extraSelections().first().cursor.selectedText(), u"bell"_s);
        QTest::mouseClick(content->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          content->cursorRect(content->document()->find(u"be"_s)).center());
        QCOMPARE(studio.stored().title, u"Bell"_s);
    }

    void problemsAreGroupedFixedAndMuted()
    {
        QList<Entry> entries = coast();
        entries[0].probability = entries[1].probability = 0;
        entries[2].keys = QStringList{u"\\bwisp\\b"_s, u"marsh gas"_s};
        const Studio studio(entries);
        studio.trigger("bench.problems");
        QTRY_COMPARE(studio.column("problems", 0), (QStringList{u"Marsh lights: Pattern without slashes"_s,
                                                                u"Chance of 0%"_s, u"Notes"_s}));
        QCOMPARE(tabTitle(studio, 2), u"Problems (3)"_s);

        studio.click("fixAllButton");
        LW_VERIFY_CONTAINS(studio.dialog<FixDialog>()->findChild<QTextEdit *>()->toPlainText(), u"/i");
        studio.accept<FixDialog>();
        QTRY_COMPARE(tabTitle(studio, 2), u"Problems (2)"_s);

        auto *view = studio.find<QTreeView>("problems");
        view->expandAll();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(1, 0, view->model()->index(0, 0))).center());
        QCOMPARE(QApplication::focusWidget()->objectName(), u"probability"_s);
        QCOMPARE(studio.stored().title, u"Bell"_s);
        studio.clickLink(u"Mute for this entry"_s);
        QTRY_COMPARE(studio.column("problems", 0),
                     (QStringList{u"Harbor: Chance of 0%"_s, u"Notes"_s, u"Muted"_s}));
        studio.trigger("edit.undo");
        studio.trigger("edit.undo");
        QTRY_COMPARE(tabTitle(studio, 2), u"Problems (3)"_s);
    }

    void aReplayIsComparedWithAnEarlierState()
    {
        Studio studio(coast());
        studio.prompts.file = studio.library.folder.write(u"chat.txt"_s, "a wisp\nquiet\nquiet\nthe bell\n");
        studio.trigger("bench.loadChat");
        studio.trigger("bench.replay");
        QTRY_COMPARE(studio.column("timeline", 3), (QStringList{QString(), u"Fired"_s}));
        QCOMPARE(studio.column("neverFired", 0), QStringList{u"Harbor"_s});

        studio.select({u"Bell"_s});
        studio.trigger("entry.toggle");
        chooseLastState(studio.find<QToolButton>("replayCompareButton")->menu());
        QTRY_COMPARE(studio.column("turnDifferences", 2), QStringList{u"Bell"_s});
        QCOMPARE(studio.column("turnDifferences", 1), QStringList{u"Loses"_s});

        studio.trigger("book.compare");
        chooseLastState(studio.dialog<CompareDialog>()->findChild<OtherBookMenu *>());
        QTRY_COMPARE(studio.column("changedEntries", 0), QStringList{u"Bell"_s});
        studio.dialog<CompareDialog>()->reject();

        studio.trigger("book.statistics");
        QTRY_VERIFY(studio.find("countButton")->isEnabled());
        studio.click("countButton");
        QTRY_VERIFY(studio.find<QLabel>("totals")->text().endsWith(
            u"Turns of real chat: 4. Entries that none of them used: 2."));
    }

    void statisticsAreSortedFromAMenu()
    {
        const Studio studio(lettered(3));
        studio.say(u"key"_s);
        studio.trigger("book.statistics");
        QTRY_COMPARE(studio.column("usage", 0).size(), 3);
        for (const QString &expected : {u"ABC"_s, u"CBA"_s}) {
            emit studio.find("usage")->customContextMenuRequested({});
            auto *menu = studio.find("usage")->findChildren<QMenu *>().last();
            QCOMPARE(menu->actions().size(), 2);
            menu->actions().first()->trigger();
            menu->close();
            QCOMPARE(studio.column("usage", 0).join(QString()), expected);
        }
    }

    void aSavedTestFailsAfterAnEditThatBreaksIt()
    {
        const Studio studio(coast());
        studio.say(u"harbor"_s);
        QTRY_COMPARE(studio.column("reasons", 0).size(), 2);
        studio.trigger("bench.saveTest");
        QTRY_VERIFY(studio.window->findChild<LoreTestDialog *>());
        studio.accept<LoreTestDialog>();
        QTRY_COMPARE(studio.column("loreTests", 0), QStringList{u"harbor"_s});
        QCOMPARE(tabTitle(studio, 5), u"Tests"_s);

        studio.select({u"Harbor"_s});
        studio.typeInto("content", u"It is silent."_s);
        QTRY_COMPARE(tabTitle(studio, 5), u"Tests (1 failing)"_s);

        studio.trigger("bench.tests");
        auto *list = studio.find<QTreeWidget>("loreTests");
        list->setFixedWidth(240);
        const auto heightOf = [list](const QTreeWidgetItem *item) {
            return list->visualItemRect(item).height();
        };
        QTRY_VERIFY(heightOf(list->topLevelItem(0)->child(0)) > 2 * heightOf(list->topLevelItem(0)));
        list->setFocus();
        studio.press(Qt::Key_Delete);
        QTRY_COMPARE(studio.column("loreTests", 0), QStringList());
        QVERIFY(studio.rows().contains(u"Harbor"));
    }

    void theGraphIsCentredOnTheOpenEntry()
    {
        const Studio studio(coast());
        studio.select({u"Harbor"_s});
        studio.trigger("bench.links");
        auto *graph = studio.find<GraphView>("linkGraph");
        QTRY_COMPARE(graph->nodes().size(), 2);
        QCOMPARE(graph->nodes()[1].label, u"bell"_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("linksSummary")->text(), u"12 tokens");
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->areaOf(1).center());
        QCOMPARE(graph->nodes()[0].title, u"Bell"_s);
        QCOMPARE(graph->nodes()[1].side, GraphView::Node::Side::Left);
    }

    void textZoomIsRemembered()
    {
        Studio studio(coast());
        const auto size = [&] { return studio.find("content")->font().pointSizeF(); };
        const double usual = size();
        studio.trigger("zoom.in");
        studio.trigger("zoom.in");
        studio.restart();
        QVERIFY(size() > usual);
        studio.trigger("zoom.reset");
        QCOMPARE(size(), usual);
    }
};

LW_REGISTER_TEST(TestWorkbench);

} // namespace lorewright::test

#include "TestWorkbench.moc"
