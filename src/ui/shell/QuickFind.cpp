#include "ui/shell/QuickFind.h"

#include "ui_QuickFind.h"

#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"

#include <QKeyEvent>
#include <QMenu>

namespace lorewright {

QuickFind::QuickFind(Workspace &workspace, QWidget *parent)
    : QDialog(parent, Qt::Popup)
    , m_ui(std::make_unique<Ui::QuickFind>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->query->addAction(themedIcon("search"_L1, Color::Secondary), QLineEdit::LeadingPosition);
    m_ui->matches->setModel(&m_model);
    m_ui->matches->setItemDelegate(new FlatDelegate(12, Color::AccentSoft, this));
    connect(m_ui->query, &QLineEdit::textChanged, this, &QuickFind::search);
    connect(m_ui->matches, &QListView::clicked, this, &QuickFind::choose);

    const QWidget *window = parent->window();
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, window->height() / 8)));
    m_ui->query->setFocus();
    list({});
}

QuickFind::~QuickFind() = default;

void QuickFind::search()
{
    m_searching = true;
    m_workspace.session->match(
        m_latest, this,
        [query = m_ui->query->text()](const Library &library, BookCache &) -> Result<Found> {
            Found found;
            LW_TRY(found.books, library.books().search(query));
            LW_TRY(found.entries, library.entries().search({query}));
            constexpr qint64 mostResources = 30;
            LW_TRY(found.resources, query.trimmed().isEmpty()
                                        ? QList<ResourceLabel>()
                                        : library.resources().search(query, mostResources));
            return found;
        },
        [this](Result<Found> found) {
            m_searching = false;
            list(m_workspace.shown(std::move(found)));
            if (std::exchange(m_chooseWhenFound, false))
                choose(m_ui->matches->currentIndex());
        });
}

void QuickFind::list(const Found &found)
{
    m_model.clear();
    m_choices.clear();
    const QStringList words = m_ui->query->text().simplified().split(u' ', Qt::SkipEmptyParts);
    const auto hasWords = [&words](const QString &name) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    // What has the words in its name comes before the commands, and the rest after them.
    const auto addFound = [&](bool byName) {
        for (const BookSummary &book : found.books) {
            const bool isCharacter = book.character.isValid();
            if ((hasWords(book.name) || hasWords(book.shownName())) == byName)
                addRow(themedIcon(isCharacter ? "character"_L1 : "book"_L1, Color::Secondary),
                       book.shownName(), isCharacter ? tr("Character") : tr("Book"),
                       [this, id = book.id] { emit chosen(id, {}); });
        }
        for (const EntryHit &hit : found.entries) {
            if (hasWords(hit.entry.name) == byName) {
                addRow(themedIcon("key"_L1, Color::Secondary), hit.entry.name, hit.bookName,
                       [this, book = hit.book, entry = hit.entry.id] { emit chosen(book, entry); });
            }
        }
    };

    // What the open page shows comes first.
    const bool isInBible = m_workspace.actions.action("bible.tree")->isVisible();
    if (isInBible)
        addResources(found.resources);
    addFound(true);
    if (!isInBible)
        addResources(found.resources);
    // Undo's text names the last step, which is often the very command that is being looked for.
    QList<QAction *> commands = m_workspace.actions.all();
    std::stable_partition(commands.begin(), commands.end(),
                          [this, start = words.join(u' ')](const QAction *action) {
                              const bool namesStep = action == m_workspace.actions.action("edit.undo")
                                                     || action == m_workspace.actions.action("edit.redo");
                              return !namesStep || action->iconText().startsWith(start, Qt::CaseInsensitive);
                          });
    for (QAction *action : std::as_const(commands)) {
        if (action->isEnabled() && !action->menu() && hasWords(action->iconText())) {
            addRow(themedIcon("command"_L1, Color::Secondary), action->iconText(),
                   action->shortcut().toString(QKeySequence::NativeText),
                   [action] { QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection); });
        }
    }
    addFound(false);
    m_ui->nothingFound->setVisible(m_choices.isEmpty());
    m_ui->matches->setCurrentIndex(m_model.index(0, 0));
}

void QuickFind::addResources(const QList<ResourceLabel> &resources)
{
    for (const ResourceLabel &resource : resources) {
        addRow(themedIcon("resource"_L1, Color::Secondary), resource.name,
               resource.uri.isAspect() ? tr("Aspect") : captionOf(resource.uri.aspect().id()),
               [this, row = resource.row] { emit m_workspace.navigation.resourceWanted(row); });
    }
}

void QuickFind::addRow(const QIcon &icon, const QString &text, const QString &note, std::function<void()> run)
{
    auto *item = new QStandardItem(icon, text);
    item->setEditable(false);
    item->setData(note, FlatDelegate::NoteRole);
    m_model.appendRow(item);
    m_choices.append(std::move(run));
}

void QuickFind::choose(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    accept();
    m_choices.at(index.row())();
}

void QuickFind::keyPressEvent(QKeyEvent *event)
{
    if (const int key = event->key(); key == Qt::Key_Up || key == Qt::Key_Down) {
        const int row = m_ui->matches->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
        if (const QModelIndex next = m_model.index(row, 0); next.isValid())
            m_ui->matches->setCurrentIndex(next);
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (m_searching) {
        m_chooseWhenFound = true;
    } else {
        choose(m_ui->matches->currentIndex());
    }
}

} // namespace lorewright
