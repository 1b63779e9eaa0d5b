#include "support/Fixtures.h"
#include "ui/widgets/ChipEdit.h"
#include "ui/widgets/Colors.h"
#include "ui/widgets/CountBox.h"
#include "ui/widgets/OptionalNumberEdit.h"
#include "ui/widgets/ProseEdit.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextDocumentFragment>

namespace lorewright::test {

class TestInputWidgets : public QObject
{
    Q_OBJECT

private slots:
    void wordsStandOutFromTheirGround()
    {
        // As WCAG 2 defines and asks.
        const auto light = [](const QColor &colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF()) + 0.05;
        };
        using enum Color;
        for (const Shade shade : {Shade::Light, Shade::Dark}) {
            for (const Color ink : {Text, AccentText, Warning, Danger}) {
                for (const Color ground : {Window, Panel, Base, Selection, AccentSoft, WarningSoft}) {
                    const double ratio = light(color(ink, shade)) / light(color(ground, shade));
                    QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5,
                             qUtf8Printable(color(ink, shade).name() + color(ground, shade).name()));
                }
            }
        }
    }

    void aCommaGroupsThousandsOnlyWhereThatIsTheCustom()
    {
        const auto read = [](QLocale::Language language, const QString &typed) {
            QWidget form;
            form.setLocale(language);
            OptionalNumberEdit field(&form);
            QTest::keyClicks(&field, typed);
            return field.number().value_or(0);
        };
        QCOMPARE(read(QLocale::English, u"1,200"_s), 1200);
        QCOMPARE(read(QLocale::English, u"-1,200,000.5"_s), -1200000.5);
        QCOMPARE(read(QLocale::English, u"1,5"_s), 1.5);
        QCOMPARE(read(QLocale::English, u"0,125"_s), 0.125);
        QCOMPARE(read(QLocale::German, u"1,200"_s), 1.2);
        QCOMPARE(read(QLocale::German, u"1.125"_s), 1.125);
    }

    void chipsSplitAtCommasButNotInsideARegex()
    {
        ChipEdit chips;
        QTest::keyClicks(chips.focusProxy(), u"elf, high elf,,elf,/a{1,3}b/i,or"_s);
        QCOMPARE(chips.items(), (QStringList{u"elf"_s, u"high elf"_s, u"/a{1,3}b/i"_s, u"or"_s}));
        QCOMPARE(chips.findChild<QLineEdit *>()->text(), u"or"_s);
    }

    void chipsTakePastedListsAndInputMethods()
    {
        ChipEdit chips;
        QGuiApplication::clipboard()->setText(u"one\r\ntwo\tthree"_s);
        chips.findChild<QLineEdit *>()->paste();
        QInputMethodEvent composed;
        composed.setCommitString(u"本体，皮下"_s);
        QCoreApplication::sendEvent(chips.focusProxy(), &composed);
        QCOMPARE(chips.items(), (QStringList{u"one"_s, u"two"_s, u"three"_s, u"本体"_s, u"皮下"_s}));
        QTest::keyClick(chips.focusProxy(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"one, two, three, 本体, 皮下"_s);
    }

    void aStoredKeyIsSplitOnlyIfItIsEdited()
    {
        ChipEdit chips;
        const QStringList stored = {u"Smith, the Elder"_s, u" padded "_s};
        chips.setItems(stored);
        QWidget *input = chips.focusProxy();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Home, Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(input, key);
        QCOMPARE(chips.items(), stored);

        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Home, Qt::Key_Left, Qt::Key_S, Qt::Key_Return})
            QTest::keyClick(input, key);
        QCOMPARE(chips.items(), (QStringList{u"Smith"_s, u"the Elders"_s, u" padded "_s}));
    }

    void proseKeepsItsLineEndsAndSpaces()
    {
        ProseEdit edit;
        const QSignalSpy edits(&edit, &ProseEdit::edited);
        edit.setText(u"<b>a\u00A0b</b>\r\nc"_s);
        QCOMPARE(edits.size(), 0);
        QTest::keyClick(&edit, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(&edit, u"d"_s);
        QCOMPARE(edit.text(), u"<b>a\u00A0b</b>\r\nc\r\nd"_s);
    }

    void everyKeyInProseDoesWhatItDoesInPlainText()
    {
        ProseEdit prose;
        QPlainTextEdit plain;
        Chooser choose(1);
        for (int press = 0; press < 2000; ++press) {
            const Qt::Key key = choose.among(
                {Qt::Key_A, Qt::Key_Space, Qt::Key_Minus, Qt::Key_Asterisk, Qt::Key_Return, Qt::Key_Return,
                 Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Right});
            const bool selectAll = choose.oneIn(60);
            for (QWidget *editor : std::initializer_list<QWidget *>{&prose, &plain}) {
                if (selectAll)
                    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
                QTest::keyClick(editor, key);
            }
            QCOMPARE(prose.text(), plain.toPlainText());
        }
    }

    void aCountBoxGoesFromItsWordToDigitsAndBack()
    {
        CountBox box;
        box.setSpecialValueText(u"Off"_s);
        box.countMessages();
        QTest::keyClicks(&box, u"1"_s);
        QCOMPARE(box.text(), u"1 message"_s);
        QTest::keyClicks(&box, u"2"_s);
        QCOMPARE(box.value(), 12);
        for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Return})
            QTest::keyClick(&box, key);
        QCOMPARE(box.text(), u"Off"_s);
    }

    void usersTextIsNeverMarkup()
    {
        const QString text = u"<img src=x> & <b>bold</b>"_s;
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(text)).toPlainText(), text);
        QCOMPARE(plainMenuText(u"D&D"_s), u"D&&D"_s);
    }
};

LW_REGISTER_TEST(TestInputWidgets);

} // namespace lorewright::test

#include "TestInputWidgets.moc"
