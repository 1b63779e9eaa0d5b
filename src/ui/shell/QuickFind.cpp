#include "ui/shell/QuickFind.h"

#include "ui_QuickFind.h"

#include "core/Unicode.h"
#include "search/Excerpts.h"
#include "search/vectors/Documents.h"
#include "services/BookNames.h"
#include "services/search/SearchService.h"
#include "ui/search/SearchFilterBar.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/LinkButtons.h"

#include <QKeyEvent>
#include <QMenu>

namespace lorewright {

QuickFind::QuickFind(Workspace &workspace, QWidget *parent)
    : QDialog(parent, Qt::Popup)
    , m_ui(std::make_unique<Ui::QuickFind>())
    , m_workspace(workspace)
    , m_filters(new SearchFilterBar(workspace, this))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->query->addAction(themedIcon("search"_L1, Color::Secondary), QLineEdit::LeadingPosition);
    m_ui->matches->setModel(&m_model);
    m_ui->matches->setItemDelegate(new FlatDelegate(12, Color::AccentSoft, this));
    m_ui->filterSlot->addWidget(m_filters);
    m_ui->meaningNote->hide();
    m_ui->matchExcerpt->setFixedHeight(2 * fontMetrics().lineSpacing() + 2 * m_ui->matchExcerpt->margin());
    connect(m_ui->matches->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &QuickFind::showExcerpt);
    connect(m_filters, &SearchFilterBar::changed, this, &QuickFind::search);
    connect(m_ui->query, &QLineEdit::textChanged, this, &QuickFind::search);
    connect(m_ui->matches, &QListView::clicked, this, &QuickFind::choose);

    const QWidget *window = parent->window();
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, window->height() / 8)));
    m_ui->query->setFocus();
    list({});
}

QuickFind::~QuickFind()
{
    // The next search would wait for a slow embedder.
    m_latest.request_stop();
}

void QuickFind::search()
{
    m_searching = true;
    m_hasMoved = false;
    m_workspace.search->find(m_latest, this, SearchRequest{m_ui->query->text(), m_filters->filter()},
                             [this](Result<Found<SearchHit>> result) {
                                 m_searching = false;
                                 const bool hasFailed = !result;
                                 const Found<SearchHit> found = m_workspace.shown(std::move(result));
                                 list(found.hits);
                                 if (hasFailed)
                                     m_ui->nothingFound->hide();
                                 advise(found);
                                 if (std::exchange(m_chooseWhenFound, false))
                                     choose(m_ui->matches->currentIndex());
                             });
}

void QuickFind::list(QList<SearchHit> hits)
{
    const auto labelOf = [this](int row) {
        const QModelIndex index = m_model.index(row, 0);
        return std::pair(index.data().toString(),
                         index.data(FlatDelegate::NoteRole).toString().section(u" · "_s, 0, 0));
    };
    const auto moved =
        m_hasMoved ? std::optional(labelOf(m_ui->matches->currentIndex().row())) : std::nullopt;
    m_model.clear();
    m_choices.clear();
    m_keys.clear();
    m_ui->matchExcerpt->clear();

    // What has the words in its name comes before the commands, but for a rule that only has them among
    // others.
    const auto isOnPage = [this](const SearchHit &hit) {
        constexpr std::array pageCommands = {"entry.list", "entry.list", "bible.tree", "rules.search"};
        return m_workspace.actions.action(pageCommands[size_t(hit.item.key.kind)])->isVisible();
    };
    const auto rest = std::stable_partition(hits.begin(), hits.end(), [&](const SearchHit &hit) {
        const FoundBy &found = hit.foundBy;
        const bool isAside =
            hit.item.key.kind == ItemKind::Rule && !isOnPage(hit) && found.name != FoundBy::Name::Exact;
        return found.name != FoundBy::Name::Other && !found.spelling && !isAside;
    });
    // Among names that fit equally, what the open page shows comes first.
    std::ranges::stable_sort(hits.begin(), rest, {}, [&](const SearchHit &hit) {
        return std::pair(hit.foundBy.name != FoundBy::Name::Exact, !isOnPage(hit));
    });
    std::for_each(hits.begin(), rest, [this](const SearchHit &hit) { addHit(hit); });
    if (m_filters->filter() == ItemFilter())
        addCommands();
    std::for_each(rest, hits.end(), [this](const SearchHit &hit) { addHit(hit); });

    int current = m_model.rowCount() - 1;
    while (current > 0 && labelOf(current) != moved)
        --current;
    m_ui->matches->setCurrentIndex(m_model.index(current, 0));
    m_ui->nothingFound->setVisible(m_choices.isEmpty() && !m_ui->query->text().trimmed().isEmpty());
}

void QuickFind::advise(const Found<SearchHit> &found)
{
    const SearchService &search = *m_workspace.search;
    const bool hasQuery = !m_ui->query->text().trimmed().isEmpty();
    QString note;
    if (hasQuery && search.status().waiting > 0)
        note = tr("Search by meaning covers only what has been indexed so far.");
    if (found.meaningProblem)
        note = tr("Only words were searched. %1").arg(found.meaningProblem->message);
    m_ui->meaningNote->setText(note);
    m_ui->meaningNote->setVisible(!note.isEmpty());

    QList<Notice::Choice> links;
    const bool isNamed = !found.hits.isEmpty() && found.hits.first().foundBy.name != FoundBy::Name::Other;
    if (hasQuery && !isNamed && !search.hasEmbedder()) {
        links.append({tr("Search by meaning too…"), [this] {
                          accept();
                          QMetaObject::invokeMethod(m_workspace.actions.action("find.meaning"),
                                                    &QAction::trigger, Qt::QueuedConnection);
                      }});
    }
    setLinkButtons(m_ui->meaningLinks, links);
}

void QuickFind::showExcerpt(const QModelIndex &index)
{
    constexpr qsizetype length = 170;
    const ItemKey key = m_keys.value(index.row());
    const QList<Document> documents =
        m_workspace.shown(readDocuments(m_workspace.library(), key.kind, {key.id}));
    m_ui->matchExcerpt->setText(excerptFor(documents.value(0).text, m_ui->query->text(), length));
}

void QuickFind::addHit(const SearchHit &hit)
{
    const Item &item = hit.item;
    m_keys.insert(m_model.rowCount(), item.key);
    const auto add = [&](QLatin1StringView icon, const QString &name, const QString &place,
                         std::function<void()> run) {
        const bool isPlain =
            !hit.foundBy.spelling && !hit.foundBy.likeness
            && (hit.foundBy.name != FoundBy::Name::Other || !m_workspace.search->hasEmbedder());
        addRow(themedIcon(icon, Color::Secondary), name,
               isPlain ? place : tr("%1 · by %2").arg(unicode::excerpt(place, 24), hit.foundBy.label()),
               std::move(run));
    };
    Navigation *navigation = &m_workspace.navigation;
    const auto openBook = [this, book = item.book] { emit chosen(book, {}); };
    if (item.key.kind == ItemKind::Entry) {
        add("key"_L1, item.name.isEmpty() ? Entry().displayName() : item.name,
            shownNameOf(m_workspace.library(), item.book, item.place),
            [this, item] { emit chosen(item.book, EntryId(item.key.id)); });
    } else if (item.key.kind == ItemKind::Resource) {
        const ResourceUri uri = ResourceUri::parse(item.place).value_or(ResourceUri());
        add("resource"_L1, item.name, uri.isAspect() ? tr("Aspect") : captionOf(uri.aspect().id()),
            [navigation, item] { emit navigation->resourceWanted(ResourceId(item.key.id)); });
    } else if (item.key.kind == ItemKind::Rule) {
        add("rules"_L1, item.name, item.place,
            [navigation, item] { emit navigation->ruleWanted(RuleId(item.key.id)); });
    } else if (item.place.isEmpty()) {
        add("book"_L1, item.name, tr("Book"), openBook);
    } else {
        add("character"_L1, item.place, tr("Character"), openBook);
    }
}

void QuickFind::addCommands()
{
    const QStringList words = m_ui->query->text().simplified().split(u' ', Qt::SkipEmptyParts);
    const auto hasWords = [&words](const QString &name) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    // Undo's text names the last step, which is often the very command that is being looked for.
    QList<QAction *> commands = m_workspace.actions.all();
    std::stable_partition(commands.begin(), commands.end(),
                          [this, start = words.join(u' ')](const QAction *action) {
                              const bool namesStep = action == m_workspace.actions.action("edit.undo")
                                                     || action == m_workspace.actions.action("edit.redo");
                              return !namesStep || nameOf(*action).startsWith(start, Qt::CaseInsensitive);
                          });
    for (QAction *action : std::as_const(commands)) {
        if (action->isEnabled() && !action->menu() && hasWords(nameOf(*action))) {
            addRow(themedIcon("command"_L1, Color::Secondary), nameOf(*action),
                   action->shortcut().toString(QKeySequence::NativeText),
                   [action] { QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection); });
        }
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
    m_latest.request_stop();
    accept();
    m_choices.at(index.row())();
}

void QuickFind::keyPressEvent(QKeyEvent *event)
{
    if (const int key = event->key(); key == Qt::Key_Up || key == Qt::Key_Down) {
        const int row = m_ui->matches->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
        if (const QModelIndex next = m_model.index(row, 0); next.isValid())
            m_ui->matches->setCurrentIndex(next);
        m_hasMoved = true;
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (m_filters->isAncestorOf(focusWidget())) {
        m_ui->query->setFocus(); // It has only picked a filter.
    } else if (m_searching) {
        m_chooseWhenFound = true;
    } else {
        choose(m_ui->matches->currentIndex());
    }
}

} // namespace lorewright
