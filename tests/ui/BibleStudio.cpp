#include "ui/BibleStudio.h"

#include "ui/bible/RelationDialog.h"
#include "ui/widgets/LinkList.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace lorewright::test {

void BibleStudio::importSaltmere()
{
    trigger("page.bible");
    prompts.file = dataPath(u"novelrag/saltmere"_s);
    click("firstProjectButton");
    settle();
}

DirectiveElement BibleStudio::at(const char *text) const
{
    trigger("library.save");
    return must(library->resources().get(uri(text)));
}

QString BibleStudio::openName() const
{
    return find<QLineEdit>("resourceName")->text();
}

QStringList BibleStudio::links(const char *list) const
{
    QStringList titles;
    for (const LinkList::Item &item : find<LinkList>(list)->items())
        titles.append(item.title.text);
    return titles;
}

void BibleStudio::enter(QDialog *dialog)
{
    QVERIFY(QTest::qWaitForWindowExposed(dialog));
    dialog->activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), dialog);
}

void BibleStudio::open(const char *text) const
{
    tree().scrollTo(indexOf(text));
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualRect(indexOf(text)).center());
}

void BibleStudio::add(const char *parent, const QString &typed) const
{
    open(parent);
    trigger("resource.newInside");
    type(typed);
}

void BibleStudio::relate(const QString &typed) const
{
    trigger("resource.relate");
    enter(dialog<RelationDialog>());
    type(typed.section(u'\n', 0, 0) + u'\n');
    QTRY_COMPARE(QApplication::focusWidget()->objectName(), u"forwardText"_s);
    type(typed.section(u'\n', 1));
    accept<RelationDialog>();
}

void BibleStudio::chooseFor(const QString &path, const QString &command) const
{
    QMenu *menu = find<QToolButton>(qUtf8Printable(u"more."_s + path))->menu();
    emit menu->aboutToShow();
    const QList<QAction *> actions = menu->findChildren<QAction *>();
    const auto found = std::ranges::find(actions, command, &QAction::iconText);
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qUtf8Printable(command));
    (*found)->trigger();
    QCoreApplication::processEvents();
}

} // namespace lorewright::test
