#include "ui/BibleStudio.h"
#include "ui/books/BooksPage.h"
#include "ui/editing/TemplatesPane.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/EditableList.h"
#include "ui/widgets/ProseEdit.h"

#include <QApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

namespace lorewright::test {

namespace {

/// Where the key leads, until it comes to a place for the second time.
QWidgetList stopsOf(const Studio &studio, Qt::Key key)
{
    QWidgetList stops;
    while (!stops.contains(QApplication::focusWidget())) {
        stops.append(QApplication::focusWidget());
        studio.press(key);
    }
    return stops;
}

QStringList namesOf(const QWidgetList &widgets)
{
    QStringList names;
    for (const QWidget *widget : widgets)
        names.append(u"%1 %2 %3"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                       widget->objectName(), widget->accessibleName()));
    names.sort();
    return names;
}

void checkTabsGoRound(const Studio &studio)
{
    QWidget *start = QApplication::focusWidget();
    const QWidgetList forward = stopsOf(studio, Qt::Key_Tab);
    QCOMPARE(QApplication::focusWidget(), start);
    QCOMPARE(namesOf(stopsOf(studio, Qt::Key_Backtab)), namesOf(forward));
    // A plain scroll area would not show that it has the focus.
    for (const QWidget *stop : forward)
        QVERIFY2(stop->metaObject() != &QScrollArea::staticMetaObject, qUtf8Printable(stop->objectName()));
}

} // namespace

class TestKeyboard : public QObject
{
    Q_OBJECT

private slots:
    void tabGoesRoundAnEntryWithRows()
    {
        const Studio studio(lettered(2));
        studio.select({u"A"_s});
        studio.click("storyHeader");
        for (const char *list : {"conditions", "conditions", "stages"})
            studio.find<EditableList>(list)->addButton()->click();
        studio.settle();
        checkTabsGoRound(studio);
        studio.find("storyHeader")->setFocus();
        QCOMPARE(namesOf(stopsOf(studio, Qt::Key_Tab).mid(1, 8)).filter(u"Variable"_s).size(), 2);
    }

    void tabGoesRoundAnAspectsFields()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open("/character");
        studio.trigger("aspect.edit");
        BibleStudio::enter(studio.dialog<QDialog>());
        checkTabsGoRound(studio);
    }

    void aNewFieldOfAnAspectTakesWhatIsTyped()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open("/character");
        studio.trigger("aspect.edit");
        auto *dialog = studio.dialog<QDialog>();
        BibleStudio::enter(dialog);
        studio.click("addFieldButton");
        studio.type(u"rank"_s);
        QCOMPARE(dialog->findChildren<QLineEdit *>(u"fieldName"_s).last()->text(), u"rank"_s);
    }

    void aFoundEntryTakesTheFocusFromTheBooks()
    {
        const Studio studio(lettered(2));
        studio.find("bookList")->setFocus();
        const EntrySummary entry = studio.entries().entries().last();
        studio.find<BooksPage>()->showEntry(studio.entries().book(), entry.id);
        QCOMPARE(QApplication::focusWidget(), &studio.list());
    }

    void tabGoesRoundTheBacklog()
    {
        const Studio studio;
        studio.trigger("page.assistant");
        studio.find<QTabWidget>("assistantTabs")->setCurrentIndex(2);
        studio.find<EditableList>("backlog")->addButton()->click();
        studio.trigger("assistant.focus");
        checkTabsGoRound(studio);
    }

    void tabGoesRoundAResourceWithItsBreadcrumbInPlace()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open("/character/ilse_varrow");
        studio.find("resourceName")->setFocus();
        checkTabsGoRound(studio);
        const QWidgetList before = stopsOf(studio, Qt::Key_Backtab).mid(0, 4);
        QVERIFY(std::ranges::any_of(
            before, [](const QWidget *stop) { return stop->property("text") == u"Character ›"_s; }));
    }

    void tabIntoAScrolledPaneShowsWhereItLands()
    {
        const Studio studio(lettered(1));
        studio.trigger("book.chat");
        studio.window->resize(1280, 500);
        for (const char *header : {"chatStoryHeader", "authorsNoteHeader", "systemPromptHeader"})
            studio.click(header);
        QScrollBar *bar = studio.find<QScrollArea>("conversationScroller")->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 100);
        studio.trigger("chat.focus");
        bar->setValue(bar->maximum());
        studio.find("conversationTitle")->setFocus(Qt::TabFocusReason);
        QVERIFY(!studio.find("conversationTitle")->visibleRegion().isEmpty());
    }

    void aFixFollowsTheReasonsAndLeavesTheFocusThere()
    {
        const Studio studio(lettered(1));
        studio.library.edit(studio.entries().entries().first().id, EntryPatch().set(&Entry::disabled, true));
        studio.select({u"A"_s});
        studio.say(u"key"_s);
        QTRY_VERIFY(studio.find("whyNot")->findChild<QToolButton *>());
        studio.find("reasons")->setFocus();
        studio.press(Qt::Key_Tab);
        QVERIFY(studio.find("whyNot")->isAncestorOf(QApplication::focusWidget()));
        studio.press(Qt::Key_Space);
        QTRY_VERIFY(studio.find("whyNot")->isHidden());
        QCOMPARE(QApplication::focusWidget(), studio.find("reasons"));
    }

    void aCommandThatShowsAViewFocusesIt()
    {
        const Studio studio(lettered(1));
        studio.say(u"key"_s);
        studio.trigger("bench.replay");
        QTRY_COMPARE(QApplication::focusWidget(), studio.find("timeline"));
        studio.trigger("book.templates");
        QVERIFY(studio.find<TemplatesPane>()->isAncestorOf(QApplication::focusWidget()));
    }

    void escapeAsksBeforeItThrowsTypedTextAway_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("a book") << QByteArray("book.settings");
        QTest::newRow("the scan") << QByteArray("bench.settings");
        QTest::newRow("a relation") << QByteArray("resource.relate");
        QTest::newRow("a template") << QByteArray("resource.publish");
    }

    void escapeAsksBeforeItThrowsTypedTextAway()
    {
        QFETCH(const QByteArray, command);
        BibleStudio studio(lettered(1));
        if (command.startsWith("resource")) {
            studio.importSaltmere();
            studio.open("/character/ilse_varrow");
        }
        studio.prompts.agrees = false;
        studio.trigger(command.constData());
        QTest::keyClick(studio.dialog<QDialog>(), Qt::Key_Escape);
        QCOMPARE(studio.prompts.questions.size(), 0);
        studio.reactivate();

        studio.trigger(command.constData());
        auto *dialog = studio.dialog<QDialog>();
        QTest::keyClicks(dialog->findChild<ProseEdit *>(), u"Mine."_s);
        QTest::keyClick(dialog, Qt::Key_Escape);
        QCOMPARE(studio.prompts.questions.size(), 1);
        QVERIFY(dialog->isVisible());
        studio.prompts.agrees = true;
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!dialog->isVisible());
    }

    void aQuestionWhoseDialogGoesIsAnsweredWithNo()
    {
        const TemporaryFolder folder;
        QSettings preferences(folder.path(u"preferences.ini"_s), QSettings::IniFormat);
        DialogPrompts prompts(preferences);
        const QPointer dialog = new QDialog;
        QTimer::singleShot(0, dialog, &QObject::deleteLater);
        rejectUnlessKept(*dialog, prompts, true);
        QVERIFY(!dialog);
    }

    void aRefusedIdCanBeCorrected()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open("/character/ilse_varrow");
        studio.trigger("resource.changeId");
        auto *question = studio.dialog<QInputDialog>();
        question->setTextValue(u"odo_brack"_s);
        question->accept();
        QVERIFY(question->isVisible());
        LW_VERIFY_CONTAINS(question->labelText(), u"already a resource /character/odo_brack");
        question->setTextValue(u"ilse"_s);
        question->accept();
        QCOMPARE(studio.at("/character/ilse").displayName(), u"Ilse Varrow"_s);
    }
};

LW_REGISTER_TEST(TestKeyboard);

} // namespace lorewright::test

#include "TestKeyboard.moc"
