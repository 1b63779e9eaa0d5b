#include "ui/Studio.h"

#include "ui/transfer/ExportDialog.h"
#include "ui/transfer/ImportDialog.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QToolButton>

namespace lorewright::test {

Studio::Studio(const QList<Entry> &entries, Models models)
    : m_models(models)
{
    if (!entries.isEmpty())
        library.addBook(u"Coast"_s, entries);
    preferences.setValue("recentLibraries", QStringList{library.path});
    start();
}

void Studio::start()
{
    static const Theme theme;
    window = std::make_unique<MainWindow>(preferences, prompts, theme);
    window->openUsualLibrary();
    window->resize(1440, 900);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active");
    if (m_models == Models::Untested)
        return;
    for (const char *view : {"bookList", "deletedList", "entryList", "reasons", "problems", "timeline",
                             "neverFired", "resourceTree"}) {
        QAbstractItemModel *model = find<QAbstractItemView>(view)->model();
        new QAbstractItemModelTester(model, model);
    }
}

void Studio::restart()
{
    QVERIFY(window->close());
    window.reset();
    start();
}

void Studio::trigger(const char *action) const
{
    QVERIFY2(find<QAction>(action)->isEnabled(), action);
    find<QAction>(action)->trigger();
}

void Studio::type(const QString &text) const
{
    for (const QChar c : text) {
        if (c == u'\n' || c == u'\t')
            press(c == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key(c.toUpper().unicode()), c,
                                Qt::NoModifier);
    }
}

void Studio::press(QKeyCombination keys) const
{
    QTest::keyClick(QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
    // An inline editor commits from the event loop.
    QCoreApplication::processEvents();
}

void Studio::typeInto(const char *widget, const QString &text) const
{
    find(widget)->setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type(text);
}

void Studio::click(const char *button) const
{
    QVERIFY2(find(button)->isVisible(), button);
    QTest::mouseClick(find(button), Qt::LeftButton);
}

void Studio::clickRow(const char *view, int row) const
{
    const auto *list = find<QAbstractItemView>(view);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 0)).center());
}

void Studio::clickLink(const QString &text) const
{
    const QList<QToolButton *> buttons = window->findChildren<QToolButton *>();
    const auto link = std::ranges::find_if(
        buttons, [&](const QToolButton *each) { return each->isVisible() && each->text() == text; });
    QVERIFY2(link != buttons.end(), qUtf8Printable(text));
    QTest::mouseClick(*link, Qt::LeftButton);
}

void Studio::choose(const QString &text) const
{
    for (const Banner *banner : window->findChildren<Banner *>()) {
        for (QToolButton *button : banner->findChildren<QToolButton *>()) {
            if (button->isVisible() && button->text() == text) {
                button->click();
                return;
            }
        }
    }
    QFAIL(qUtf8Printable(u"No notice offers “%1”: %2"_s.arg(text, notices())));
}

void Studio::settle() const
{
    QTRY_COMPARE(find<QLabel>("saveStatus")->text(), u"✓ All changes saved"_s);
}

void Studio::importFile(const QString &path)
{
    prompts.file = path;
    trigger("file.import");
    accept<ImportDialog>();
}

void Studio::exportTo(const QString &path)
{
    prompts.file = path;
    trigger("file.export");
    accept<ExportDialog>();
}

void Studio::reactivate() const
{
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
}

void Studio::openBook(const QString &name) const
{
    clickRow("bookList", int(column("bookList", 0).indexOf(name)));
}

void Studio::select(const QStringList &titles) const
{
    for (const QString &title : titles) {
        const QModelIndex cell = entries().index(rowOf(title), EntryListModel::TitleColumn);
        list().scrollTo(cell);
        QTest::mouseClick(list().viewport(), Qt::LeftButton,
                          title == titles.first() ? Qt::NoModifier : Qt::ControlModifier,
                          list().visualRect(cell).center());
    }
}

void Studio::say(const QString &message) const
{
    trigger("bench.focus");
    press(Qt::CTRL | Qt::Key_A);
    type(message);
}

QStringList Studio::rows() const
{
    QStringList titles = column("entryList", EntryListModel::TitleColumn);
    for (int row = 0; row < titles.size(); ++row) {
        if (!entries().entryAt(row))
            titles[row] = u'[' + titles[row] + u']';
    }
    return titles;
}

QStringList Studio::column(const char *view, int column) const
{
    const QAbstractItemModel *model = find<QAbstractItemView>(view)->model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts.append(model->index(row, column).data().toString());
    return texts;
}

QString Studio::prompt() const
{
    QGuiApplication::clipboard()->clear();
    find<QAction>("bench.copy")->trigger();
    return QGuiApplication::clipboard()->text();
}

QString Studio::notices() const
{
    QStringList texts;
    for (const Banner *banner : window->findChildren<Banner *>()) {
        if (banner->isVisible())
            texts.append(banner->text());
    }
    return texts.join(u'\n');
}

Entry Studio::stored() const
{
    trigger("library.save");
    return library.entry(list().selectedEntries().value(0));
}

QList<Entry> lettered(int count)
{
    QList<Entry> entries;
    for (int number = 0; number < count; ++number) {
        const QString title(QChar(u'A' + number));
        entries.append(makeEntry(title, {u"key"_s}, title, 10 * (number + 1)));
    }
    return entries;
}

} // namespace lorewright::test
