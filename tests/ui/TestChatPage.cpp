#include "core/Files.h"
#include "core/Literals.h"
#include "support/Meanings.h"
#include "support/Models.h"
#include "ui/Studio.h"
#include "ui/chat/MessageView.h"
#include "ui/chat/ModelDialog.h"
#include "ui/chat/RequestDialog.h"
#include "ui/story/BenchStoryDialog.h"
#include "ui/widgets/EditableList.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/FoldHeader.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/widgets/RowsView.h"
#include "ui/workbench/StatisticsDialog.h"

#include <QAbstractButton>
#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextBlock>
#include <QToolButton>

namespace lorewright::test {

namespace {

using Fault = LoopbackServer::Reply::Fault;

struct ChatStudio : Studio {
    ChatStudio()
        : Studio({makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls."_s),
                  makeEntry(u"Kraken"_s, {u"kraken"_s}, u"It sleeps."_s)})
    {}

    void start() const
    {
        trigger("book.chat");
        trigger("model.settings");
        find<QLineEdit>("modelAddress")->setText(server.address());
        accept<ModelDialog>();
        trigger("chat.focus");
    }

    bool isWriting() const { return find<QAction>("chat.stop")->isEnabled(); }

    void send(const QString &text) const
    {
        type(text);
        press(Qt::Key_Return);
        QTRY_VERIFY(!isWriting());
    }

    QList<MessageView *> views() const
    {
        QList<MessageView *> all = window->findChildren<MessageView *>();
        all.removeIf([](const MessageView *view) { return view->isHidden(); });
        std::ranges::sort(all, {},
                          [](MessageView *view) { return view->parentWidget()->layout()->indexOf(view); });
        return all;
    }

    QStringList messages() const
    {
        QStringList texts;
        for (const MessageView *view : views())
            texts.append(view->findChild<ProseEdit *>(u"messageText"_s)->text());
        return texts;
    }

    void clickOn(int message, const char *button) const
    {
        views().at(message)->findChild<QAbstractButton *>(QLatin1StringView(button))->click();
    }
    QString sentSystem() const { return messagesOf(chatRequestsTo(server).last()).first(); }

    void addTo(const char *list, const QStringList &texts) const
    {
        find<EditableList>(list)->addButton()->click();
        for (const QString &text : texts) {
            type(text);
            press(Qt::Key_Tab);
        }
    }

    LoopbackServer server{inTurn({saying(u"Aye."_s), saying(u"<b>Nay.</b>"_s)})};
};

} // namespace

class TestChatPage : public QObject
{
    Q_OBJECT

private slots:
    void withoutAModelItSaysHowAndStillPreviews()
    {
        ChatStudio studio;
        studio.trigger("book.chat");
        QVERIFY(studio.find("noModelText")->isVisible());
        studio.send(u"A bell"_s);
        QVERIFY(studio.messages().isEmpty());
        studio.trigger("chat.preview");
        QTRY_VERIFY(studio.window->findChild<RequestDialog *>());
        QCOMPARE(studio.column("requestLore", 0), QStringList{u"Bell"_s});
        studio.click("toBenchButton");
        QTRY_VERIFY(studio.prompt().contains(u"It tolls."));
        studio.restart();
        studio.trigger("page.chat");
        QCOMPARE(studio.find<ProseEdit>("composer")->text(), u"A bell"_s);
    }

    void theSettingsListAndTest()
    {
        ChatStudio studio;
        studio.server.setHandler([](const LoopbackServer::Request &request) {
            if (!request.head.contains("Bearer s3cret"))
                return LoopbackServer::Reply{401};
            return request.body.isEmpty()
                       ? LoopbackServer::Reply{200, transcript(request.path == u"/props" ? u"props.json"_s
                                                                                         : u"models.json"_s)}
                       : saying(uR"({"greeting":"Ho"})"_s);
        });
        studio.trigger("model.settings");
        studio.find<QComboBox>("preset")->setCurrentText(u"llama.cpp"_s);
        QCOMPARE(studio.find<QLineEdit>("modelAddress")->text(), u"http://127.0.0.1:8080/v1"_s);
        studio.find<QLineEdit>("modelAddress")->setText(studio.server.address());
        const QLabel *status = studio.find<QLabel>("modelStatus");
        studio.click("testModelButton");
        QTRY_VERIFY(status->text().contains(u"It needs a key"));
        QTest::keyClicks(studio.find("modelKey"), u"s3cret"_s);
        studio.click("listModelsButton");
        QTRY_COMPARE(studio.find<QComboBox>("modelName")->currentText(), u"toy"_s);
        studio.click("testModelButton");
        QTRY_VERIFY(status->text().contains(u"024 tokens")
                    && status->text().contains(u"It can answer in JSON"));
        studio.prompts.file = dataPath(u"tokenizers/digits.json"_s);
        studio.find<QAbstractButton>("chooseTokenizerButton")->click();
        QTRY_VERIFY(studio.find<QLabel>("tokenizerState")->text().contains(u"exactly"));
        studio.accept<ModelDialog>();
        QTRY_VERIFY(studio.find<QLabel>("budgetText")->text().contains(u"(exact)"));
        studio.trigger("book.chat");
        studio.send(u"Hello"_s);
        QCOMPARE(studio.messages().size(), 2);
    }

    void eachServerKeepsItsOwnAddressAndModel()
    {
        const Studio studio;
        const auto shownFor = [&](const QString &id) {
            auto *presets = studio.find<QComboBox>("preset");
            presets->setCurrentIndex(presets->findData(id));
            return QStringList{studio.find<QLineEdit>("modelAddress")->text(),
                               studio.find<QComboBox>("modelName")->currentText()};
        };
        const QString own = ServerPreset::custom().id;
        const QString deepSeek = u"deepseek"_s;
        const QStringList usual = {ServerPreset::find(deepSeek).value_or(ServerPreset()).baseUrl, {}};
        const QString address = u"http://models.invalid/v1"_s;
        studio.trigger("model.settings");
        QCOMPARE(shownFor(deepSeek), usual);
        QCOMPARE(shownFor(own), (QStringList{{}, {}}));
        studio.find<ModelDialog>()->reject();
        QTRY_VERIFY(!studio.window->findChild<ModelDialog *>());

        studio.trigger("model.settings");
        studio.find<QLineEdit>("modelAddress")->setText(address);
        studio.find<QComboBox>("modelName")->setEditText(u"toy"_s);
        studio.accept<ModelDialog>();
        QTRY_VERIFY(!studio.window->findChild<ModelDialog *>());
        studio.trigger("model.settings");
        QCOMPARE(shownFor(deepSeek), usual);
        QCOMPARE(shownFor(own), (QStringList{address, u"toy"_s}));
    }

    void anAuthorChatsRegeneratesEditsAndUndoes()
    {
        ChatStudio studio;
        studio.start();
        studio.send(u"A bell"_s);
        LW_VERIFY_CONTAINS(studio.sentSystem(), u"It tolls.");
        studio.clickOn(1, "regenerateLink");
        QTRY_VERIFY(!studio.isWriting());
        QCOMPARE(studio.messages(), (QStringList{u"A bell"_s, u"<b>Nay.</b>"_s}));
        studio.clickOn(1, "inspectLink");
        studio.click("copyRequestButton");
        QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(), studio.server.requests().last().body);
        studio.dialog<RequestDialog>()->close();
        studio.reactivate();

        studio.clickOn(1, "previousReply");
        studio.clickOn(1, "editLink");
        studio.type(u" So."_s);
        studio.press(Qt::CTRL | Qt::Key_Return);
        emit studio.views()[0]->commanded(MessageView::Command::Delete);
        QCOMPARE(studio.messages(), QStringList{u"Aye. So."_s});
        studio.trigger("edit.undo");
        studio.trigger("edit.undo");
        QCOMPARE(studio.messages(), (QStringList{u"A bell"_s, u"Aye."_s}));

        studio.trigger("chat.lore");
        studio.trigger("chat.focus");
        studio.send(u"A bell"_s);
        QVERIFY(!studio.sentSystem().contains(u"It tolls."));

        studio.prompts.file = studio.library.folder.path(u"log.jsonl"_s);
        studio.trigger("chat.export");
        studio.settle();
        studio.trigger("chat.delete");
        QVERIFY(studio.messages().isEmpty());
        studio.trigger("chat.import");
        QTRY_COMPARE(studio.messages().size(), 4);

        studio.trigger("page.books");
        studio.trigger("book.statistics");
        QTRY_COMPARE(studio.column("usage", 2).join(u' ').count(u'2'), 1);
    }

    void theWindowStaysLiveWhileAReplyHangs()
    {
        ChatStudio studio;
        studio.start();
        studio.server.setHandler(
            inTurn({failingAfter(u"Half a"_s, Fault::Stalls), {401, "{}"}, saying(u"Whole."_s)}));
        studio.type(u"Hello"_s);
        studio.press(Qt::Key_Return);
        QTRY_COMPARE(studio.messages(), (QStringList{u"Hello"_s, u"Half a"_s}));
        studio.type(u"Next"_s);
        studio.press(Qt::Key_Return);
        studio.trigger("page.books");
        studio.say(u"A kraken"_s);
        QTRY_VERIFY(studio.prompt().contains(u"It sleeps."));
        studio.trigger("page.chat");
        QVERIFY(studio.isWriting());
        studio.find("stopButton")->setFocus();
        studio.press(Qt::Key_Escape);
        QTRY_VERIFY(!studio.isWriting());
        QVERIFY(studio.find("composer")->hasFocus());
        QCOMPARE(studio.views().last()->line().problem, u"Stopped."_s);

        studio.send(u" one"_s);
        QCOMPARE(studio.messages(), (QStringList{u"Hello"_s, u"Half a"_s, u"Next one"_s}));
        LW_VERIFY_CONTAINS(studio.find<QLabel>("chatProblemText")->text(), u"It needs a key");
        QVERIFY(studio.find<QAction>("chat.regenerate")->isEnabled());
        studio.click("retryLink");
        QTRY_COMPARE(studio.messages().last(), u"Whole."_s);
        QVERIFY(!studio.find("chatProblem")->isVisible());

        QTRY_VERIFY(!studio.isWriting());
        studio.press(Qt::Key_Up);
        QVERIFY(!studio.find("composer")->hasFocus());
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.find("composer")->hasFocus());
    }

    void filteringConversationsKeepsTheOpenOne()
    {
        const ChatStudio studio;
        studio.start();
        studio.send(u"Harbour"_s);
        studio.trigger("chat.rename");
        studio.type(u"Harbour\t"_s);
        studio.trigger("chat.new");
        studio.trigger("chat.focus");
        studio.send(u"Lighthouse"_s);
        studio.typeInto("conversationFilter", u"Harb\t"_s);
        const auto *list = studio.find<RowsView>("conversations");
        QVERIFY(list->hasFocus());
        QCOMPARE(list->model()->rowCount(), 1);
        QCOMPARE(studio.messages().first(), u"Lighthouse"_s);
        studio.find<QLineEdit>("conversationFilter")->clear();
        QCOMPARE(list->selectedRows(), QList{0});
        studio.press(Qt::Key_Down);
        QCOMPARE(studio.messages().first(), u"Harbour"_s);
    }

    void aGameMastersCallsShow()
    {
        ChatStudio studio;
        studio.start();
        studio.server.setHandler(
            inTurn({calling("lookup_condition", R"({"condition":"prone"})"), saying(u"You fall."_s)}));
        studio.find<QAbstractButton>("gameMaster")->click();
        studio.send(u"I trip."_s);
        QCOMPARE(studio.views().last()->findChild<FoldHeader *>()->text(), u"Called lookup_condition"_s);
        QCOMPARE(studio.messages().last(), u"You fall."_s);
    }

    void theStoryIsWrittenTriedAndPlayed()
    {
        ChatStudio studio;
        studio.select({u"Bell"_s});
        studio.find<QAbstractButton>("storyHeader")->click();
        studio.addTo("conditions", {u"door"_s, {}, u"open"_s});
        studio.addTo("stages", {u"War"_s, u"It is silent."_s});
        studio.typeInto("timeFrom", u"1,5"_s);
        studio.settle();
        QCOMPARE(studio.stored().conditions.value(),
                 (QList<Condition>{{u"door"_s, Condition::Comparison::Is, u"open"_s}}));
        QCOMPARE(studio.stored().timeRange.value(), Range{1.5});

        studio.say(u"A bell"_s);
        QTRY_VERIFY(studio.column("reasons", 1).value(0).contains(u"door"));
        studio.click("storyButton");
        auto *dialog = studio.dialog<BenchStoryDialog>();
        dialog->findChild<QComboBox *>()->setEditText(u"War"_s);
        QTest::keyClicks(dialog->findChild<QWidget *>(u"storyTime"_s), u"2"_s);
        auto *variables = dialog->findChild<EditableList *>();
        variables->addButton()->click();
        variables->findChildren<QLineEdit *>()[0]->setText(u"Door"_s);
        variables->findChildren<QLineEdit *>()[1]->setText(u"OPEN"_s);
        QTRY_VERIFY(studio.prompt().contains(u"It is silent."));
        const QModelIndex reason = studio.find<QAbstractItemView>("reasons")->model()->index(0, 1);
        QVERIFY(reason.data(FlatDelegate::ShortTextRole).toString().startsWith(u"Stage “War”: Key “bell”"));
        dialog->close();
        studio.reactivate();

        studio.start();
        studio.send(u"A bell"_s);
        LW_VERIFY_CONTAINS(studio.sentSystem(), u"It is silent.");
        studio.find("chatStory")->findChild<QComboBox *>()->setEditText(u"Peace"_s);
        studio.send(u"A bell"_s);
        LW_VERIFY_CONTAINS(studio.sentSystem(), u"It tolls.");
    }

    void aDistanceSaysThatItNeedsSecondaryKeys()
    {
        const ChatStudio studio;
        studio.select({u"Bell"_s});
        studio.find<QAbstractButton>("storyHeader")->click();
        QVERIFY(studio.find("proximityNote")->isHidden());
        studio.find<QSpinBox>("proximity")->setValue(3);
        QTRY_VERIFY(!studio.find("proximityNote")->isHidden());
        studio.settle();
        studio.library.edit(studio.stored().id,
                            EntryPatch().set(&Entry::secondaryKeys, QStringList{u"fog"_s}));
        QTRY_VERIFY(studio.find("proximityNote")->isHidden());
    }

    void aMessageHasItsMarksOnlyWhileItIsEdited()
    {
        ChatStudio studio;
        studio.start();
        studio.send(u"***iii***"_s);
        const auto width = [text = studio.views().first()->findChild<ProseEdit *>(u"messageText"_s)] {
            text->document()->documentLayout()->documentSize();
            return text->document()->firstBlock().layout()->lineAt(0).naturalTextWidth();
        };
        const double read = width();
        studio.clickOn(0, "editLink");
        QVERIFY(width() > 2 * read);
    }

    void theBenchMeasuresMeaning()
    {
        ChatStudio studio;
        const LoopbackServer embedder(WordEmbedder::served());
        studio.select({u"Kraken"_s});
        studio.click("byMeaning");
        studio.say(u"It sleeps"_s);
        QTRY_VERIFY(studio.find<QLabel>("likenessNote")->text().contains(u"not set up"));
        studio.settle();
        studio.preferences.setValue("embedder/kind", u"server"_s);
        studio.preferences.setValue("embedder/baseUrl", embedder.address());
        studio.restart();
        QTRY_VERIFY(studio.column("reasons", 1).value(0).contains(u"Close in meaning"));
    }
};

LW_REGISTER_TEST(TestChatPage);

} // namespace lorewright::test

#include "TestChatPage.moc"
