#include "ui/Studio.h"
#include "ui/books/EntryDrag.h"
#include "ui/editing/EntryHistoryDialog.h"
#include "ui/editing/MergeBooksDialog.h"
#include "ui/editing/ReplaceDialog.h"
#include "ui/widgets/ProseEdit.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace lorewright::test {

class TestEditingAtScale : public QObject
{
    Q_OBJECT

private slots:
    void aHundredEntriesAreEditedAtOnceAndPutBack()
    {
        QList<Entry> entries;
        for (int number = 0; number < 100; ++number) {
            entries.append(makeEntry(u"E%1"_s.arg(number), {u"key%1"_s.arg(number)}, u"Text."_s, number));
            entries.last().sticky = number % 2;
        }
        const Studio studio(entries);
        const QList<Book> before = studio.library.everything();
        studio.trigger("entry.list");
        studio.press(Qt::CTRL | Qt::Key_A);
        auto *sticky = studio.find<QLineEdit>("all.sticky");
        QTRY_COMPARE(sticky->placeholderText(), u"Mixed"_s);
        QCOMPARE(studio.find<QComboBox>("all.constant")->currentText(), u"no"_s);

        for (const EntryField &field : entryFields()) {
            const bool hasOwnControls = field.name == "key" || field.name == "characterFilter";
            QVERIFY2(hasOwnControls
                         || studio.window->findChild<QWidget *>(u"all."_s + QString::fromUtf8(field.name)),
                     field.name.data());
        }
        studio.typeInto("all.sticky", u"soon\n"_s);
        LW_VERIFY_CONTAINS(studio.notices(), u"“Sticky” cannot be “soon”");
        studio.typeInto("all.sticky", u"6\n"_s);
        const auto count = [&](auto holds) {
            return std::ranges::count_if(studio.library.everything().first().entries, holds);
        };
        QCOMPARE(count([](const Entry &entry) { return entry.sticky == 6; }), 100);
        studio.typeInto("addedKey", u"coast\n"_s);
        QCOMPARE(count([](const Entry &entry) { return entry.keys.value().size() == 2; }), 100);
        QTRY_COMPARE(studio.column("selectionKeys", 0).value(0), u"coast"_s);
        studio.clickRow("selectionKeys", 0);
        studio.click("removeKeyButton");
        QCOMPARE(count([](const Entry &entry) { return entry.keys.value().size() == 1; }), 100);

        for (int steps = 0; steps < 3; ++steps)
            studio.trigger("edit.undo");
        QCOMPARE(studio.library.everything(), before);
        QTRY_COMPARE(sticky->placeholderText(), u"Mixed"_s);
    }

    void aHitThatIsUntickedIsLeftAlone()
    {
        const Studio studio({makeEntry(u"Odo"_s, {u"Odo"_s}, u"Odo met odo and an odometer."_s)});
        const BookId other =
            studio.library.addBook(u"Inland"_s, {makeEntry(u"Inn"_s, {u"inn"_s}, u"Odo slept."_s)});
        const QList<Book> before = studio.library.everything();
        studio.trigger("edit.replace");
        studio.find<QLineEdit>("findText")->setText(u"odo"_s);
        studio.find<QLineEdit>("replaceText")->setText(u"Teck"_s);
        studio.find<QAbstractButton>("replaceWords")->click();
        studio.find<QComboBox>("replaceScope")->setCurrentText(u"All books"_s);
        QTRY_COMPARE(studio.column("hits", 1),
                     (QStringList{u"Title"_s, u"Keys"_s, u"Content"_s, u"Content"_s, u"Content"_s}));

        auto *hits = studio.find<QAbstractItemView>("hits");
        const QRect third = hits->visualRect(hits->model()->index(2, 0));
        QTest::mouseClick(hits->viewport(), Qt::LeftButton, {}, {third.x() + 14, third.center().y()});
        studio.accept<ReplaceDialog>();
        QCOMPARE(studio.stored().content, u"Odo met Teck and an odometer."_s);
        QCOMPARE(studio.stored().keys.value(), QStringList{u"Teck"_s});
        QCOMPARE(studio.library.entry(studio.library.idsIn(other).first()).content, u"Teck slept."_s);
        QTRY_COMPARE(studio.column("hits", 1).size(), 1);
        QCOMPARE(hits->model()->index(0, 0).data(Qt::CheckStateRole).toInt(), Qt::Unchecked);
        studio.choose(u"Undo"_s);
        QCOMPARE(studio.library.everything(), before);
    }

    void aFolderIsOfferedOnlyWhereItCanGo()
    {
        const Studio studio(lettered(1));
        const auto add = [&](const QString &parent, const QString &name) {
            studio.openBook(parent);
            studio.trigger("folder.new");
            studio.type(name + u'\n');
            QTRY_VERIFY(studio.column("bookList", 0).contains(name));
        };
        add(u"Coast"_s, u"People"_s);
        add(u"People"_s, u"Sailors"_s);
        add(u"Coast"_s, u"Places"_s);
        const auto targetsOf = [&](const QString &folder) {
            studio.openBook(folder);
            QMenu *menu = studio.find<QAction>("folder.moveTo")->menu();
            emit menu->aboutToShow();
            QStringList texts;
            for (const QAction *action : menu->actions()) {
                if (action->isEnabled() && !action->isSeparator())
                    texts.append(action->text());
            }
            return texts;
        };
        QCOMPARE(targetsOf(u"People"_s), QStringList{u"Places"_s});
        QCOMPARE(targetsOf(u"Sailors"_s), (QStringList{u"Places"_s, u"The &Top of the Book"_s}));
    }

    void foldersAreMadeFilledSwitchedAndDeleted()
    {
        const Studio studio(lettered(3));
        studio.library.addBook(u"Inland"_s);
        studio.say(u"key"_s);
        studio.trigger("folder.new");
        studio.type(u"People\n"_s);
        QTRY_COMPARE(studio.column("bookList", 0), (QStringList{u"Coast"_s, u"People"_s, u"Inland"_s}));
        QCOMPARE(studio.rows(), QStringList());

        studio.openBook(u"Coast"_s);
        studio.select({u"A"_s, u"B"_s});
        auto *books = studio.find<QAbstractItemView>("bookList");
        const EntryDrag drag(studio.entries().book(), studio.list().selectedEntries());
        QVERIFY(books->model()->dropMimeData(&drag, Qt::MoveAction, -1, -1, books->model()->index(1, 0)));
        studio.openBook(u"People"_s);
        QTRY_COMPARE(studio.rows(), (QStringList{u"A"_s, u"B"_s}));

        const QRect row = books->visualRect(books->model()->index(1, 0));
        QTest::mouseClick(books->viewport(), Qt::LeftButton, {}, {row.right() - 12, row.center().y()});
        QTRY_COMPARE(studio.prompt(), u"C"_s);
        QVERIFY(studio.find("folderStrip")->isVisible());
        studio.openBook(u"Inland"_s);
        QCOMPARE(studio.column("bookList", 0), (QStringList{u"Coast"_s, u"Inland"_s}));
        studio.openBook(u"Coast"_s);
        studio.openBook(u"People"_s);
        studio.press(Qt::Key_Delete);
        QTRY_COMPARE(studio.prompt(), u"A\nB\nC"_s);
        QCOMPARE(studio.rows().size(), 3);
    }

    void entriesComeFromAListAndFromSelectedText()
    {
        const Studio studio(lettered(1));
        studio.trigger("entry.fromNames");
        studio.find<QPlainTextEdit>("names")->setPlainText(u"Ilse, keeper\na\nOdo"_s);
        studio.accept<QDialog>();
        QCOMPARE(studio.rows(), (QStringList{u"A"_s, u"Ilse"_s, u"Odo"_s}));
        studio.typeInto("content", u"She lives in Saltmere"_s);
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Left);
        studio.trigger("entry.fromText");
        QCOMPARE(studio.stored().keys.value(), QStringList{u"Saltmere"_s});
    }

    void aVersionIsRestoredAndNotesAndTheLockAreKept()
    {
        const Studio studio(lettered(1));
        studio.typeInto("content", u"Rewritten"_s);
        studio.trigger("entry.history");
        QTRY_COMPARE(studio.column("versions", 0).size(), 2);
        studio.clickRow("versions", 1);
        studio.accept<EntryHistoryDialog>();
        QCOMPARE(studio.stored().content, u"A"_s);

        studio.click("lockButton");
        studio.find<QAbstractButton>("notesHeader")->click();
        studio.typeInto("notes", u"Twist"_s);
        studio.trigger("entry.cut");
        studio.trigger("entry.paste");
        QCOMPARE(studio.stored().notes, u"Twist"_s);
        QCOMPARE(studio.stored().locked, true);
    }

    void booksAreMergedSplitAndMadeFromTemplates()
    {
        const Studio studio(lettered(2));
        const BookId other =
            studio.library.addBook(u"Inland"_s, {makeEntry(u"A"_s, {u"other"_s}, u"Theirs"_s),
                                                 makeEntry(u"Z"_s, {u"z"_s}, u"Z"_s, 500)});
        studio.trigger("book.merge");
        studio.dialog<MergeBooksDialog>()->choose(
            {u"Inland"_s, [other](const Library &library) { return library.loadBook(other); }});
        QTRY_COMPARE(studio.column("duplicates", 2), QStringList{u"Title"_s});
        LW_VERIFY_CONTAINS(studio.find<QTextEdit>("theirsText")->toPlainText(), u"Theirs");
        studio.click("takeTheirsButton");
        studio.accept<MergeBooksDialog>();
        QCOMPARE(studio.rows(), (QStringList{u"B"_s, u"A"_s, u"Z"_s}));

        studio.select({u"A"_s, u"Z"_s});
        studio.trigger("entry.split");
        studio.type(u"Part\n"_s);
        QTRY_COMPARE(studio.column("bookList", 0), (QStringList{u"Coast"_s, u"Inland"_s, u"Part"_s}));
        studio.trigger("book.makeTemplate");
        studio.settle();
        studio.trigger("book.templates");
        QCOMPARE(studio.column("templateList", 0).size(), 4);
        studio.clickRow("templateList", 3);
        studio.click("useTemplateButton");
        QTRY_COMPARE(studio.rows(), (QStringList{u"A"_s, u"Z"_s}));
    }
};

LW_REGISTER_TEST(TestEditingAtScale);

} // namespace lorewright::test

#include "TestEditingAtScale.moc"
