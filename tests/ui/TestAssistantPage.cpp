#include "agent/mcp/McpServer.h"
#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/Proposing.h"
#include "services/review/Trial.h"
#include "support/Agents.h"
#include "support/Models.h"
#include "ui/Studio.h"
#include "ui/assistant/ProposalDialog.h"
#include "ui/assistant/ReviewPane.h"
#include "ui/chat/ModelDialog.h"
#include "ui/widgets/EditableList.h"
#include "ui/widgets/ProseEdit.h"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextEdit>
#include <QToolButton>

namespace lorewright::test {

namespace {

struct AssistantStudio : Studio {
    AssistantStudio()
        : Studio({makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls."_s),
                  makeEntry(u"Kraken"_s, {u"kraken"_s}, u"It sleeps."_s)})
    {}

    void setUp(bool isThorough = false) const
    {
        trigger("model.settings");
        find<QLineEdit>("modelAddress")->setText(model.address());
        find<QCheckBox>("thorough")->setChecked(isThorough);
        accept<ModelDialog>();
    }

    void request(const QString &text) const
    {
        trigger("page.assistant");
        trigger("assistant.focus");
        type(text + u'\n');
    }

    void acceptInDialog() const
    {
        QTRY_COMPARE(window->findChildren<ReviewPane *>().size(), 2);
        for (const ReviewPane *pane : window->findChildren<ReviewPane *>()) {
            if (pane->isVisible())
                pane->findChild<QAbstractButton *>(u"acceptAllProposals"_s)->click();
        }
        reactivate();
    }

    QString talk() const { return find<QTextEdit>("assistantTalk")->toPlainText(); }
    QString content() const { return library.everything().first().entries.first().content.value(); }

    ScriptedModel model;
};

} // namespace

class TestAssistantPage : public QObject
{
    Q_OBJECT

private slots:
    void anUnsentRequestOutlastsARestart()
    {
        AssistantStudio studio;
        studio.trigger("page.assistant");
        studio.type(u"Add a ferry"_s);
        studio.restart();
        QCOMPARE(studio.find<ProseEdit>("assistantRequest")->text(), u"Add a ferry"_s);

        studio.setUp();
        studio.model.on(u"discovery"_s, {expanding(u"entry_write"_s)});
        studio.model.on(u"decision"_s, {finalizing(u"It needs none."_s)});
        studio.request({});
        QTRY_VERIFY(studio.talk().contains(u"It needs none."));
        studio.restart();
        QCOMPARE(studio.find<ProseEdit>("assistantRequest")->text(), QString());
    }

    void aRequestEndsInTheReview()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.trigger("assist.open");
        studio.model.on(u"discovery"_s, {expanding(u"entry_write"_s)});
        studio.model.on(u"decision"_s, {executing(u"entry_write"_s, u"{'uid': 0, 'content': 'It cracks.'}"_s),
                                        finalizing(u"<b>Cracked.</b>"_s)});
        studio.request(u"Crack it"_s);
        QTRY_VERIFY(studio.talk().contains(u"<b>Cracked.</b>"));
        LW_VERIFY_CONTAINS(studio.find<QLabel>("assistantProgress")->text(), u"6 call");
        QTRY_COMPARE(studio.column("proposals", 0), QStringList{u"Change the entry “Bell”: Content"_s});
        QCOMPARE(studio.content(), u"It tolls."_s);

        studio.restart();
        studio.trigger("find.proposals");
        LW_VERIFY_CONTAINS(studio.talk(), u"Crack it");
        QTRY_VERIFY(studio.find<QTextEdit>("proposalDifferences")->toPlainText().contains(u"cracks"));
        studio.click("editProposal");
        studio.dialog<ProposalDialog>()->findChildren<ProseEdit *>().last()->setText(u"It is mute."_s);
        studio.accept<ProposalDialog>();
        QTRY_VERIFY(studio.find<QTextEdit>("proposalDifferences")->toPlainText().contains(u"mute"));
        studio.click("acceptProposal");
        QTRY_COMPARE(studio.content(), u"It is mute."_s);
        studio.settle();
        studio.trigger("edit.undo");
        QTRY_COMPARE(studio.content(), u"It tolls."_s);
        QTRY_COMPARE(studio.column("proposals", 0).size(), 1);

        studio.find<QTabWidget>("assistantTabs")->setCurrentIndex(3);
        QCOMPARE(studio.column("modelCalls", 0).size(), 6);
    }

    void stopActsWhileTheServerStalls()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.model.on(u"discovery"_s, failingAfter(u"{"_s, LoopbackServer::Reply::Fault::Stalls));
        studio.request(u"Think"_s);
        QTRY_COMPARE(studio.model.calls(), u"discovery"_s);
        studio.click("assistantStop");
        QTRY_VERIFY(studio.talk().contains(u"stopped"));
        QTRY_VERIFY(studio.find<QAction>("assistant.next")->isEnabled());
    }

    void longDraftsAreShownWholeAndAFailedRequestComesBack()
    {
        AssistantStudio studio;
        studio.setUp();
        AgentSettings{.drafts = 2}.save(studio.preferences);
        const QString draft = u"The gulls cry. "_s.repeated(90) + u"The end."_s;
        studio.model.on(u"discovery"_s, {expanding(u"resource_write"_s)});
        studio.model.on(
            u"decision"_s,
            {executing(
                u"resource_write"_s,
                u"{'operation_specification': 'x', 'content_generation_tasks': [{'description': 'y'}]}"_s)});
        studio.model.on(u"text"_s, {draft});
        studio.model.on(u"operations"_s, LoopbackServer::Reply{401});
        studio.request(u"Write"_s);
        QTRY_COMPARE(studio.talk().count(draft), 2);
        QCOMPARE(studio.find<QAbstractButton>("proposalsWaiting")->text(), u"The assistant has a question"_s);
        studio.clickLink(u"Use draft 2"_s);
        QTRY_COMPARE(studio.find<ProseEdit>("assistantRequest")->text(), u"Write"_s);
    }

    void theWindowClosesWhileAQuestionWaits()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.model.on(u"decision"_s, {executing(u"book_list"_s, u"{}"_s)});
        studio.model.on(u"review"_s, {u"{'verdict': 'refine'}"_s});
        studio.request(u"List"_s);
        QTRY_VERIFY(studio.find("assistantQuestion")->isVisible());
        LW_VERIFY_CONTAINS(studio.find<QLabel>("assistantQuestionText")->text(),
                           u"The step: listing the books");
        studio.restart();
        studio.trigger("page.assistant");
        LW_VERIFY_CONTAINS(studio.talk(), u"stopped");
    }

    void beliefsAndTheThoroughSettingReachTheModel()
    {
        AssistantStudio studio;
        studio.trigger("page.assistant");
        QVERIFY(studio.find("assistantNoModel")->isVisible());
        studio.setUp(true);
        studio.find<QTabWidget>("assistantTabs")->setCurrentIndex(2);
        studio.typeInto("beliefs", u"No magic."_s);
        studio.find<EditableList>("backlog")->addButton()->click();
        studio.type(u"Name the ship."_s);
        studio.request(u"Hello"_s);
        QTRY_VERIFY(studio.talk().contains(u"Done."));
        LW_VERIFY_CONTAINS(studio.model.prompts(u"goal"_s).value(0), u"No magic.");
        QCOMPARE(must(projectNotesOf(*studio.library.library)).backlog.value(0).description,
                 u"Name the ship."_s);
    }

    void aClientsWriteAppearsAndShowsItsConflict()
    {
        const AssistantStudio studio;
        studio.trigger("assist.open");
        studio.settle();
        LibrarySearch search;
        McpServer(*studio.library.library, search)
            .answer(
                quoted(
                    u"{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': 'entry_write', 'arguments': {'uid': 0, 'content': 'Theirs.'}}}"_s)
                    .toUtf8());
        QTRY_VERIFY(studio.find("proposalsWaiting")->isVisible());
        studio.library.edit(studio.library.everything().first().entries.first().id,
                            EntryPatch().set(&Entry::content, u"Mine."_s));
        studio.choose(u"Review"_s);
        QTRY_COMPARE(studio.find<QAbstractButton>("acceptProposal")->text(), u"Accept anyway"_s);
        QTRY_COMPARE(studio.find<QAbstractButton>("acceptAllProposals")->text(),
                     u"Accept all (1 with warnings)"_s);
        studio.click("rejectProposal");
        QTRY_VERIFY(!studio.find("proposalsWaiting")->isVisible());
        QCOMPARE(studio.content(), u"Mine."_s);
    }

    void inAnEmptyLibraryAChosenGoalIsAskedForAndSaysWhereItCameFrom()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.trigger("page.assistant");
        studio.prompts.agrees = false;
        studio.trigger("assistant.next");
        LW_VERIFY_CONTAINS(studio.prompts.questions.value(0), u"invent a story");
        QVERIFY(!studio.find<QAction>("assistant.stop")->isEnabled());
        studio.prompts.agrees = true;
        studio.trigger("assistant.next");
        QTRY_VERIFY(studio.talk().contains(u"because the bible is empty"));
    }

    void theSettingsSayWhenTheContextCutsAReply()
    {
        const AssistantStudio studio;
        studio.trigger("model.settings");
        studio.find<QSpinBox>("contextSize")->setValue(1000);
        studio.find<QSpinBox>("replyTokens")->setValue(501);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("replyNote")->text(), u"only 500");
        studio.find<QSpinBox>("replyTokens")->setValue(500);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("replyNote")->text(), u"at most half");
    }

    void afterAcceptingTheNextProposalIsSelected()
    {
        const AssistantStudio studio;
        LibrarySearch search;
        Proposing proposing(*studio.library.library, u"Any"_s);
        const ToolRegistry tools = allTools({proposing, search});
        const auto call = [&](const QString &tool, const QString &arguments) {
            must(tools.call(tool, quoted(arguments).toUtf8()));
        };
        call(u"aspect_create"_s, u"{'name': 'ship', 'description': 'x'}"_s);
        call(u"resource_write"_s, creating(u"/ship/gull"_s, u"Gull"_s));
        call(u"aspect_create"_s, u"{'name': 'song', 'description': 'x'}"_s);
        call(u"aspect_create"_s, u"{'name': 'tide', 'description': 'x'}"_s);
        studio.trigger("find.proposals");
        QTRY_COMPARE(studio.column("proposals", 0).value(1), u"Add “Gull”"_s);
        studio.clickRow("proposals", 1);
        QTRY_VERIFY(studio.find<QLabel>("proposalHeading")->text().contains(u"builds on"));
        studio.click("acceptProposal");
        QTRY_COMPARE(studio.column("proposals", 0).size(), 2);
        QCOMPARE(studio.find<QAbstractItemView>("proposals")->currentIndex().data(),
                 u"Add the aspect “Song”"_s);
    }

    void keysAreSuggestedWithoutAModel()
    {
        const AssistantStudio studio;
        studio.select({u"Kraken"_s});
        studio.trigger("assist.keys");
        LW_VERIFY_CONTAINS(studio.notices(), u"needs a model");
        studio.trigger("assist.plainKeys");
        studio.acceptInDialog();
        QTRY_VERIFY(studio.stored().keys.value().contains(u"krakens"));
    }

    void aBannerGoesWhenWhatItAsksForIsDone()
    {
        const AssistantStudio studio;
        studio.select({u"Kraken"_s});
        studio.trigger("assist.keys");
        LW_VERIFY_CONTAINS(studio.notices(), u"needs a model");
        studio.setUp();
        QVERIFY(!studio.notices().contains(u"needs a model"));
        studio.trigger("assist.keys");
        LW_VERIFY_CONTAINS(studio.notices(), u"not open to models");
        studio.trigger("assist.open");
        QTRY_VERIFY(!studio.notices().contains(u"not open to models"));
    }

    void theReviewRepeatsTheNotesThatItCovers()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.model.on(u"keys"_s, {u"{'keys': ['Old One']}"_s});
        studio.library.edit(studio.entries().entries().first().id, EntryPatch().set(&Entry::locked, true));
        studio.select({u"Bell"_s, u"Kraken"_s});
        studio.trigger("assist.keys");
        studio.choose(u"Open it and go on"_s);
        QTRY_COMPARE(studio.window->findChildren<ReviewPane *>().size(), 2);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("reviewNotes")->text(), u"Locked");
        QVERIFY(studio.find("reviewNotes")->isVisible());

        studio.find("reviewNotes")->window()->close();
        studio.reactivate();
        studio.trigger("find.proposals");
        QTRY_COMPARE(studio.window->focusWidget()->objectName(), u"proposals"_s);
    }

    void entriesAreDraftedFromADocumentAsItWasSaved()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.model.on(u"entries"_s,
                        {u"{'entries': [{'title': 'Fog', 'keys': ['fog'], 'content': 'Thick.'}]}"_s});
        studio.prompts.file = studio.library.folder.write(u"notes.txt"_s, QByteArray("\xFF\xFE"
                                                                                     "F\0\xF6\0g\0\r\0\n\0",
                                                                                     12));
        studio.trigger("assist.draft");
        studio.choose(u"Open it and go on"_s);
        studio.acceptInDialog();
        LW_VERIFY_CONTAINS(studio.model.prompts().value(0), u"\nFög\n");
        QTRY_VERIFY(studio.rows().contains(u"Fog"));
    }

    void shortenTakesItsOwnSuggestionAndLeavesNoOfferForAnotherBook()
    {
        const AssistantStudio studio;
        studio.setUp();
        studio.library.addBook(u"Inland"_s);
        studio.select({u"Bell"_s});
        studio.trigger("assist.shorten");
        studio.dialog<QInputDialog>()->accept();
        studio.reactivate();
        LW_VERIFY_CONTAINS(studio.notices(), u"“Coast” is not open to models");
        QTRY_VERIFY(studio.column("bookList", 0).contains(u"Inland"));
        studio.openBook(u"Inland"_s);
        QTRY_VERIFY(!studio.notices().contains(u"not open to models"));
    }

    void enterInTheReviewEditsARowOrPressesTheFocusedButton()
    {
        const AssistantStudio studio;
        studio.select({u"Kraken"_s});
        studio.trigger("assist.plainKeys");
        QTRY_COMPARE(studio.window->findChildren<ReviewPane *>().size(), 2);
        const QList<ReviewPane *> panes = studio.window->findChildren<ReviewPane *>();
        const ReviewPane *review = *std::ranges::find_if(panes, &QWidget::isVisible);
        QTest::keyClick(review->findChild<QWidget *>(u"proposals"_s), Qt::Key_Return);
        studio.settle();
        QVERIFY(studio.dialog<ProposalDialog>()->isVisible());
        studio.dialog<ProposalDialog>()->reject();
        QTest::keyClick(review->findChild<QWidget *>(u"acceptAllProposals"_s), Qt::Key_Return);
        QTRY_VERIFY(studio.stored().keys.value().contains(u"krakens"));
    }

    void helpDoesNotBringBackAnOldFailure()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.model.on(u"discovery"_s, LoopbackServer::Reply{.status = 401});
        studio.request(u"Hello"_s);
        QTRY_VERIFY(studio.notices().contains(u"The request failed"));
        studio.find<ProseEdit>("assistantRequest")->setText({});
        studio.find<Notices>()->dismissAll();
        studio.trigger("page.books");
        studio.select({u"Kraken"_s});
        studio.trigger("assist.plainKeys");
        studio.acceptInDialog();
        QVERIFY(!studio.notices().contains(u"The request failed"));
    }

    void theReasonOfAFailureIsInSightAndGoesWithTheConversation()
    {
        AssistantStudio studio;
        studio.setUp();
        studio.model.on(u"discovery"_s, LoopbackServer::Reply{.status = 401});
        studio.trigger("page.assistant");
        studio.find<ProseEdit>("assistantRequest")->setText(u"Long\n"_s.repeated(80));
        studio.request(u"Hello"_s);
        QTRY_VERIFY(studio.notices().contains(u"The request failed"));
        studio.settle();
        const QScrollBar *bar = studio.find<QTextEdit>("assistantTalk")->verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        QVERIFY(studio.find("assistantTalk")
                    ->rect()
                    .contains(studio.find<QTextEdit>("assistantTalk")->cursorRect()));
        studio.trigger("assistant.clear");
        QTRY_VERIFY(!studio.notices().contains(u"The request failed"));
    }

    void aSamplingValueOutOfRangeIsNotSaved()
    {
        const AssistantStudio studio;
        studio.trigger("model.settings");
        studio.find<QLineEdit>("topP")->setText(u"7"_s);
        studio.dialog<ModelDialog>()->accept();
        QVERIFY(studio.find("repliesProblem")->isVisible());
        LW_VERIFY_CONTAINS(studio.find<QLabel>("repliesProblem")->text(), u"from 0 to 1");
        studio.find<QLineEdit>("topP")->setText(u"0.7"_s);
        QCOMPARE(studio.find<QLabel>("repliesProblem")->text(), QString());
        studio.find<QLineEdit>("temperature")->setText(u"-1"_s);
        studio.dialog<ModelDialog>()->accept();
        LW_VERIFY_CONTAINS(studio.find<QLabel>("repliesProblem")->text(), u"below 0");
        studio.find<QLineEdit>("temperature")->clear();
        studio.accept<ModelDialog>();
        studio.trigger("model.settings");
        QCOMPARE(studio.dialog<ModelDialog>()->findChild<QLineEdit *>(u"topP"_s)->text(), u"0.7"_s);
    }
};

LW_REGISTER_TEST(TestAssistantPage);

} // namespace lorewright::test

#include "TestAssistantPage.moc"
