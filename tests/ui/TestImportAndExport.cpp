#include "core/Files.h"
#include "support/FileChecks.h"
#include "ui/Studio.h"
#include "ui/characters/CharacterDialog.h"
#include "ui/transfer/ExportDialog.h"
#include "ui/transfer/ImportDialog.h"
#include "ui/transfer/ReportView.h"
#include "ui/widgets/ProseEdit.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace lorewright::test {

namespace {

QString writeCard(const Studio &studio)
{
    return studio.library.folder.write(
        u"ilse.png"_s, pngWithCard(R"({"spec": "chara_card_v2", "data": {"name": "Ilse", "mine": 1,
        "character_book": {"name": "Lamps", "entries": [{"keys": ["bell"], "comment": "Bell", "content": "<b>It</b> rings."}]}}})"));
}

} // namespace

class TestImportAndExport : public QObject
{
    Q_OBJECT

private slots:
    void aCardsBookGoesByItsCharacterInMessagesToo()
    {
        Studio studio;
        studio.importFile(writeCard(studio));
        QTRY_COMPARE(studio.column("bookList", 0), QStringList{u"Ilse"_s});
        studio.trigger("book.toggle");
        QTRY_VERIFY(studio.find<QAction>("edit.undo")->text().contains(u"off “Ilse”"));
        studio.trigger("book.toggle");
        studio.say(u"bell"_s);
        const QAbstractItemModel *reasons = studio.find<QAbstractItemView>("reasons")->model();
        QTRY_VERIFY(reasons->index(0, 1).data(Qt::ToolTipRole).toString().contains(u"Bell, in Ilse"));
    }

    void aFolderGivesOneReport()
    {
        Studio studio;
        const TemporaryFolder folder;
        for (const QString &name :
             {u"risu-folder.json"_s, u"half-download.json"_s, u"no-card.png"_s, u"excel-semicolons.csv"_s})
            QVERIFY(QFile::copy(dataPath(u"awkward/"_s + name), folder.path(name)));
        studio.prompts.file = folder.path({});
        studio.trigger("file.importFolder");
        studio.accept<ImportDialog>();
        LW_VERIFY_CONTAINS(
            studio.notices(),
            u"Imported 2 files with 4 entries. 1 file could not be read. Passed over 1 other thing.");
        studio.choose(u"Show report"_s);
        const QString report = studio.find<ReportView>()->toPlainText();
        QVERIFY(report.startsWith(u"half-download.json could not be imported"));
        LW_VERIFY_CONTAINS(report, u"its encoding was guessed");
    }

    void importsIntoTheOpenBookWithoutHtmlAndOnlyOnce()
    {
        Studio studio(lettered(1));
        studio.prompts.file = writeCard(studio);
        for (int round = 0; round < 2; ++round) {
            studio.trigger("file.import");
            for (const char *option : {"intoOpenBook", "stripHtml"})
                studio.dialog<ImportDialog>()
                    ->findChild<QAbstractButton *>(QLatin1StringView(option))
                    ->click();
            studio.accept<ImportDialog>();
        }
        LW_VERIFY_CONTAINS(studio.notices(), u"Nothing was added, because “Coast” already has this content.");
        QCOMPARE(studio.library.everything().first().entries.size(), 2);
        QCOMPARE(studio.library.everything().first().entries.last().content, u"It rings."_s);
    }

    void theExportDialogListsLossesBeforeWriting()
    {
        QList<Entry> entries = lettered(2);
        entries[1].sticky = 3;
        Studio studio(entries);
        studio.prompts.file = studio.library.folder.path(u"out.csv"_s);
        studio.trigger("file.export");
        QTRY_COMPARE(studio.find<QLabel>("verdict")->text(), u"Writes 2 entries. Nothing is lost."_s);
        auto *formats = studio.find<QListWidget>("formats");
        formats->setCurrentItem(formats->findItems(u"Spreadsheet"_s, Qt::MatchStartsWith).first());
        QTRY_VERIFY(
            studio.find<ReportView>()->toPlainText().contains(u"Entry “B” (uid 1): Lost: Sticky (3)."));
        QVERIFY(!QFile::exists(studio.prompts.file));
        studio.accept<ExportDialog>();
        QCOMPARE(must(readBookFile(studio.prompts.file)).format, u"csv"_s);
    }

    void aCardIsEditedInPlaceAndGoesBack()
    {
        Studio studio(lettered(1));
        studio.importFile(writeCard(studio));
        QCOMPARE(studio.column("bookList", 0), (QStringList{u"Coast"_s, u"Ilse"_s}));
        QVERIFY(studio.find("characterTitle")->isVisible());
        studio.select({u"Bell"_s});
        studio.typeInto("content", u"It tolls."_s);

        studio.click("editCharacterButton");
        auto *dialog = studio.dialog<CharacterDialog>();
        QTest::keyClicks(dialog->findChild<ProseEdit *>(u"description"_s), u"Keeper."_s);
        dialog->findChild<QToolButton *>(u"addGreetingButton"_s)->click();
        QTest::keyClicks(dialog->findChild<ProseEdit *>(u"greeting"_s), u"Hello."_s);
        studio.prompts.file = studio.library.folder.path(u"face.jpg"_s);
        QImage face(8, 8, QImage::Format_RGB32);
        face.fill(Qt::red);
        QVERIFY(face.save(studio.prompts.file));
        dialog->findChild<QPushButton *>(u"pictureButton"_s)->click();
        studio.accept<CharacterDialog>();

        studio.exportTo(studio.library.folder.path(u"out.png"_s));
        const Book back = must(readBookFile(studio.prompts.file)).book;
        QCOMPARE(back.entries[0].content, u"It tolls."_s);
        QCOMPARE(
            back.card->texts,
            (CardTexts{.name = u"Ilse"_s, .description = u"Keeper."_s, .alternateGreetings = {u"Hello."_s}}));
        QCOMPARE(QImage(studio.prompts.file).size(), face.size());

        studio.click("makeStandaloneButton");
        QCOMPARE(studio.column("bookList", 0), (QStringList{u"Coast"_s, u"Lamps"_s, u"Ilse"_s}));
        QVERIFY(!studio.find("characterTitle")->isVisible());
        studio.choose(u"Undo"_s);
        QCOMPARE(studio.column("bookList", 0), (QStringList{u"Coast"_s, u"Ilse"_s}));
    }

    void aBookIsEmbeddedInANewCharacter()
    {
        Studio studio(lettered(2));
        auto *menu = studio.find<QAction>("character.embed")->menu();
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
        auto *dialog = studio.dialog<CharacterDialog>();
        emit dialog->findChild<QDialogButtonBox *>()->accepted();
        QCOMPARE(dialog->findChild<QLabel *>(u"problem"_s)->text(), u"A character needs a name."_s);
        QTest::keyClicks(dialog->findChild<QLineEdit *>(u"name"_s), u"Odo"_s);
        studio.accept<CharacterDialog>();
        QCOMPARE(studio.column("bookList", 0), QStringList{u"Odo"_s});
        QCOMPARE(studio.rows(), (QStringList{u"A"_s, u"B"_s}));
    }

    void theBenchLoadsAnInstallationsChatAndSettings()
    {
        Studio studio(lettered(1));
        const TemporaryFolder user;
        QVERIFY(QDir().mkpath(user.path(u"worlds"_s)));
        user.write(
            u"worlds/Inland.json"_s,
            R"({"entries": {"0": {"uid": 0, "key": ["hill"], "content": "{{char}} climbs.", "position": 0}}})");
        const QByteArray filler = R"({"name": "Odo", "is_user": true, "mes": "On."})"
                                  "\n";
        studio.window->takeFiles(
            {user.write(u"chat.jsonl"_s, filler.repeated(100)
                                             + R"({"name": "Ilse", "mes": "A key, a hill."})"
                                               "\n"
                                             + filler.repeated(3))});
        QTRY_VERIFY(studio.notices().contains(u"Loaded a chat of 104 messages."));
        QCOMPARE(studio.window->findChildren<ProseEdit *>(u"message"_s).size(), 10);

        studio.prompts.file = user.write(
            u"settings.json"_s,
            R"({"world_info_settings": {"world_info_depth": 4, "world_info": {"globalSelect": ["Inland"]}}})");
        studio.trigger("bench.loadSettings");
        QTRY_VERIFY(studio.notices().contains(u"books that this library lacks: Inland"));
        studio.choose(u"Add them as linked books"_s);
        QTRY_COMPARE(studio.prompt(), u"A\nIlse climbs."_s);
    }
};

LW_REGISTER_TEST(TestImportAndExport);

} // namespace lorewright::test

#include "TestImportAndExport.moc"
