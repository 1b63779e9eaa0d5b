#include "ui/workbench/OtherBookMenu.h"

#include "formats/BookFiles.h"
#include "storage/History.h"
#include "ui/widgets/Painting.h"

#include <QFileInfo>

namespace lorewright {

OtherBookMenu::OtherBookMenu(Workspace &workspace, Past past, QWidget *parent)
    : QMenu(parent)
    , m_workspace(workspace)
    , m_past(past)
{
    connect(this, &QMenu::aboutToShow, this, &OtherBookMenu::fill);
}

void OtherBookMenu::fill()
{
    m_workspace.draft.commit();
    clear();
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    if (m_past == Past::Offered)
        addMoments(addMenu(tr("This Book &Earlier")));
    addAction(tr("A &File…"), this, &OtherBookMenu::chooseFile);
    addSeparator();
    for (const BookSummary &book :
         m_workspace.shown(m_workspace.library().books().list(BookStore::Disabled::Include))) {
        if (book.id == m_workspace.bench.openBook())
            continue;
        const OtherBook other = {tr("“%1”").arg(book.shownName()),
                                 [id = book.id](const Library &library) { return library.loadBook(id); }};
        addAction(plainMenuText(book.shownName()), this, [this, other] { emit chosen(other); });
    }
}

void OtherBookMenu::addMoments(QMenu *menu)
{
    constexpr qsizetype recent = 15;
    const BookId book = m_workspace.bench.openBook();
    const QList<BookMoment> moments =
        m_workspace.shown(History(m_workspace.library()).momentsOf(book, ChangeLog::stepsKept));
    const auto timeOf = [](const BookMoment &moment) { return QDateTime::fromMSecsSinceEpoch(moment.time); };
    for (qsizetype at = 0; at < moments.size(); ++at) {
        // Beyond the last few steps, the start of each day's work is enough.
        const BookMoment &moment = moments[at];
        if (at >= recent && at + 1 < moments.size()
            && timeOf(moments[at + 1]).date() == timeOf(moment).date())
            continue;
        const OtherBook other = {tr("the book before “%1”").arg(moment.label),
                                 [book, position = moment.position](const Library &library) {
                                     return History(library).bookAt(book, position);
                                 }};
        menu->addAction(tr("Before: %1").arg(plainMenuText(moment.label)) + u'\t'
                            + QLocale().toString(timeOf(moment), QLocale::ShortFormat),
                        this, [this, other] { emit chosen(other); });
    }
    menu->setEnabled(!moments.isEmpty());
}

void OtherBookMenu::chooseFile()
{
    const QString path =
        m_workspace.prompts.choosePath(parentWidget(), {.title = tr("Choose a Book"), .place = u"json"_s});
    if (path.isEmpty())
        return;
    emit chosen({QFileInfo(path).fileName(), [path](const Library &) -> Result<Book> {
                     LW_TRY(ImportedBook imported, readBookFile(path));
                     imported.book.assignTemporaryIds(1);
                     return std::move(imported.book);
                 }});
}

} // namespace lorewright
