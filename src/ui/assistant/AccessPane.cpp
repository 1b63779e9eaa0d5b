#include "ui/assistant/AccessPane.h"

#include "agent/AssistantService.h"
#include "core/Literals.h"
#include "storage/AssistantJournal.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/RowsView.h"

#include <QBoxLayout>
#include <QLabel>

namespace lorewright {

void openBookToModels(Workspace &workspace, BookId book, bool open, QObject *context,
                      const std::function<void()> &done)
{
    workspace.write(
        1, context,
        [=](Library &library) {
            return library.assistantJournal(
                [=](AssistantJournal &journal) { return journal.openBook(book, open); });
        },
        done);
}

AccessPane::AccessPane(Workspace &workspace, const AssistantService &assistant)
    : m_workspace(workspace)
    , m_bookView(new RowsView(this))
    , m_contextView(new RowsView(this))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    const auto add = [&](RowsView *view, const char *name, const QString &caption) {
        auto *label = new QLabel(caption, this);
        label->setProperty("look", u"caption"_s);
        label->setWordWrap(true);
        view->setObjectName(name);
        view->setAccessibleName(caption);
        view->setProperty("look", u"boxed"_s);
        layout->addWidget(label);
        layout->addWidget(view, 1);
    };
    add(m_bookView, "openBooks",
        tr("The books that models may read, and propose changes to. They never see private notes."));
    add(m_contextView, "resourcesInContext",
        tr("The resources that the last request had in view. Models see all of the bible but its secrets."));

    m_bookView->setUp({{}}, [this](int row, int, int role) {
        const BookSummary book = m_books.value(row);
        return role == Qt::DisplayRole      ? book.shownName()
               : role == Qt::CheckStateRole ? checkState(m_open.contains(book.id))
                                            : QVariant();
    });
    m_contextView->setUp({{}}, [this](int row, int, int role) {
        const QString uri = m_context.value(row);
        return role == Qt::DisplayRole ? (uri == u"/" ? tr("The list of aspects") : uri) : QVariant();
    });
    connect(m_bookView, &RowsView::ticked, this,
            [this](int row, int, bool on) { openBookToModels(m_workspace, m_books[row].id, on, this); });
    connect(m_contextView, &RowsView::rowActivated, this, [this](int row) {
        const ResourceUri uri = ResourceUri::parse(m_context[row]).value_or(ResourceUri());
        if (const auto element = m_workspace.library().resources().get(uri); element && !uri.isRoot())
            emit m_workspace.navigation.resourceWanted(element->row);
    });
    connect(&assistant, &AssistantService::changed, this, [this, &assistant] {
        if (std::exchange(m_context, assistant.status().context) != assistant.status().context)
            m_contextView->setRowCount(int(m_context.size()));
    });
    connect(workspace.session.get(), &LibrarySession::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

void AccessPane::showEvent(QShowEvent *event)
{
    reload();
    QWidget::showEvent(event);
}

void AccessPane::reload()
{
    m_open = m_workspace.shown(m_workspace.library().proposals().openBooks());
    const QList<BookSummary> books =
        m_workspace.shown(m_workspace.library().books().list(BookStore::Disabled::Include));
    if (std::exchange(m_books, books) != books)
        m_bookView->setRowCount(int(books.size()));
    m_bookView->refresh();
}

} // namespace lorewright
