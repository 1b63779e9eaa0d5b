#include "storage/LibraryCheck.h"
#include "ui/Studio.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

namespace lorewright::test {

namespace {

/// All that an author has written, without the times and versions that undo raises.
QStringList authoredIn(const TemporaryLibrary &library)
{
    const auto database = must(Database::open(library.path, std::chrono::seconds(5)));
    QStringList rows;
    const auto add = [&](const std::string &table, const QString &columns) {
        const std::string quoted = QString(columns).replace(u',', u") || ' ' || quote("_s).toStdString();
        rows += must(database->rows("SELECT quote(" + quoted + ") FROM " + table + " ORDER BY id", {},
                                    [](SqlRow &row) { return row.text(); }));
    };
    add("books WHERE state IN ('live', 'deleted')",
        u"id,state,name,description,scan_depth,token_budget,recursive_scanning,enabled,kept,character_id,extras,is_template"_s);
    add("entries WHERE state = 'live' AND book_id IN (SELECT id FROM books WHERE state IN ('live', "
        "'deleted'))",
        u"id,book_id,uid,place,name,content,CAST(fields AS TEXT),kept"_s);
    add("resources WHERE state = 'live'",
        u"id,parent_id,children_key,place,CAST(resource_uri AS TEXT),CAST(relations AS TEXT),CAST(properties AS TEXT)"_s);
    add("publications WHERE state = 'live'", u"id,resource_id,book_id,entry_id,fields"_s);
    add("rules WHERE state = 'live' AND source LIKE 'pack%'", u"id,source,title,content"_s);
    return rows;
}

/// Uses the window at random: commands, clicks, choices and keys, in whatever is on top.
class Monkey
{
public:
    Monkey(Studio &studio, quint32 seed)
        : m_studio(studio)
        , m_choose(seed)
    {
        // These leave the library, go online or reach beyond what undo covers.
        static const QRegularExpression barred(
            u"^(library\\.(?!save)|window\\.|backup\\.list|link\\.|model\\.|find\\.meaning|rules\\.(un)?install|theme\\.|zoom\\.)"_s);
        for (QAction *action : studio.window->findChild<ActionRegistry *>()->all()) {
            if (barred.match(action->objectName()).hasMatch())
                action->blockSignals(true);
            else
                m_actions.append(action);
        }
    }

    void act()
    {
        QWidget *dialog = topDialog();
        QWidget *stage = dialog ? dialog : m_studio.window.get();
        if (QApplication::activeWindow() != stage) {
            stage->activateWindow();
            QCoreApplication::processEvents();
        }
        const int roll = m_choose.below(100);
        if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget()))
            chooseIn(*menu);
        else if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        else if (dialog && roll < 25)
            finish(*dialog);
        else if (!dialog && roll < 45)
            trigger(m_actions);
        else if (roll < 60)
            clickRow(stage);
        else if (roll < 72)
            clickButton(stage);
        else if (roll < 78)
            turnSomething(stage);
        else
            typeSomewhere(stage);
        rest();
    }

    void leave() const
    {
        while (QWidget *open =
                   QApplication::activePopupWidget() ? QApplication::activePopupWidget() : topDialog()) {
            dismiss(*open);
            rest();
        }
        m_studio.reactivate();
        rest();
    }

    void rest() const
    {
        m_studio.find<QAction>("library.save")->trigger();
        const auto *status = m_studio.find<QLabel>("saveStatus");
        const QDeadlineTimer patience(std::chrono::seconds(20));
        do {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        } while (status->text().endsWith(u'…') && !patience.hasExpired());
    }

private:
    static void dismiss(QWidget &open)
    {
        // One that asks about losing an edit is refused, like every question.
        if (auto *dialog = qobject_cast<QDialog *>(&open); !open.close() && dialog)
            dialog->QDialog::done(QDialog::Rejected);
    }

    QWidget *topDialog() const
    {
        if (QWidget *modal = QApplication::activeModalWidget())
            return modal;
        return usable<QDialog>(m_studio.window.get()).value(0);
    }

    template<class Widget>
    static QList<Widget *> usable(const QWidget *stage)
    {
        QList<Widget *> all = stage->findChildren<Widget *>();
        all.removeIf([](const Widget *each) { return !each->isVisible() || !each->isEnabled(); });
        return all;
    }

    template<class Widget>
    Widget *any(const QWidget *stage)
    {
        const QList<Widget *> all = usable<Widget>(stage);
        return all.isEmpty() ? nullptr : m_choose.among(all);
    }

    void trigger(QList<QAction *> actions)
    {
        actions.removeIf([](const QAction *each) { return !each->isVisible() || !each->isEnabled(); });
        if (actions.isEmpty())
            return;
        if (QAction *action = m_choose.among(actions); action->menu())
            action->menu()->popup({});
        else
            action->trigger();
    }

    void chooseIn(QMenu &menu)
    {
        const QList<QAction *> actions = menu.actions();
        menu.hide();
        trigger(actions);
    }

    void finish(QWidget &dialog)
    {
        const auto *buttons = dialog.findChild<QDialogButtonBox *>();
        QAbstractButton *ok = buttons ? buttons->button(QDialogButtonBox::Ok) : nullptr;
        if (ok && ok->isEnabled() && !m_choose.oneIn(4))
            ok->click();
        else
            dismiss(dialog);
    }

    void clickRow(const QWidget *stage)
    {
        auto *view = any<QAbstractItemView>(stage);
        if (!view || view->viewport()->size().isEmpty())
            return;
        const QPoint where(m_choose.below(view->viewport()->width()),
                           m_choose.below(std::min(view->viewport()->height(), 200)));
        QTest::mouseClick(
            view->viewport(), Qt::LeftButton,
            m_choose.among<Qt::KeyboardModifier>({{}, {}, {}, Qt::ControlModifier, Qt::ShiftModifier}),
            where);
    }

    void clickButton(const QWidget *stage)
    {
        auto *button = any<QAbstractButton>(stage);
        const auto *push = qobject_cast<QPushButton *>(button);
        const auto *tool = qobject_cast<QToolButton *>(button);
        // A click would run an event loop for the menu.
        if (QMenu *menu = push ? push->menu() : (tool ? tool->menu() : nullptr))
            menu->popup({});
        else if (button)
            button->click();
    }

    void turnSomething(const QWidget *stage)
    {
        if (auto *box = any<QComboBox>(stage); box && m_choose.oneIn(2))
            QTest::keyClick(box, m_choose.among({Qt::Key_Up, Qt::Key_Down}));
        else if (auto *spin = any<QAbstractSpinBox>(stage); spin && m_choose.oneIn(2))
            spin->stepBy(m_choose.below(7) - 3);
        else if (auto *tabs = any<QTabBar>(stage); tabs && tabs->count() > 0)
            tabs->setCurrentIndex(m_choose.below(tabs->count()));
    }

    void typeSomewhere(const QWidget *stage)
    {
        if (QWidget *field =
                m_choose.oneIn(3) ? static_cast<QWidget *>(any<QTextEdit>(stage)) : any<QLineEdit>(stage);
            field && !m_choose.oneIn(3))
            field->setFocus();
        const QString text = m_choose.among({u"bell"_s, u"Odo "_s, u"魔法，"_s, u"/a(/"_s, u"<b>&"_s,
                                             u"{{user}}"_s, u"7"_s, u"a, b\n"_s, u"\n"_s, u"\t"_s});
        for (const QChar c : text) {
            if (QApplication::focusWidget()
                && qobject_cast<QAbstractButton *>(QApplication::focusWidget()) == nullptr)
                m_studio.type(c);
        }
        if (QApplication::focusWidget() && m_choose.oneIn(4))
            m_studio.press(m_choose.among(
                {Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Down}));
    }

    Studio &m_studio;
    Chooser m_choose;
    QList<QAction *> m_actions;
};

} // namespace

class TestRandomActions : public QObject
{
    Q_OBJECT

private slots:
    void thousandsOfThemCanAllBeUndone_data()
    {
        // For a longer hunt: LOREWRIGHT_SEEDS="4 5 6".
        QTest::addColumn<quint32>("seed");
        for (const QString &seed : qEnvironmentVariable("LOREWRIGHT_SEEDS", u"1 2 3"_s).split(u' '))
            QTest::newRow(qPrintable(seed)) << seed.toUInt();
    }

    void thousandsOfThemCanAllBeUndone()
    {
        QFETCH(quint32, seed);
        Studio studio;
        studio.prompts.agrees = false; // It is asked only about what cannot be undone.
        studio.prompts.file = studio.library.folder.write(u"world.json"_s, numberedWorld(4));
        studio.trigger("help.sample");
        Monkey monkey(studio, seed);
        monkey.rest();
        const QStringList start = authoredIn(studio.library);
        const StepId firstStep = must(studio.library->log().nextUndo())->id;

        for (int action = 0; action < 1000; ++action)
            monkey.act();
        monkey.leave();
        QVERIFY(must(studio.library->log().steps(1000)).size() > 20);
        QVERIFY(authoredIn(studio.library) != start);
        QCOMPARE(must(checkLibrary(studio.library.path)), QStringList());

        for (int undone = 0; must(studio.library->log().nextUndo())->id != firstStep; ++undone) {
            QVERIFY2(undone < 1000, qUtf8Printable(studio.notices()));
            studio.trigger("edit.undo");
            monkey.rest();
        }
        QCOMPARE(authoredIn(studio.library), start);
        QCOMPARE(must(checkLibrary(studio.library.path)), QStringList());
    }
};

LW_REGISTER_TEST(TestRandomActions);

} // namespace lorewright::test

#include "TestRandomActions.moc"
