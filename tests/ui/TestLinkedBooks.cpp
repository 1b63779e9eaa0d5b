#include "core/Files.h"
#include "ui/Studio.h"
#include "ui/links/MergeDialog.h"
#include "ui/links/WatchedFoldersDialog.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace lorewright::test {

namespace {

struct LinkedStudio : Studio {
    LinkedStudio()
        : Studio(lettered(2))
    {
        prompts.file = path;
        trigger("link.file");
        std::ignore = QTest::qWaitFor([this] { return find("linkText")->isVisible(); });
    }

    QByteArray file() const { return readFile(path).value_or(QByteArray()); }
    void changeFile(const QByteArray &from, const QByteArray &to) const
    {
        must(writeFile(path, file().replace(from, to)));
    }

    QString path = library.folder.path(u"coast.json"_s);
};

} // namespace

class TestLinkedBooks : public QObject
{
    Q_OBJECT

private slots:
    void editsGoBothWaysByThemselves()
    {
        LinkedStudio studio;
        studio.typeInto("content", u"typed"_s);
        QTRY_VERIFY(studio.file().contains("\"typed\""));
        studio.changeFile("\"comment\": \"B\"", "\"comment\": \"Outside\"");
        QTRY_COMPARE(studio.rows(), (QStringList{u"A"_s, u"Outside"_s}));

        studio.trigger("edit.undo");
        studio.choose(u"Keep it, and undo the step before"_s);
        QCOMPARE(studio.stored().content, u"A"_s);
        QCOMPARE(studio.rows(), (QStringList{u"A"_s, u"Outside"_s}));

        studio.typeInto("content", u"typed last"_s);
        studio.restart();
        QVERIFY(studio.file().contains("\"typed last\""));
    }

    void aConflictShowsBothSides()
    {
        const LinkedStudio studio;
        const QByteArray whole = studio.file();
        must(writeFile(studio.path, whole.first(50)));
        QTRY_VERIFY(studio.find<QLabel>("linkText")->text().contains(u"ends before the JSON is complete"));
        studio.typeInto("content", u"mine"_s);
        studio.trigger("library.save");
        must(writeFile(studio.path,
                       QByteArray(whole).replace("\"content\": \"A\"", "\"content\": \"theirs\"")));
        QTRY_VERIFY(studio.find("settleButton")->isVisible());

        studio.click("settleButton");
        QCOMPARE(studio.find<QPlainTextEdit>("libraryText")->toPlainText(), u"mine"_s);
        QCOMPARE(studio.find<QPlainTextEdit>("fileText")->toPlainText(), u"theirs"_s);
        studio.click("fileButton");
        QTRY_VERIFY(!studio.window->findChild<MergeDialog *>());
        QCOMPARE(studio.stored().content, u"theirs"_s);
    }

    void aChangeThatArrivesDuringTypingCanBeSeenToo()
    {
        const Studio studio(lettered(1));
        studio.typeInto("content", u"mine"_s);
        studio.library.edit(studio.entries().entries().first().id,
                            EntryPatch().set(&Entry::content, u"theirs"_s));
        QTRY_VERIFY(studio.notices().contains(u"changed elsewhere"));
        studio.choose(u"Show both"_s);
        QCOMPARE(studio.find<QPlainTextEdit>("text")->toPlainText(),
                 u"Content, as it was changed elsewhere:\ntheirs\n\nContent, with your edit:\nmine"_s);
        studio.choose(u"Keep mine"_s);
        QCOMPARE(studio.stored().content, u"mine"_s);
    }

    void reviewHoldsChangesAndAMissingFileCanBeWrittenAnew()
    {
        const LinkedStudio studio;
        studio.trigger("link.review");
        QTRY_VERIFY(studio.find<QLabel>("linkText")->text().contains(u"wait for your review"));
        studio.changeFile("\"comment\": \"B\"", "\"comment\": \"Outside\"");
        QTRY_COMPARE(studio.find<QLabel>("linkText")->text(), u"1 change from coast.json to review."_s);

        QVERIFY(QFile::remove(studio.path));
        QTRY_VERIFY(studio.find("recreateButton")->isVisible());
        QCOMPARE(studio.rows(), (QStringList{u"A"_s, u"B"_s}));
        studio.click("recreateButton");
        QTRY_VERIFY(studio.file().contains("\"comment\": \"B\""));
    }

    void aWatchedFoldersNewFileIsOffered()
    {
        Studio studio;
        const TemporaryFolder shared;
        studio.prompts.file = shared.path({});
        studio.trigger("link.folders");
        studio.click("watchButton");
        QTRY_COMPARE(studio.column("folders", 0).size(), 1);
        delete studio.dialog<WatchedFoldersDialog>();

        shared.write(u"Inland.json"_s, R"({"entries": {"0": {"uid": 0, "key": ["hill"], "position": 0}}})");
        QTRY_VERIFY(studio.notices().contains(u"has the new book Inland.json"));
        studio.choose(u"Add it"_s);
        QTRY_COMPARE(studio.rows(), QStringList{u"hill"_s});
        QTRY_VERIFY(studio.find("linkText")->isVisible());

        studio.trigger("link.remove");
        QTRY_VERIFY(studio.notices().contains(u"no longer linked"));
        shared.write(u"Upland.json"_s, R"({"entries": {"0": {"uid": 0, "key": ["peak"], "position": 0}}})");
        QTRY_VERIFY(studio.notices().contains(u"has the new book Upland.json"));
        studio.trigger("link.folders");
        studio.click("declineButton");
        QTRY_VERIFY(studio.notices().contains(u"will not be offered again"));
        QCOMPARE(studio.column("offers", 0), QStringList());
    }
};

LW_REGISTER_TEST(TestLinkedBooks);

} // namespace lorewright::test

#include "TestLinkedBooks.moc"
