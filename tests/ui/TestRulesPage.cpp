#include "support/Meanings.h"
#include "support/Rules.h"
#include "ui/Studio.h"
#include "ui/rules/RuleDialog.h"
#include "ui/rules/RuleView.h"
#include "ui/search/MeaningDialog.h"
#include "ui/search/SimilarDialog.h"
#include "ui/widgets/RowsView.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextTable>

namespace lorewright::test {

namespace {

struct RulesStudio : Studio {
    using Studio::Studio;

    QStringList titles() const { return column("ruleList", 0); }
    QString shown() const { return find<RuleView>("ruleView")->toPlainText(); }
    void openShelf(const QString &name) const
    {
        clickRow("ruleShelves", int(column("ruleShelves", 0).indexOf(name)));
    }
    void pick(const char *box, const QString &text) const { find<QComboBox>(box)->setCurrentText(text); }

    void search(const QString &text, const QString &first) const
    {
        trigger("page.rules");
        type(text);
        QTRY_VERIFY(shown().startsWith(first + u'\n'));
    }

    void chooseIn(const char *action, int item) const
    {
        QMenu *menu = find<QAction>(action)->menu();
        emit menu->aboutToShow();
        menu->actions().at(item)->trigger();
        settle();
    }

    void useServer(const LoopbackServer &server) const
    {
        trigger("find.meaning");
        find<QAbstractButton>("meaningServer")->click();
        find<QLineEdit>("serverAddress")->setText(server.address());
        find<QLineEdit>("serverKey")->setText(u"s3cret"_s);
        emit dialog<MeaningDialog>() -> findChild<QDialogButtonBox *>()->accepted();
    }
};

} // namespace

class TestRulesPage : public QObject
{
    Q_OBJECT

private slots:
    void aGameMasterFindsPinsAndAddsAMonster()
    {
        RulesStudio studio(lettered(1));
        studio.search(u"gobiln"_s, u"Goblin"_s);
        LW_VERIFY_CONTAINS(studio.shown(), u"Armor Class 15");
        QCOMPARE(qobject_cast<QTextTable *>(
                     studio.find<RuleView>("ruleView")->document()->rootFrame()->childFrames().value(0))
                     ->columns(),
                 6);
        studio.press(Qt::CTRL | Qt::Key_P);
        studio.trigger("rules.copy");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"## Goblin\n\n"));
        studio.chooseIn("rules.addToBook", 0);
        studio.choose(u"Open"_s);
        QCOMPARE(studio.stored().keys.value(), (QStringList{u"Goblin"_s, u"Goblins"_s}));

        studio.trigger("page.rules");
        studio.restart();
        QCOMPARE(studio.titles(), QStringList{u"Goblin"_s});
        studio.clickLink(u"Unpin all"_s);
        QCOMPARE(studio.titles(), QStringList());
        studio.choose(u"Pin them again"_s);
        QCOMPARE(studio.titles().size(), 1);
    }

    void spellsAndMonstersAreFiltered()
    {
        const RulesStudio studio;
        studio.trigger("page.rules");
        studio.openShelf(u"Spells"_s);
        studio.pick("spellLevel", u"Level 3"_s);
        QVERIFY(studio.titles().contains(u"Fireball") && !studio.titles().contains(u"Shield"));
        studio.pick("spellClass", u"Cleric"_s);
        QVERIFY(!studio.titles().isEmpty() && !studio.titles().contains(u"Fireball"));
        studio.openShelf(u"Monsters"_s);
        studio.pick("lowestChallenge", u"1/4"_s);
        studio.pick("highestChallenge", u"1/4"_s);
        QVERIFY(studio.titles().contains(u"Goblin") && !studio.titles().contains(u"Troll"));
    }

    void anOwnVersionOverridesAndIsUndone()
    {
        RulesStudio studio;
        studio.search(u"prone"_s, u"Prone"_s);
        studio.click("editRuleButton");
        LW_VERIFY_CONTAINS(studio.find<QLabel>("ruleNote")->text(), u"takes the place");
        studio.find<QTextEdit>("ruleContent")->setPlainText(u"Flat <b>out</b> ![x](/no/file)."_s);
        studio.prompts.agrees = false;
        studio.dialog<RuleDialog>()->reject();
        studio.accept<RuleDialog>();
        QTRY_VERIFY(studio.shown().contains(u"Flat <b>out</b>"));
        QCOMPARE(studio.titles().count(u"Prone"_s), 1);

        studio.prompts.file = studio.library.folder.path(u"mine.json"_s);
        studio.chooseIn("rules.export", 0);
        studio.trigger("edit.undo");
        QTRY_VERIFY(studio.shown().contains(u"Quick reference"));
        studio.trigger("page.books");
        studio.window->takeFiles({studio.prompts.file});
        QTRY_VERIFY(studio.shown().contains(u"Flat"));
        studio.trigger("rules.delete");
        QTRY_COMPARE(studio.titles(), QStringList());
    }

    void aFailedDownloadOffersAFolder()
    {
        RulesStudio studio;
        const LoopbackServer server(
            [](const LoopbackServer::Request &) { return LoopbackServer::Reply{404}; });
        qputenv("LOREWRIGHT_SRD_MIRROR", server.address().toUtf8());
        studio.trigger("page.rules");
        studio.click("installSrdButton");
        LW_VERIFY_CONTAINS(studio.find<QPlainTextEdit>("srdAttribution")->toPlainText(), u"Creative Commons");
        emit studio.find("srdDialog")->findChild<QDialogButtonBox *>()->accepted();
        QTRY_VERIFY(studio.notices().contains(u"Nothing was installed"));
        QVERIFY(studio.titles().contains(u"Fireball"));

        studio.prompts.file = madeUpSrd();
        studio.choose(u"Install from a folder…"_s);
        QTRY_VERIFY(studio.titles().contains(u"Tide Call"));
        QVERIFY(!studio.titles().contains(u"Fireball") && !studio.find("installSrdButton")->isVisible());
        studio.find<RowsView>("ruleSources")
            ->model()
            ->setData(studio.find<RowsView>("ruleSources")->model()->index(0, 0), Qt::Unchecked,
                      Qt::CheckStateRole);
        QTRY_COMPARE(studio.titles(), QStringList());
    }

    void findAnythingFiltersAndOpensARule()
    {
        const RulesStudio studio({makeEntry(u"Troll"_s, {}, u"Ours."_s)});
        studio.trigger("find.anything");
        studio.find<QLineEdit>("query")->setText(u"trolls"_s);
        QTRY_COMPARE(studio.column("matches", 0).size(), 2);
        studio.pick("findBook", u"Coast"_s);
        QTRY_COMPARE(studio.column("matches", 0).size(), 1);
        QCOMPARE(studio.find<QLabel>("matchExcerpt")->text(), u"Ours."_s);
        studio.pick("findKind", u"Rules"_s);
        QCOMPARE(studio.find<QComboBox>("findBook")->currentIndex(), 0);
        QTest::keyClick(studio.find("query"), Qt::Key_Return);
        QTRY_VERIFY(studio.shown().contains(u"Regeneration"));
    }

    void meaningIsSetUpIndexedAndUsed()
    {
        const RulesStudio studio(
            {makeEntry(u"Gull"_s, {}, u"A grey boat."_s), makeEntry(u"The Gull"_s, {}, u"A grey ship."_s)});
        studio.trigger("book.nearDuplicates");
        LW_VERIFY_CONTAINS(studio.find<QLabel>("similarNote")->text(), u"needs an embedding model");
        LoopbackServer server([](const LoopbackServer::Request &) { return LoopbackServer::Reply{401}; });
        studio.useServer(server);
        QTRY_VERIFY(studio.find<QLabel>("meaningProblem")->text().contains(u"does not accept the key"));
        server.setHandler(WordEmbedder::served());
        emit studio.dialog<MeaningDialog>()->findChild<QDialogButtonBox *>()->accepted();
        QTRY_COMPARE_WITH_TIMEOUT(studio.column("similarPairs", 1), QStringList{u"The Gull"_s}, 30'000);
        for (const QString &key : studio.preferences.allKeys())
            QVERIFY(studio.preferences.value(key) != u"s3cret"_s);
        studio.click("deleteSecondButton");
        QTRY_COMPARE(studio.column("similarPairs", 1), QStringList());
        studio.trigger("edit.undo");
        QTRY_COMPARE_WITH_TIMEOUT(studio.column("similarPairs", 1).size(), 1, 30'000);
        studio.dialog<SimilarDialog>()->close();
        studio.reactivate();

        studio.trigger("find.anything");
        studio.pick("findKind", u"Entries"_s);
        studio.find<QLineEdit>("query")->setText(u"vessel"_s);
        QTRY_COMPARE(studio.column("matches", 0).size(), 2);
    }

    void editsAndSearchGoOnWhileTheEmbedderHangs()
    {
        RulesStudio studio(lettered(1));
        const LoopbackServer server([calls = 0](const LoopbackServer::Request &request) mutable {
            return ++calls <= 3 ? WordEmbedder::served()(request)
                                : LoopbackServer::Reply{200, "{}", {}, LoopbackServer::Reply::Fault::Stalls};
        });
        studio.useServer(server);
        QTRY_COMPARE(server.requests().size(), 4);
        studio.reactivate();
        QTRY_VERIFY(studio.find<QLabel>("meaningStatus")->text().contains(u"0 of 128"));
        studio.select({u"A"_s});
        studio.typeInto("content", u"Saved."_s);
        QCOMPARE(studio.stored().content, u"Saved."_s);
        studio.search(u"troll"_s, u"Troll"_s);
        studio.clickLink(u"Pause"_s);
        QCOMPARE(studio.find<QLabel>("meaningStatus")->text(), u"Indexing is paused"_s);
        studio.restart();
        QCOMPARE(studio.find<QLabel>("meaningStatus")->text(), u"Indexing is paused"_s);
    }
};

LW_REGISTER_TEST(TestRulesPage);

} // namespace lorewright::test

#include "TestRulesPage.moc"
