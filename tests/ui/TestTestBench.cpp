#include "ui/Studio.h"
#include "ui/books/BudgetBar.h"
#include "ui/books/ChatEditor.h"
#include "ui/books/ScanSettingsDialog.h"
#include "ui/widgets/ProseEdit.h"

#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>

namespace lorewright::test {
namespace {

QStringList marked(const Studio &studio)
{
    QStringList texts;
    for (const ProseEdit *message : studio.window->findChildren<ProseEdit *>(u"message"_s)) {
        for (const QTextEdit::ExtraSelection &mark : message->extraSelections())
            texts.append(mark.cursor.selectedText());
    }
    return texts;
}

} // namespace

class TestTestBench : public QObject
{
    Q_OBJECT

private slots:
    void showsMarksReasonsBudgetAndPrompt()
    {
        const Studio studio({makeEntry(u"Harbor"_s, {u"harbor"_s}, u"It has a <b>bell</b>."_s, 1),
                             makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings."_s, 2)});
        QVERIFY(studio.find("nothingActivated")->isVisible());
        studio.say(u"To the Harbor"_s);
        QTRY_COMPARE(studio.column("reasons", 1),
                     (QStringList{u"Key “harbor” in the newest message"_s, u"Key “bell” in Harbor"_s}));
        QCOMPARE(marked(studio), QStringList{u"Harbor"_s});
        QCOMPARE(studio.find<BudgetBar>()->segments().size(), 2);
        QCOMPARE(studio.find<QLabel>("budgetText")->text(), u"10 of 2,048 tokens (estimate)"_s);

        auto *reasons = studio.find<QAbstractItemView>("reasons");
        QTest::mouseClick(reasons->viewport(), Qt::LeftButton, {},
                          reasons->visualRect(reasons->model()->index(1, 1)).center());
        QCOMPARE(studio.stored().title, u"Bell"_s);

        studio.find<QTabWidget>("tabs")->setCurrentIndex(1);
        QCOMPARE(studio.find<QPlainTextEdit>("prompt")->toPlainText(),
                 u"Before character\nIt has a <b>bell</b>.\nIt rings."_s);
        QCOMPARE(studio.prompt(), u"It has a <b>bell</b>.\nIt rings."_s);
    }

    void explainsABudgetThatIsExceeded()
    {
        Entry saga = makeEntry(u"Saga"_s, {u"saga"_s}, QString(8000, u'a'));
        saga.ignoreBudget = true;
        const Studio studio({saga});
        QVERIFY(!studio.find("overBudget")->isVisible());
        studio.say(u"saga"_s);
        QTRY_VERIFY(studio.find("overBudget")->isVisible());
    }

    void followsAKeyAsItIsTyped()
    {
        const Studio studio(lettered(2));
        studio.say(u"a lantern"_s);
        studio.select({u"B"_s});
        studio.typeInto("keys", u"lantern"_s);
        QTRY_COMPARE(studio.prompt(), u"B"_s);
        studio.select({u"A"_s});
        studio.typeInto("keys", u"lantern"_s);
        QTRY_COMPARE(studio.prompt(), u"A\nB"_s);
    }

    void aChatOfSeveralMessagesObeysTheSettingsAndIsRemembered()
    {
        Studio studio(lettered(1));
        studio.say(u"key"_s);
        for (const QString &message : {u"second"_s, u"third"_s}) {
            studio.press(Qt::CTRL | Qt::Key_Return);
            studio.type(message);
        }
        QTRY_COMPARE(studio.column("reasons", 0), QStringList());

        studio.trigger("bench.settings");
        auto *dialog = studio.find<ScanSettingsDialog>();
        dialog->findChild<QSpinBox *>(u"scanDepth"_s)->setValue(3);
        dialog->accept();
        QTRY_COMPARE(studio.column("reasons", 1), QStringList{u"Key “key” 2 messages back"_s});

        studio.restart();
        QTRY_COMPARE(marked(studio), QStringList{u"key"_s});
        studio.click("removeMessage");
        QTRY_COMPARE(studio.column("reasons", 0), QStringList());
        studio.choose(u"Put it back"_s);
        QTRY_COMPARE(marked(studio), QStringList{u"key"_s});
    }

    void earlierMessagesJoinThoseShownAndEachBoxKeepsItsMessage()
    {
        const Studio studio(lettered(1));
        auto *editor = studio.find<ChatEditor>();
        QList<Message> chat;
        QStringList texts;
        while (chat.size() < 14)
            chat.append({.text = texts.emplace_back(QString::number(chat.size()))});
        editor->setChat(chat);
        editor->focusNewest();
        studio.type(u"!"_s);
        editor->findChild<QToolButton *>(u"earlierMessages"_s)->click();
        studio.type(u"a"_s);
        studio.press(Qt::CTRL | Qt::Key_Return);
        studio.type(u"new"_s);
        // Past its Remove and Add, and the next one's speaker and text.
        for (int times = 0; times < 5; ++times)
            studio.press(Qt::Key_Tab);
        studio.press(Qt::Key_Space);
        studio.type(u"b"_s);

        QStringList edited;
        std::ranges::transform(editor->chat(), std::back_inserter(edited), &Message::text);
        QCOMPARE(edited, (QStringList{u"0a"_s, u"new"_s, u"2b"_s} + texts.sliced(3, 10) << u"13!"_s));
    }

    void theProfileChangesTheScanAndWhichEndIsCut()
    {
        const Studio studio(lettered(2));
        studio.say(u"key"_s);
        QTRY_COMPARE(studio.prompt(), u"A\nB"_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("cutHint")->text(), u"the top is cut first");
        studio.trigger("profile.classic");
        QTRY_COMPARE(studio.prompt(), u"A\n\nB"_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("cutHint")->text(), u"the bottom is cut first");
    }

    void severalBooksAreScannedTogether()
    {
        const Studio studio(lettered(1));
        studio.library.addBook(u"Inland"_s, {makeEntry(u"X"_s, {u"key"_s}, u"X"_s)});
        studio.library.addBook(u"Unrelated"_s, {makeEntry(u"Y"_s, {u"key"_s}, u"Y"_s)});
        QTRY_COMPARE(studio.column("bookList", 0).size(), 3);
        studio.say(u"key"_s);
        QMenu *menu = studio.find<QToolButton>("scannedBooksButton")->menu();
        emit menu->aboutToShow();
        menu->actions().at(1)->trigger();
        QTRY_COMPARE(studio.prompt(), u"A\nX"_s);

        studio.openBook(u"Unrelated"_s);
        QTRY_COMPARE(studio.prompt(), u"Y"_s);
        studio.openBook(u"Inland"_s);
        QTRY_COMPARE(studio.prompt(), u"A\nX"_s);
        studio.trigger("book.toggle");
        QTRY_COMPARE(studio.prompt(), u"A"_s);
    }
};

LW_REGISTER_TEST(TestTestBench);

} // namespace lorewright::test

#include "TestTestBench.moc"
