#include "core/Files.h"
#include "core/Json.h"
#include "services/ResourceEditing.h"
#include "ui/BibleStudio.h"
#include "ui/bible/AspectDialog.h"
#include "ui/bible/MoveDialog.h"
#include "ui/bible/PublishDialog.h"
#include "ui/bible/RenameDialog.h"
#include "ui/bible/ValueKinds.h"
#include "ui/bible/WebPageDialog.h"
#include "ui/widgets/ChipEdit.h"
#include "ui/widgets/GraphView.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/widgets/RowsView.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

namespace lorewright::test {

namespace {

constexpr auto ilse = "/character/ilse_varrow";

QStringList markedIn(const QTextEdit *edit)
{
    QStringList names;
    for (const QTextEdit::ExtraSelection &mark : edit->extraSelections()) {
        if (mark.format.background() != Qt::NoBrush)
            names.append(mark.cursor.selectedText());
    }
    return names;
}

} // namespace

class TestBiblePage : public QObject
{
    Q_OBJECT

private slots:
    void anEmptyBibleFocusesItsMainButton()
    {
        const Studio studio;
        studio.trigger("page.bible");
        QCOMPARE(QApplication::focusWidget(), studio.find("starterButton"));
    }

    void everyKindOfValueIsEditedWithoutJson()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open(ilse);
        studio.typeInto("property.age", u"28"_s);
        studio.typeInto("property.appearance.height_m", u"1.7"_s);
        studio.click("property.alive");
        studio.typeInto("property.aliases", u"Ils,"_s);
        studio.chooseFor(u"backstory"_s, u"Remove"_s);
        studio.chooseFor(u"description"_s, u"Remove"_s);
        studio.click("addProperty");
        studio.type(u"Old debts\n"_s);
        studio.type(u"A boat"_s);
        studio.chooseFor(u"old_debts"_s, u"List"_s);
        studio.clickLink(u"Add item"_s);
        studio.type(u"An oar"_s);
        studio.chooseFor(u"old_debts.1"_s, u"Move Up"_s);
        studio.chooseFor(u"old_debts"_s, u"Secret"_s);
        QCOMPARE(
            json::compact(PropertyValue(studio.at(ilse).properties).toJson()),
            R"({"age":28,"aliases":["the Wick","Keeper Varrow","Ils"],"alive":false,"appearance":{"eyes":"grey","height_m":1.7},)"
            R"("name":"Ilse Varrow","old_debts":["An oar","A boat"],"secret_properties":["old_debts"]})");

        studio.typeInto("property.old_debts.0", u"A sail"_s);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.find<ProseEdit>("property.old_debts.0")->text(), u"An oar"_s);
        studio.click("addProperty");
        studio.type(u"id\n"_s);
        LW_VERIFY_CONTAINS(studio.notices(), u"“id” for something else");
    }

    void aNewListIsTypedItemByItemAndANumberSaysWhenItIsNone()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open(ilse);
        studio.click("addProperty");
        studio.find<QComboBox>("addPropertyKind")->setCurrentIndex(int(ValueKind::List));
        studio.type(u"Gear\nRope, 50 ft\nLamp"_s);
        QCOMPARE(studio.at(ilse).properties.value(u"gear"_s).texts(),
                 (QStringList{u"Rope, 50 ft"_s, u"Lamp"_s}));
        studio.typeInto("property.age", u"1,200.5\t"_s);
        LW_VERIFY_CONTAINS(studio.notices(), u"kept as text");
        QCOMPARE(studio.at(ilse).properties.value(u"age"_s), PropertyValue(u"1,200.5"_s));

        studio.find("property.backstory")->setFocus();
        studio.type(u"\t"_s);
        QCOMPARE(QApplication::focusWidget()->objectName(), u"property.gear.0"_s);
    }

    void anAspectsRequiredFieldIsFlaggedUntilItIsFilled()
    {
        BibleStudio studio;
        studio.trigger("page.bible");
        studio.click("firstAspectButton");
        BibleStudio::enter(studio.dialog<AspectDialog>());
        studio.type(u"a/b"_s);
        emit studio.dialog<AspectDialog>()->findChild<QDialogButtonBox *>()->accepted();
        LW_VERIFY_CONTAINS(studio.find<QLabel>("aspectFault")->text(), u"slash");
        studio.typeInto("aspectName", u"law\tRules.\tclauses"_s);
        studio.accept<AspectDialog>();
        QCOMPARE(must(studio.library->resources().aspectOf(uri("/law"))).childrenKeys,
                 QStringList{u"clauses"_s});

        studio.add("/law", u"Toll\n"_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("missingFields")->text(), u"Description");
        LW_VERIFY_CONTAINS(studio.indexOf("/law/toll").data(Qt::ToolTipRole).toString(), u"description");
        studio.type(u"Pay."_s);
        QVERIFY(!studio.find("missingFields")->isVisible());

        studio.add("/law/toll", u"Wheels\n"_s);
        studio.trigger("aspect.edit");
        BibleStudio::enter(studio.dialog<AspectDialog>());
        studio.find<ChipEdit>("childrenKeys")->setItems({u"articles"_s});
        studio.accept<AspectDialog>();
        QCOMPARE(studio.at("/law/toll/wheels").childrenKey, u"articles"_s);
    }

    void closingAnAspectAsksOnlyIfItWasEdited()
    {
        BibleStudio studio;
        studio.trigger("page.bible");
        studio.prompts.agrees = false;
        studio.click("firstAspectButton");
        studio.dialog<AspectDialog>()->reject();
        QCOMPARE(studio.prompts.questions.size(), 0);

        studio.reactivate();
        studio.click("firstAspectButton");
        BibleStudio::enter(studio.dialog<AspectDialog>());
        studio.typeInto("aspectDescription", u"Rules."_s);
        studio.dialog<AspectDialog>()->reject();
        QCOMPARE(studio.prompts.questions.size(), 1);
        QVERIFY(studio.dialog<AspectDialog>()->isVisible());
    }

    void linksBreadcrumbsAndHistoryLeadAround()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open(ilse);
        QCOMPARE(studio.links("outgoingRelations"),
                 (QStringList{u"Odo Brack"_s, u"Guild of Lamplighters"_s, u"Tide Tower"_s}));
        QCOMPARE(studio.links("incomingRelations").size(), 5);
        QTRY_COMPARE(markedIn(studio.find<ProseEdit>("property.description")), QStringList{u"Tide Tower"_s});
        const auto *graph = studio.find<GraphView>("relationGraph");
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          graph->areaOf(int(graph->nodes().size()) - 1).center());
        QCOMPARE(studio.openName(), u"Tide Tower"_s);
        QTRY_COMPARE(studio.links("mentionList"), QStringList{u"Ilse Varrow"_s});
        studio.click("copyUriButton");
        QCOMPARE(QGuiApplication::clipboard()->text(), u"/location/saltmere/lamp_quarter/tide_tower"_s);
        studio.clickLink(u"Saltmere ›"_s);
        studio.click("backButton");
        studio.click("backButton");
        QCOMPARE(studio.openName(), u"Ilse Varrow"_s);
        studio.click("forwardButton");
        studio.restart();
        QCOMPARE(studio.openName(), u"Tide Tower"_s);
    }

    void theFilterShowsMatchesWithWhatTheyAreIn()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.trigger("bible.filter");
        studio.type(u"CELLAR smug"_s);
        QTRY_COMPARE(studio.column("resourceTree", 0), QStringList{u"Location"_s});
        QCOMPARE(studio.model().rowCount(studio.indexOf("/location")), 1);
        studio.type(u"\n"_s);
        QCOMPARE(studio.openName(), u"Smugglers' cellar"_s);
        studio.trigger("bible.back");
        QCOMPARE(studio.column("resourceTree", 0).size(), 5);
    }

    void dropsReorderAndReparentAndSomeAreRefused()
    {
        BibleStudio studio;
        studio.importSaltmere();
        const auto drop = [&](std::initializer_list<const char *> dragged, const char *parent, int row) {
            QModelIndexList indexes;
            for (const char *each : dragged)
                indexes.append(studio.indexOf(each));
            studio.model().fetchMore(studio.indexOf(parent));
            const std::unique_ptr<QMimeData> data(studio.model().mimeData(indexes));
            const bool taken =
                studio.model().dropMimeData(data.get(), Qt::MoveAction, row, 0, studio.indexOf(parent));
            QCoreApplication::processEvents();
            return taken;
        };
        QVERIFY(!drop({"/location/saltmere"}, "/location/saltmere/causeway", -1));
        QVERIFY(!drop({"/character/no"}, ilse, -1));
        QVERIFY(drop({"/character/odo_brack", ilse}, "/character", 3));
        QCOMPARE(studio.indexOf(ilse).row(), 1);
        QCOMPARE(studio.indexOf("/character/odo_brack").row(), 2);
        QVERIFY(drop({"/location/glass_flats/cellar"}, "/location/saltmere/lamp_quarter/tide_tower", 0));
        QCOMPARE(studio.indexOf("/location/saltmere/lamp_quarter/tide_tower/cellar_2").row(), 0);
        studio.trigger("resource.down");
        QCOMPARE(studio.tree().currentIndex().row(), 1);
        studio.trigger("resource.delete");
        QCOMPARE(studio.openName(), u"Tower cellar"_s);
        studio.choose(u"Undo"_s);
        QCOMPARE(studio.openName(), u"Smugglers' cellar"_s);
    }

    void findAnythingAndMoveToNeedNoMouse()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.trigger("page.books");
        studio.trigger("find.anything");
        QTest::keyClicks(studio.find("query"), u"net yards"_s);
        QTest::keyClick(studio.find("query"), Qt::Key_Return);
        QTRY_COMPARE(studio.openName(), u"Net Yards"_s);
        studio.reactivate();
        QVERIFY(studio.tree().hasFocus());
        studio.press(Qt::CTRL | Qt::Key_M);
        BibleStudio::enter(studio.dialog<MoveDialog>());
        studio.type(u"glass\n"_s);
        QTRY_VERIFY(studio.find("listChoice")->hasFocus());
        studio.press(Qt::Key_Down);
        studio.accept<MoveDialog>();
        QCOMPARE(studio.at("/location/glass_flats/net_yards").childrenKey, u"sites"_s);
    }

    void theRenameDialogUpdatesOnlyWhatIsTicked()
    {
        BibleStudio studio({makeEntry(u"Gossip"_s, {u"talk"_s}, u"Odo Brack owes Odo Brack."_s)});
        studio.importSaltmere();
        studio.open("/character/odo_brack");
        studio.typeInto("resourceName", u"Otto\n"_s);
        QTRY_VERIFY(studio.window->findChild<RenameDialog *>());
        studio.find<RowsView>("renameHits")
            ->model()
            ->setData(studio.find<RowsView>("renameHits")->model()->index(0, 0), Qt::Unchecked,
                      Qt::CheckStateRole);
        studio.accept<RenameDialog>();
        QCOMPARE(studio.library.everything().first().entries.first().content, u"Odo Brack owes Otto."_s);
        studio.trigger("page.books");
        studio.select({u"Gossip"_s});
        QTRY_COMPARE(markedIn(studio.find<ProseEdit>("content")), QStringList{u"Otto"_s});
    }

    void anEntryBecomesAResourceAndKeepsItsHandWrittenText()
    {
        BibleStudio studio({makeEntry(u"Harbor"_s, {u"port"_s}, u"Deep."_s)});
        studio.select({u"Harbor"_s});
        QMenu *aspects = studio.find<QAction>("entry.toResource")->menu();
        emit aspects->aboutToShow();
        aspects->actions().at(1)->trigger();
        studio.typeInto("content", u"Mine."_s);
        studio.clickLink(u"From the bible: Harbor"_s);
        studio.typeInto("property.description", u"Silted."_s);
        QCOMPARE(studio.at("/location/harbor").properties.value(property::aliases).texts(),
                 QStringList{u"port"_s});
        studio.clickLink(u"Coast"_s);
        QCOMPARE(studio.stored().content, u"Mine."_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("sourceSentence")->text(), u"has not followed");
        studio.clickLink(u"Compare"_s);
        studio.click("takeBibleButton");
        QCOMPARE(studio.stored().content, u"Silted."_s);
    }

    void thePreviewFollowsTheTemplateAndTheTicks()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open(ilse);
        studio.click("publishButton");
        BibleStudio::enter(studio.dialog<PublishDialog>());
        studio.typeInto("templateText", u"{name} is {age}.\n{description}"_s);
        const auto preview = [&] { return studio.find<QTextEdit>("publishPreview")->toPlainText(); };
        QTRY_VERIFY(preview().contains(u"Ilse Varrow is 27.") && preview().contains(u"keeps the lamp"));
        QAbstractItemModel *choices = studio.find<RowsView>("publishChoices")->model();
        choices->setData(choices->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
        QTRY_VERIFY(!preview().contains(u"keeps the lamp"));
        studio.accept<PublishDialog>();
        QCOMPARE(studio.library.everything().first().entries.first().content, u"Ilse Varrow is 27."_s);
    }

    void aTypedTemplateOutlastsAChangeOfBook()
    {
        BibleStudio studio(lettered(1));
        studio.importSaltmere();
        studio.open(ilse);
        studio.trigger("resource.publish");
        studio.accept<PublishDialog>();
        studio.trigger("resource.publish");
        BibleStudio::enter(studio.dialog<PublishDialog>());
        auto *books = studio.find<QComboBox>("targetBook");
        books->setCurrentIndex(1);
        studio.typeInto("templateText", u"{name} is {age}."_s);
        books->setCurrentIndex(0);
        studio.accept<PublishDialog>();
        QCOMPARE(studio.library.everything().first().entries.last().content, u"Ilse Varrow is 27."_s);
    }

    void anImportOffersUndo()
    {
        BibleStudio studio;
        studio.trigger("page.bible");
        studio.window->takeFiles(
            {studio.library.folder.write(u"novel.txt"_s, "Prologue\n\nFog.\n\nChapter 1\n\nSun.")});
        QTRY_VERIFY(studio.notices().contains(u"Imported"));
        const qint64 before = must(studio.library.library->resources().countInside({}));
        studio.choose(u"Undo"_s);
        QTRY_VERIFY(must(studio.library.library->resources().countInside({})) < before);
    }

    void anImportThatChangesNothingSaysSo()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.trigger("bible.import");
        QTRY_VERIFY(studio.notices().contains(u"nothing changed"));
    }

    void manuscriptsAndPagesGoThroughTheWindow()
    {
        BibleStudio studio;
        studio.trigger("page.bible");
        studio.window->takeFiles(
            {studio.library.folder.write(u"novel.txt"_s, "Prologue\n\nFog.\n\nChapter 1\n\nSun.")});
        QTRY_COMPARE(studio.openName(), u"Prologue"_s);
        studio.prompts.file = studio.library.folder.path(u"page.html"_s);
        studio.trigger("resource.exportPage");
        studio.accept<WebPageDialog>();
        const QByteArray page = must(readFile(studio.prompts.file));
        QVERIFY(page.contains("Fog.") && !page.contains("Sun."));

        studio.trigger("bible.exportPage");
        QAbstractItemModel *aspects = studio.find<RowsView>("pageAspects")->model();
        for (int row = 0; row < aspects->rowCount(); ++row)
            aspects->setData(aspects->index(row, 0), Qt::Unchecked, Qt::CheckStateRole);
        QVERIFY(!studio.dialog<WebPageDialog>()
                     ->findChild<QDialogButtonBox *>()
                     ->button(QDialogButtonBox::Ok)
                     ->isEnabled());
    }

    void anEditThatMeetsAnotherWritersIsKept()
    {
        BibleStudio studio;
        studio.importSaltmere();
        studio.open(ilse);
        studio.typeInto("property.description", u"Mine."_s);
        must(ResourceEditing(*studio.library.library)
                 .apply({PropertyOperation{uri(ilse), {{property::description, u"Theirs."_s}}}}));
        QTRY_VERIFY(studio.notices().contains(u"changed elsewhere"));
        QCOMPARE(studio.find<ProseEdit>("property.description")->text(), u"Mine."_s);
        studio.choose(u"Keep mine"_s);
        QCOMPARE(studio.at(ilse).properties.value(property::description).text(), u"Mine."_s);
    }
};

LW_REGISTER_TEST(TestBiblePage);

} // namespace lorewright::test

#include "TestBiblePage.moc"
