#include "services/Installation.h"
#include "ui/Studio.h"
#include "ui/shell/SettingsDialog.h"
#include "ui/widgets/ChipEdit.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QTextEdit>

namespace lorewright::test {

namespace {

void compose(QWidget *field, const QString &unfinished, const QString &finished)
{
    QInputMethodEvent event(unfinished, {});
    event.setCommitString(finished);
    QApplication::sendEvent(field, &event);
}

QList<QPointer<QWidget>> textFieldsOf(const QWidget &window)
{
    QList<QPointer<QWidget>> fields;
    for (QWidget *each : window.findChildren<QWidget *>()) {
        const auto *line = qobject_cast<QLineEdit *>(each);
        const bool takesText = line ? !line->validator() && !qobject_cast<QAbstractSpinBox *>(line->parent())
                                    : each->inherits("QTextEdit") || each->inherits("QPlainTextEdit");
        if (takesText && each->isVisible() && each->isEnabled() && !each->property("readOnly").toBool())
            fields.append(each);
    }
    return fields;
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    void settingsKeepsTheLanguageForTheNextStart()
    {
        Studio studio(lettered(1));
        studio.trigger("window.settings");
        auto *language = studio.find<QComboBox>("language");
        QCOMPARE(installation::chosenLanguage(studio.preferences), QString());
        language->setCurrentIndex(language->findText(u"简体中文"_s));
        QCOMPARE(installation::chosenLanguage(studio.preferences), u"zh_CN"_s);
        studio.find<QComboBox>("theme")->setCurrentText(u"Dark"_s);
        QVERIFY(studio.find<QAction>("theme.dark")->isChecked());
        studio.find<QComboBox>("theme")->setCurrentIndex(0);

        studio.click("restartButton");
        QVERIFY(studio.window->wantsRestart());
        QVERIFY(!studio.window->isVisible());
    }

    void everyTextFieldOfEveryPageTakesAnInputMethod()
    {
        const Studio studio;
        studio.trigger("help.sample");
        studio.settle();
        int fields = 0;
        for (const char *command : {"page.books", "page.bible", "page.rules", "chat.new", "page.assistant"}) {
            if (qstrcmp(command, "chat.new") == 0)
                studio.trigger("page.chat");
            studio.trigger(command);
            studio.settle();
            for (const QPointer<QWidget> &field : textFieldsOf(*studio.window)) {
                if (!field || !field->isVisible())
                    continue;
                field->setFocus();
                QVERIFY2(field->testAttribute(Qt::WA_InputMethodEnabled), qPrintable(field->objectName()));
                compose(field, u"mo fa"_s, {});
                // A save, and the refresh that follows it, must not end the composition.
                studio.trigger("library.save");
                QCoreApplication::processEvents();
                compose(field, {}, u"魔法"_s);
                const QString text =
                    field->property(qobject_cast<QLineEdit *>(field) ? "text" : "plainText").toString();
                QVERIFY2(text.count(u"魔法") == 1 && !text.contains(u"mo fa"),
                         qUtf8Printable(field->objectName() + u' ' + text));
                if (auto *line = qobject_cast<QLineEdit *>(field))
                    line->undo();
                ++fields;
            }
        }
        QVERIFY(fields >= 12);
    }

    void aChipBeingComposedHasRoomAndIsNoKeyYet()
    {
        ChipEdit chips;
        chips.resize(400, 80);
        chips.setItems({u"bell"_s, u"harbor"_s});
        chips.setVisible(true);
        auto *input = chips.findChild<QLineEdit *>();
        QTest::keyClick(input, Qt::Key_Left);
        QTest::keyClick(input, Qt::Key_Home);
        QTest::keyClick(input, Qt::Key_Left);
        const int narrow = input->width();
        compose(input, u"zhong lou, gang kou"_s, {});
        QVERIFY(input->width() > narrow + 50);
        QCOMPARE(chips.items(), (QStringList{u"bell"_s, u"harbor"_s}));
        compose(input, {}, u"钟楼"_s);
        QCOMPARE(chips.items(), (QStringList{u"bell钟楼"_s, u"harbor"_s}));
    }
};

LW_REGISTER_TEST(TestLanguages);

} // namespace lorewright::test

#include "TestLanguages.moc"
