#include "services/Installation.h"
#include "ui/Studio.h"
#include "ui/books/BookSettingsDialog.h"
#include "ui/widgets/ProseEdit.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace lorewright::test {
namespace {

QStringList books(const Studio &studio)
{
    return studio.column("bookList", 0);
}

/// Through the window, as the platform sends it, so that it goes to whatever lies at that place.
void dropFile(const Studio &studio, const char *onto, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = studio.find(onto)->mapTo(studio.window.get(), studio.find(onto)->rect().center());
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(studio.window->windowHandle(), &enter);
    QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(studio.window->windowHandle(), &drop);
}

} // namespace

class TestBooksAndLibraries : public QObject
{
    Q_OBJECT

private slots:
    void duplicateDeleteRestoreAndPurge()
    {
        Studio studio(lettered(2));
        studio.trigger("book.duplicate");
        QTRY_COMPARE(books(studio), (QStringList{u"Coast"_s, u"Coast (copy)"_s}));
        QCOMPARE(studio.rows().size(), 2);
        studio.trigger("book.delete");
        studio.trigger("book.delete");
        QVERIFY(studio.find("noBooks")->isVisible());

        studio.click("deletedButton");
        QCOMPARE(studio.column("deletedList", 0).size(), 2);
        studio.click("restoreButton");
        QCOMPARE(studio.rows().size(), 2);

        studio.click("deletedButton");
        studio.prompts.agrees = false;
        studio.click("purgeButton");
        QCOMPARE(studio.column("deletedList", 0).size(), 1);
        studio.prompts.agrees = true;
        studio.click("purgeButton");
        QTRY_COMPARE(studio.column("deletedList", 0).size(), 0);
        QCOMPARE(studio.prompts.questions.size(), 2);
    }

    void aNameBeingTypedSurvivesTheNextCommand()
    {
        const Studio studio;
        studio.trigger("book.new");
        studio.type(u"Second World"_s);
        studio.press(Qt::CTRL | Qt::Key_N);
        QTRY_COMPARE(books(studio), QStringList{u"Second World"_s});
    }

    void bookSettingsAreOneStepAndRefuseATakenName()
    {
        const Studio studio(lettered(1));
        studio.library.addBook(u"Inland"_s);
        studio.trigger("book.settings");
        const auto *dialog = studio.find<BookSettingsDialog>();
        auto *buttons = dialog->findChild<QDialogButtonBox *>();
        dialog->findChild<QLineEdit *>(u"name"_s)->setText(u"Inland"_s);
        dialog->findChild<ProseEdit *>(u"description"_s)->setText(u"Wet."_s);
        dialog->findChild<QSpinBox *>(u"tokenBudget"_s)->setValue(0);
        emit buttons->accepted();
        LW_VERIFY_CONTAINS(dialog->findChild<QLabel *>(u"problem"_s)->text(),
                           u"already a book named “Inland”");

        dialog->findChild<QLineEdit *>(u"name"_s)->setText(u"Bay"_s);
        emit buttons->accepted();
        const BookInfo book = studio.library.everything().first().info;
        QCOMPARE(book.description, u"Wet."_s);
        QCOMPARE(book.settings, (BookSettings{.tokenBudget = 0}));
        studio.trigger("edit.undo");
        QCOMPARE(studio.library.everything().first().info, (BookInfo{book.id, u"Coast"_s}));
    }

    void filesDroppedAnywhereAreImported()
    {
        const Studio studio;
        const QString path = dataPath(u"awkward/bom-crlf.json"_s);
        dropFile(studio, "noBooks", path);
        QTRY_COMPARE(books(studio), QStringList{u"bom-crlf"_s});
        dropFile(studio, "content", path);
        QTRY_VERIFY(studio.notices().contains(u"“bom-crlf” already has this content"));
        studio.choose(u"Import anyway"_s);
        QTRY_COMPARE(books(studio), (QStringList{u"bom-crlf"_s, u"bom-crlf (Imported)"_s}));
    }

    void importsReportRepairsAndBadFiles()
    {
        Studio studio;
        studio.importFile(dataPath(u"awkward/missing-comma.json"_s));
        LW_VERIFY_CONTAINS(studio.notices(), u"missing-comma.json: A comma is missing before line 3");
        QCOMPARE(books(studio), QStringList());

        studio.importFile(dataPath(u"awkward/duplicate-uids.json"_s));
        studio.choose(u"Show report"_s);
        LW_VERIFY_CONTAINS(studio.find<QPlainTextEdit>("report")->toPlainText(),
                           u"Entry “bell” (uid 2): Its uid was 1");
    }

    void backgroundWorkDoesNotTakeTheEditorFromUnderTheAuthor()
    {
        for (const char *command : {"file.import", "book.duplicate", "help.sample"}) {
            Studio studio(lettered(1));
            if (command == QByteArrayView("file.import"))
                studio.window->takeFiles({dataPath(u"awkward/bom-crlf.json"_s)});
            else
                studio.trigger(command);
            studio.find<ProseEdit>("content")->setFocus();
            studio.type(u"typing "_s);
            QTRY_COMPARE(books(studio).size(), 2);
            studio.settle();
            studio.type(u"on "_s);
            QCOMPARE(studio.stored().content, u"typing on A"_s);
        }
    }

    void newOpenAndRecentLibraries()
    {
        Studio studio(lettered(1));
        studio.typeInto("content", u"unsaved"_s);
        studio.prompts.file = studio.library.folder.path(u"second.lorewright"_s);
        studio.trigger("library.new");
        QCOMPARE(books(studio), QStringList());
        studio.trigger("library.new");
        LW_VERIFY_CONTAINS(studio.notices(), u"The file exists");

        studio.prompts.file = dataPath(u"awkward/bom-crlf.json"_s);
        studio.trigger("library.open");
        LW_VERIFY_CONTAINS(studio.notices(), u"not a Lorewright library");
        QCOMPARE(studio.window->windowTitle(), u"second"_s);

        studio.find<QMenu>("recentLibraries")->actions().at(1)->trigger();
        QTRY_COMPARE(books(studio), QStringList{u"Coast"_s});
        QCOMPARE(studio.stored().content, u"unsaved"_s);
    }

    void theOpenEntryIsOpenAgainAtTheNextStart()
    {
        Studio studio(lettered(3));
        studio.select({u"C"_s});
        studio.restart();
        QTRY_COMPARE(studio.find<ProseEdit>("content")->text(), u"C"_s);
    }

    void aLibraryWithoutBooksFocusesItsMainButton()
    {
        const Studio studio;
        QCOMPARE(studio.window->focusWidget(), studio.find("firstBookButton"));
        studio.trigger("page.rules");
        studio.trigger("page.books");
        QCOMPARE(studio.window->focusWidget(), studio.find("firstBookButton"));
    }

    void theFirstStartShowsTheSampleAtWork()
    {
        Studio studio;
        QVERIFY(!QFile::exists(installation::defaultLibraryPath()));
        studio.preferences.clear();
        studio.restart();
        QTRY_COMPARE(books(studio), QStringList{u"The High Road"_s});
        QTRY_VERIFY(studio.column("reasons", 0).contains(u"Windlass"_s));
        studio.restart();
        QCOMPARE(books(studio).size(), 1);
    }

    void theNoticeOfAMissingLibraryOutlastsAddingTheSample()
    {
        Studio studio;
        QFile::remove(installation::defaultLibraryPath());
        studio.preferences.setValue("recentLibraries", QStringList{studio.library.folder.path(u"gone"_s)});
        studio.restart();
        QTRY_COMPARE(books(studio), QStringList{u"The High Road"_s});
        LW_VERIFY_CONTAINS(studio.notices(), u"gone is no longer there");
    }

    void theThemeChangesAtOnceAndIsRemembered()
    {
        Studio studio(lettered(1));
        const auto isDark = [&] {
            return studio.find("rail")->grab().toImage().pixelColor(2, 200).lightness() < 60;
        };
        studio.trigger("theme.dark");
        QVERIFY(isDark());
        studio.restart();
        QVERIFY(isDark());
        studio.trigger("theme.light");
        QVERIFY(!isDark());
    }

    void noMenuUsesALetterTwice()
    {
        const Studio studio(lettered(1));
        const auto *bar = studio.find<QMenuBar>();
        QList<const QWidget *> menus = {bar};
        for (const QMenu *menu : bar->findChildren<QMenu *>())
            menus.append(menu);
        for (const char *page : {"page.books", "page.bible", "page.rules", "page.chat", "page.assistant"}) {
            studio.trigger(page);
            for (const QWidget *menu : std::as_const(menus)) {
                QSet<QKeySequence> taken;
                for (const QAction *action : menu->actions()) {
                    const QKeySequence letter = QKeySequence::mnemonic(action->text());
                    if (!action->isVisible() || letter.isEmpty())
                        continue;
                    QVERIFY2(!taken.contains(letter), qUtf8Printable(action->text()));
                    taken.insert(letter);
                }
            }
        }
    }

    void noTwoCommandsShareAShortcutAndAllAreInAMenu()
    {
        const Studio studio;
        for (const char *page : {"page.books", "page.bible"}) {
            studio.trigger(page);
            QList<QKeySequence> taken;
            for (const QAction *action : studio.find<ActionRegistry>()->all()) {
                const auto isMenu = [](const QObject *holder) {
                    return qobject_cast<const QMenu *>(holder) != nullptr;
                };
                QVERIFY2(std::ranges::any_of(action->associatedObjects(), isMenu),
                         qPrintable(action->objectName()));
                for (const QKeySequence &keys :
                     action->shortcutContext() == Qt::WindowShortcut && action->isVisible()
                         ? action->shortcuts()
                         : QList<QKeySequence>()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(action->objectName()));
                    taken.append(keys);
                }
            }
        }
    }
};

LW_REGISTER_TEST(TestBooksAndLibraries);

} // namespace lorewright::test

#include "TestBooksAndLibraries.moc"
