#include "ui/books/EntryListPane.h"

#include "ui_EntryListPane.h"

#include "lore/EntryFilter.h"
#include "services/EntryEditing.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"

#include <QShortcut>

namespace lorewright {

namespace {

using Key = EntrySort::Key;

constexpr auto sortActions = std::to_array<std::pair<const char *, Key>>({{"sort.order", Key::Order},
                                                                          {"sort.title", Key::Title},
                                                                          {"sort.keys", Key::Keys},
                                                                          {"sort.tokens", Key::Tokens},
                                                                          {"sort.enabled", Key::Enabled},
                                                                          {"sort.uid", Key::Uid}});

} // namespace

EntryListPane::EntryListPane(Workspace &workspace, EntryListModel &model, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::EntryListPane>())
    , m_workspace(workspace)
    , m_model(model)
{
    m_ui->setupUi(this);
    m_ui->entryList->setEntries(model);

    const ActionRegistry &actions = workspace.actions;
    m_ui->newEntryButton->setIcon(themedIcon("plus"_L1, Color::OnAccent));
    bindButton(m_ui->newEntryButton, actions.action("entry.new"));
    bindButton(m_ui->firstEntryButton, actions.action("entry.new"));
    bindButton(m_ui->importButton, actions.action("file.import"));
    bindButton(m_ui->exportButton, actions.action("file.export"));
    bindButton(m_ui->bookSettingsButton, actions.action("book.settings"));
    bindButton(m_ui->switchOnButton, actions.action("book.toggle"));
    bindButton(m_ui->folderOnButton, actions.action("folder.toggle"));
    actions.handle("entry.list", this, [this] { m_ui->entryList->setFocus(Qt::ShortcutFocusReason); });

    connectSorting();
    connectFilter();
    connect(&model, &EntryListModel::entriesChanged, this, &EntryListPane::refresh);
    connect(&view(), &EntryListView::pressed, this, [this] { m_toReveal.clear(); });
    connect(&model, &EntryListModel::loaded, this, [this] {
        if (!m_toReveal.isEmpty())
            reveal(std::exchange(m_toReveal, {}));
    });
    connect(workspace.session.get(), &LibrarySession::changed, this, &EntryListPane::refresh);
    refresh();
}

EntryListPane::~EntryListPane() = default;

EntryListView &EntryListPane::view() const
{
    return *m_ui->entryList;
}

void EntryListPane::connectSorting()
{
    for (const auto &[id, key] : sortActions)
        m_workspace.actions.handle(id, this, [this, sort = EntrySort{key}] { m_model.setSorting(sort); });
    bindButton(m_ui->sortByOrderButton, m_workspace.actions.action("sort.order"));
    connect(m_ui->makeOrderButton, &QToolButton::clicked, this, [this] {
        m_workspace.write(
            m_model.entries().size(), this,
            [sequence = m_model.sortedEntries(), profile = m_model.profile()](Library &library) {
                return EntryEditing(library).makeOrder(sequence, profile);
            },
            [this] {
                m_model.setSorting({});
                m_workspace.offerUndo(tr("Renumbered the entries in that order."));
            });
    });
}

void EntryListPane::connectFilter()
{
    QLineEdit *filter = m_ui->filter;
    filter->addAction(themedIcon("filter"_L1, Color::Secondary), QLineEdit::LeadingPosition);
    m_workspace.actions.handle("entry.filter", this, [filter] {
        filter->setFocus(Qt::ShortcutFocusReason);
        filter->selectAll();
    });
    connect(filter, &QLineEdit::textChanged, this, [this] { applyFilter({}); });
    connect(filter, &QLineEdit::returnPressed, m_ui->entryList, qOverload<>(&QWidget::setFocus));
    connect(m_ui->clearFilterButton, &QPushButton::clicked, filter, &QLineEdit::clear);
    connect(new QShortcut(Qt::Key_Escape, filter, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, filter, &QLineEdit::clear);
    // An entry does not vanish while it is being edited, even if it stops matching.
    connect(m_workspace.session.get(), &LibrarySession::changed, this,
            [this] { applyFilter(view().selectedEntries()); });
}

void EntryListPane::applyFilter(const QList<EntryId> &keepVisible)
{
    const QString words = m_ui->filter->text().trimmed();
    if (words.isEmpty()) {
        m_filterJob.request_stop();
        m_model.setFilter(std::nullopt);
        return;
    }
    m_workspace.session->match(
        m_filterJob, this,
        [id = m_model.book(), words](const Library &library, BookCache &cache) {
            return cache.book(library, id).map([&](const Book &book) {
                return entriesMatching(book, words);
            });
        },
        [this, keepVisible](Result<QSet<EntryId>> found) {
            m_model.setFilter(
                m_workspace.shown(std::move(found)).unite({keepVisible.begin(), keepVisible.end()}));
        });
}

void EntryListPane::setBook(BookId book)
{
    m_toReveal.clear();
    m_model.setBook(book);
    m_ui->filter->clear();
}

void EntryListPane::reveal(const QList<EntryId> &entries)
{
    const EntrySummary *first = m_model.find(entries.value(0));
    const bool isThere = first != nullptr;
    m_toReveal = m_model.isLoading() && !isThere ? entries : QList<EntryId>();
    if (isThere && !isWithin(first->folder, m_model.folder()))
        emit wholeBookNeeded();
    if (isThere && !m_model.indexOf(entries.first()).isValid())
        m_ui->filter->clear();
    view().select(entries);
}

void EntryListPane::resizeEvent(QResizeEvent *event)
{
    // In a narrow window these three are only icons, so that the filter keeps its room.
    const bool narrow = width() < 78 * fontMetrics().horizontalAdvance(u'0');
    for (QPushButton *button : {m_ui->importButton, m_ui->exportButton, m_ui->bookSettingsButton}) {
        if (button->accessibleName().isEmpty())
            button->setAccessibleName(button->text());
        button->setText(narrow ? QString() : button->accessibleName());
    }
    QFrame::resizeEvent(event);
}

void EntryListPane::refresh()
{
    const EntrySort sort = m_model.sorting();
    for (const auto &[id, key] : sortActions)
        m_workspace.actions.action(id)->setChecked(key == sort.key);

    const auto book = m_workspace.library().books().get(m_model.book());
    const bool anyRows = m_model.rowCount() > 0;
    m_ui->offStrip->setVisible(book && !book->info.enabled);
    const FolderPath off = silencingFolder(m_model.folders(), m_model.folder());
    m_ui->folderStrip->setVisible(!off.isEmpty());
    m_ui->folderText->setText(
        tr("The folder “%1” is switched off, so these entries are silent.").arg(folderLabel(off)));
    const bool isFiltered = !m_ui->filter->text().trimmed().isEmpty();
    m_ui->clearFilterButton->setVisible(isFiltered);
    if (m_model.folder().isEmpty())
        m_ui->noMatchesText->setText(tr("No entry of this book has all of these words."));
    else
        m_ui->noMatchesText->setText(
            isFiltered ? tr("No entry of this folder has all of these words.")
                       : tr("This folder is empty. Drag entries onto it, or add one with New entry."));
    m_ui->sortStrip->setVisible(anyRows && !sort.followsPrompt());
    m_ui->cutHint->setVisible(anyRows && sort.followsPrompt());
    m_ui->cutHint->setText(
        m_model.profile() == Profile::SillyTavern
            ? tr("↑ Listed as in the prompt. When the budget runs out, the top is cut first.")
            : tr("↓ Listed as in the prompt. When the budget runs out, the bottom is cut first."));
    if (anyRows || m_model.isLoading())
        m_ui->views->setCurrentWidget(m_ui->entryList);
    else
        m_ui->views->setCurrentWidget(m_model.entries().isEmpty() ? m_ui->noEntries : m_ui->noMatches);
}

} // namespace lorewright
