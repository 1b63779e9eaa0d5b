#include "ui/Studio.h"
#include "ui/widgets/ChipEdit.h"
#include "ui/widgets/FoldHeader.h"
#include "ui/widgets/ProseEdit.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace lorewright::test {
namespace {

void unfoldAll(const Studio &studio)
{
    for (FoldHeader *header : studio.window->findChildren<FoldHeader *>())
        header->setChecked(true);
}

/// Changes a widget as a user would. Returns false if it is no input.
bool operate(const Studio &studio, QWidget *widget)
{
    widget->setFocus();
    if (auto *box = qobject_cast<QComboBox *>(widget))
        box->setCurrentIndex(box->objectName() == u"position" ? box->findData(int(Position::AtDepth)) : 1);
    else if (auto *check = qobject_cast<QCheckBox *>(widget))
        check->click();
    else if (auto *spin = qobject_cast<QAbstractSpinBox *>(widget))
        spin->stepBy(spin->objectName() == u"probability" ? -1 : 2);
    else if (qobject_cast<ChipEdit *>(widget) || qobject_cast<ProseEdit *>(widget)
             || (qobject_cast<QLineEdit *>(widget) && !widget->objectName().isEmpty()
                 && !widget->objectName().startsWith(u"qt_")))
        studio.type(u"x"_s);
    else
        return false;
    return true;
}

} // namespace

class TestEntryEditor : public QObject
{
    Q_OBJECT

private slots:
    void everyFieldHasAControl()
    {
        const Studio studio(lettered(1));
        unfoldAll(studio);
        const Entry before = studio.stored();
        QSet<QString> changed;
        const auto noteChanges = [&] {
            const Entry now = studio.stored();
            for (const EntryField &field : entryFields()) {
                if (std::visit([&](auto member) { return now.*member != before.*member; }, field.member))
                    changed.insert(QString::fromLatin1(QByteArrayView(field.name)));
            }
        };

        for (const char *activation : {"always", "byMeaning"}) {
            studio.click(activation);
            noteChanges();
        }
        studio.find<QComboBox>("position")->setCurrentText(u"Outlet"_s);
        studio.typeInto("outletName", u"out"_s);
        for (QWidget *widget : studio.find("editing")->findChildren<QWidget *>()) {
            if (widget->objectName() != u"outletName" && operate(studio, widget))
                noteChanges();
        }
        for (const EntryField &field : entryFields())
            QVERIFY2(changed.contains(QString::fromLatin1(QByteArrayView(field.name))), field.name.data());

        while (studio.stored() != before && studio.find<QAction>("edit.undo")->isEnabled())
            studio.trigger("edit.undo");
        QCOMPARE(studio.find<QSpinBox>("sticky")->text(), u"Off"_s);
    }

    void missingAndNullFieldsStaySoUntilTheyAreSet()
    {
        Entry old = {.keys = QStringList{u"a"_s}, .content = u"text"_s};
        old.role = Field<Role>::null();
        const Studio studio({old, makeEntry(u"Other"_s, {}, {})});
        unfoldAll(studio);
        studio.select({u"a"_s});
        LW_VERIFY_CONTAINS(studio.find<QLabel>("obstacle")->text(), u"no position");
        studio.typeInto("title", u"Named"_s);
        for (int step = 0; step < 60; ++step)
            studio.press(Qt::Key_Tab);

        old.title = u"Named"_s;
        QVERIFY(EntryPatch::between(old, studio.stored()).isEmpty());
    }

    void typingIsOneUndoStepInTheOneHistory()
    {
        const Studio studio(lettered(1));
        studio.typeInto("content", u"Two words"_s);
        QCOMPARE(studio.find<QLabel>("tokens")->text(), u"3 tokens (estimate)"_s);
        studio.settle();
        studio.type(u" more"_s);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.find<ProseEdit>("content")->text(), u"A"_s);
        studio.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(studio.stored().content, u"Two words more"_s);
    }

    void tabGoesFromTitleToKeysToContentAndOn()
    {
        const Studio studio(lettered(1));
        studio.typeInto("title", u"T\tk\tc\t"_s);
        QCOMPARE(QApplication::focusWidget(), studio.find("secondaryHeader"));
        QCOMPARE(studio.stored().keys.value().last(), u"k"_s);
    }

    void aHalfTypedKeyStaysWithItsEntry()
    {
        const Studio studio(lettered(2));
        studio.typeInto("keys", u"half"_s);
        studio.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(studio.stored().keys.value(), QStringList());
        QCOMPARE(studio.library.everything().first().entries[0].keys.value(),
                 (QStringList{u"key"_s, u"half"_s}));
    }

    void emptyingANumberGoesBackToTheSetting()
    {
        const Studio studio(lettered(1));
        unfoldAll(studio);
        studio.typeInto("scanDepth", u"25"_s);
        QCOMPARE(studio.stored().scanDepth, 25);
        studio.press(Qt::Key_Backspace);
        studio.press(Qt::Key_Backspace);
        QVERIFY(studio.stored().scanDepth.isNull());
        studio.type(u"0\t"_s);
        QCOMPARE(studio.stored().scanDepth, 0);
    }

    void theListFollowsAnEntryThatIsGivenAnotherOrder()
    {
        const Studio studio(lettered(26));
        unfoldAll(studio);
        studio.typeInto("order", u"999\t"_s);
        QCOMPARE(studio.rows().last(), u"A"_s);
        QVERIFY(studio.list().viewport()->rect().intersects(
            studio.list().visualRect(studio.list().currentIndex())));
    }

    void faultyAndSharedKeysAreExplained()
    {
        const Studio studio(lettered(3));
        QCOMPARE(studio.find<QLabel>("sharedKeys")->text(), u"Shares keys with “B” and 1 more"_s);
        studio.typeInto("keys", u"/(fox/i\n"_s);
        LW_VERIFY_CONTAINS(studio.find<QLabel>("keyFaults")->text(), u"a “)” is missing");
    }

    void theToolTipOfACommonKeyFitsOnTheScreen()
    {
        const Studio studio(lettered(26));
        const auto *note = studio.find<QLabel>("sharedKeys");
        QCOMPARE(note->text(), u"Shares keys with “B” and 24 more"_s);
        LW_VERIFY_CONTAINS(note->toolTip(), u"U: ");
        QVERIFY(!note->toolTip().contains(u"V: "));
    }

    void aFailedSaveKeepsTheTextUnderABanner()
    {
        Studio studio(lettered(1));
        studio.library.sql(
            "CREATE TRIGGER broken BEFORE INSERT ON change_log BEGIN SELECT missing FROM nowhere; END");
        studio.typeInto("content", u"precious"_s);
        QTRY_VERIFY(studio.notices().startsWith(u"Your edit is not saved."));
        studio.prompts.agrees = false;
        QVERIFY(!studio.window->close());
        QCOMPARE(studio.find<ProseEdit>("content")->text(), u"precious"_s);

        studio.library.sql("DROP TRIGGER broken");
        studio.choose(u"Retry"_s);
        QCOMPARE(studio.stored().content, u"precious"_s);
        QCOMPARE(studio.notices(), QString());
    }

    void anUndoThatWouldOverwriteOffersToSkip()
    {
        const Studio studio(lettered(1));
        studio.typeInto("content", u"mine"_s);
        studio.settle();
        studio.library.sql("UPDATE entries SET content = 'theirs'");
        studio.trigger("edit.undo");
        studio.choose(u"Skip this step"_s);
        QCOMPARE(studio.find<QAction>("edit.undo")->text(), u"&Undo Add Coast"_s);
    }
};

LW_REGISTER_TEST(TestEntryEditor);

} // namespace lorewright::test

#include "TestEntryEditor.moc"
