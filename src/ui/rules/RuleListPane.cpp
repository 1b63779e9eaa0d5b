#include "ui/rules/RuleListPane.h"

#include "ui_RuleListPane.h"

#include "services/search/SearchService.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/LinkButtons.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <set>

namespace lorewright {

namespace {

template<class T>
std::optional<T> chosenIn(const QComboBox *box)
{
    return box->currentIndex() > 0 ? std::optional(box->currentData().value<T>()) : std::nullopt;
}

template<class T, class Label>
void offer(QComboBox *box, const QString &any, const std::set<T> &values, Label label)
{
    const QVariant chosen = box->currentData();
    box->clear();
    box->setMaxVisibleItems(16);
    box->addItem(any);
    for (const T &value : values)
        box->addItem(label(value), value);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

QString levelLabel(int level)
{
    return level == 0 ? RuleListPane::tr("Cantrip") : RuleListPane::tr("Level %1").arg(level);
}

} // namespace

RuleListPane::RuleListPane(Workspace &workspace, const RuleShelves &shelves, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::RuleListPane>())
    , m_workspace(workspace)
    , m_shelves(shelves)
{
    m_ui->setupUi(this);
    QLineEdit *search = m_ui->ruleSearch;
    RowsView *view = m_ui->ruleList;
    search->addAction(themedIcon("search"_L1, Color::Secondary), QLineEdit::LeadingPosition);
    search->installEventFilter(this);
    view->setUp({{}}, [this](int row, int, int role) { return cell(row, role); });
    view->setItemDelegate(new FlatDelegate(12, Color::Selection, this));
    view->addAction(workspace.actions.action("rules.delete"));
    view->setContextMenuPolicy(Qt::CustomContextMenu);

    workspace.actions.handle("rules.search", this, [search] {
        search->setFocus(Qt::ShortcutFocusReason);
        search->selectAll();
    });
    connect(search, &QLineEdit::textChanged, this, [this] {
        if (m_shelf.isPinned && !m_isFilling)
            emit shelfWanted({});
        else
            list(Selection::First);
    });
    for (const QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::currentIndexChanged, this, [this] { list(Selection::First); });
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isFilling)
            return;
        m_hasChosen = true;
        emit selectionChanged();
    });
    connect(view, &QWidget::customContextMenuRequested, this, [this, view](const QPoint &place) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        m_workspace.actions.fill(
            menu, {"rules.pin", "rules.addToBook", "rules.copy", nullptr, "rules.edit", "rules.delete"});
        menu->popup(view->viewport()->mapToGlobal(place));
    });
    connect(workspace.search.get(), &SearchService::statusChanged, this, [this] {
        if (isVisible() && m_workspace.search->status().state == SearchService::IndexStatus::State::Ready)
            list(Selection::Keep);
    });
}

RuleListPane::~RuleListPane() = default;

bool RuleListPane::eventFilter(QObject *watched, QEvent *event)
{
    // The hands can stay in the search box.
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(m_ui->ruleList, event);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_ui->ruleList->setFocus();
    else if (key == Qt::Key_Escape)
        m_ui->ruleSearch->clear();
    else
        return QFrame::eventFilter(watched, event);
    return true;
}

void RuleListPane::setShelf(const RuleShelf &shelf)
{
    m_shelf = shelf;
    m_ui->spellFilters->setVisible(shelf.category == RuleCategory::Spells);
    m_ui->monsterFilters->setVisible(shelf.category == RuleCategory::Monsters);
    m_ui->ruleSearch->setPlaceholderText(shelf.category || shelf.isOwn
                                             ? tr("Search in %1").arg(shelf.label())
                                             : tr("Search by name, or ask a question"));
    if (shelf.isPinned)
        clearFilters();
    list(Selection::First);
}

void RuleListPane::refresh()
{
    fillFilters();
    list(Selection::Keep);
}

void RuleListPane::fillFilters()
{
    const QScopedValueRollback filling(m_isFilling, true);
    std::set<int> levels;
    std::set<QString> classes;
    std::set<double> challenges;
    for (const RuleSummary &rule : m_shelves.catalogue().rules()) {
        classes.insert(rule.facts.classes.begin(), rule.facts.classes.end());
        if (rule.facts.spellLevel)
            levels.insert(*rule.facts.spellLevel);
        if (rule.facts.challenge)
            challenges.insert(*rule.facts.challenge);
    }
    offer(m_ui->spellLevel, tr("Any level"), levels, levelLabel);
    offer(m_ui->spellClass, tr("Any class"), classes, std::identity());
    offer(m_ui->lowestChallenge, tr("Any"), challenges, challengeText);
    offer(m_ui->highestChallenge, tr("Any"), challenges, challengeText);
}

void RuleListPane::clearFilters()
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_ui->ruleSearch->clear();
    for (QComboBox *box : findChildren<QComboBox *>())
        box->setCurrentIndex(0);
}

RuleFilter RuleListPane::filter() const
{
    RuleFilter filter = {.category = m_shelf.category, .onlyOwn = m_shelf.isOwn};
    if (m_shelf.category == RuleCategory::Spells) {
        filter.spellLevel = chosenIn<int>(m_ui->spellLevel);
        filter.spellClass = chosenIn<QString>(m_ui->spellClass).value_or(QString());
    } else if (m_shelf.category == RuleCategory::Monsters) {
        filter.lowestChallenge = chosenIn<double>(m_ui->lowestChallenge);
        filter.highestChallenge = chosenIn<double>(m_ui->highestChallenge);
        if (filter.highestChallenge && filter.lowestChallenge > filter.highestChallenge)
            std::swap(filter.lowestChallenge, filter.highestChallenge);
    }
    return filter;
}

void RuleListPane::list(Selection selection)
{
    if (m_isFilling)
        return;
    m_hasChosen = selection == Selection::Keep;
    if (const QString text = m_ui->ruleSearch->text().trimmed(); !text.isEmpty()) {
        constexpr qsizetype mostHits = 60;
        m_workspace.search->find(m_latest, this, RuleRequest{text, mostHits, filter()},
                                 [this](Result<Found<RuleHit>> result) {
                                     const Found<RuleHit> found = m_workspace.shown(std::move(result));
                                     show(found.hits, m_hasChosen ? Selection::Keep : Selection::First);
                                     advise(found.meaningProblem);
                                 });
        return;
    }
    m_latest.request_stop();
    QList<RuleHit> hits;
    const RuleFilter wanted = filter();
    for (const RuleSummary &rule : m_shelves.rulesOn(m_shelf)) {
        if (wanted.allows(rule))
            hits.append({rule});
    }
    show(hits, selection);
    advise({});
}

void RuleListPane::show(const QList<RuleHit> &hits, Selection selection)
{
    RowsView *view = m_ui->ruleList;
    const bool keeps = selection == Selection::Keep;
    // By id, so that the selection passes to a rule that takes another's place.
    QSet<QString> ids;
    QSet<RuleId> rows;
    for (const RuleSummary &rule : keeps ? selected() : QList<RuleSummary>()) {
        if (m_shelves.catalogue().find(rule.row))
            rows.insert(rule.row);
        else
            ids.insert(rule.id);
    }
    const int place = keeps ? std::max(view->currentRow(), 0) : 0;
    const int scroll = keeps ? view->verticalScrollBar()->value() : 0;
    {
        const QScopedValueRollback filling(m_isFilling, true);
        m_hits = hits;
        view->setRowCount(int(hits.size()));
        view->doItemsLayout();
        view->verticalScrollBar()->setValue(scroll);
        QItemSelection kept;
        for (int row = 0; row < hits.size(); ++row) {
            if (rows.contains(hits[row].rule.row) || ids.contains(hits[row].rule.id))
                kept.select(view->model()->index(row, 0), view->model()->index(row, 0));
        }
        const QModelIndex current = kept.isEmpty()
                                        ? view->model()->index(std::min(place, int(hits.size()) - 1), 0)
                                        : QModelIndex(kept.first().topLeft());
        view->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
        view->selectionModel()->select(kept, QItemSelectionModel::Select);
    }
    emit selectionChanged();
}

void RuleListPane::advise(const std::optional<Error> &meaningProblem)
{
    const auto command = [this](const QString &text, const char *id) {
        return Notice::Choice{text, [action = m_workspace.actions.action(id)] { action->trigger(); }};
    };
    const QString text = m_ui->ruleSearch->text().trimmed();
    const bool isNamed = !m_hits.isEmpty() && m_hits.first().foundBy.name != FoundBy::Name::Other;
    QString note;
    QList<Notice::Choice> links;
    if (m_shelf.isPinned) {
        if (m_hits.isEmpty())
            note = tr("Pin what the evening needs, and it waits here.");
        else
            links = {command(tr("Unpin all"), "rules.unpinAll")};
    } else if (m_shelf.isOwn && text.isEmpty()) {
        note = m_hits.isEmpty() ? tr("House rules and homebrew go here. One with the title of a built-in "
                                     "rule takes its place.")
                                : QString();
        links = {command(tr("New rule"), "rules.new"), command(tr("Import a pack"), "rules.import")};
    } else if (m_hits.isEmpty()) {
        note = m_shelves.catalogue().rules().isEmpty() ? tr("No source is switched on.")
                                                       : tr("Nothing matches.");
    }
    if (!text.isEmpty() && !isNamed) {
        if (m_shelf != RuleShelf())
            links.append({tr("Search all rules"), [this] { emit shelfWanted({}); }});
        if (!m_shelves.catalogue().has(RuleSource::Kind::Srd2014))
            links.append(command(tr("Install the full SRD…"), "rules.install"));
        if (!m_workspace.search->hasEmbedder())
            links.append(command(tr("Search by meaning…"), "find.meaning"));
    }
    if (meaningProblem)
        note = (note + u' ' + tr("Only words were searched. %1").arg(meaningProblem->message)).trimmed();
    m_ui->ruleListNote->setText(note);
    m_ui->ruleListNote->setVisible(!note.isEmpty());
    setLinkButtons(m_ui->ruleListLinks, links);
}

void RuleListPane::reveal(RuleId row)
{
    const auto placeOf = [&] {
        return std::ranges::find(m_hits, row, [](const RuleHit &hit) { return hit.rule.row; })
               - m_hits.begin();
    };
    const RuleSummary *rule = m_shelves.catalogue().find(row);
    if (!rule)
        return;
    if (placeOf() == m_hits.size()) {
        clearFilters();
        if (!m_shelves.has(m_shelf, *rule))
            emit shelfWanted({rule->category});
        list(Selection::First);
    }
    const QModelIndex index = m_ui->ruleList->model()->index(int(placeOf()), 0);
    m_ui->ruleList->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_ui->ruleList->scrollTo(index, QAbstractItemView::PositionAtCenter);
    m_ui->ruleList->setFocus();
    m_hasChosen = true;
}

QList<RuleSummary> RuleListPane::selected() const
{
    QList<int> rows = m_ui->ruleList->selectedRows();
    std::ranges::sort(rows);
    QList<RuleSummary> rules;
    for (const int row : std::as_const(rows))
        rules.append(m_hits[row].rule);
    return rules;
}

QString RuleListPane::wordsToMark() const
{
    return m_hits.value(m_ui->ruleList->currentRow()).foundBy.name == FoundBy::Name::Other
               ? m_ui->ruleSearch->text()
               : QString();
}

QString RuleListPane::noteFor(const RuleHit &hit) const
{
    const RuleSummary &rule = hit.rule;
    QStringList notes;
    if (hit.foundBy.likeness && !hit.foundBy.words)
        notes += tr("by meaning");
    if (rule.source.isOwn() || rule.source.kind == RuleSource::Kind::Srd2024)
        notes += rule.source.isOwn() ? rule.source.label() : rule.source.key();
    if (rule.facts.spellLevel)
        notes += m_shelf.category || rule.facts.spellLevel == 0
                     ? levelLabel(*rule.facts.spellLevel)
                     : tr("Level %1 spell").arg(*rule.facts.spellLevel);
    else if (rule.facts.challenge)
        notes += tr("CR %1").arg(challengeText(*rule.facts.challenge));
    else if (!rule.section.isEmpty())
        notes += rule.section.section(u" › "_s, -1);
    else if (!m_shelf.category)
        notes += categoryLabel(rule.category);
    return notes.join(u" · ");
}

QVariant RuleListPane::cell(int row, int role) const
{
    if (row >= m_hits.size())
        return {};
    const RuleHit &hit = m_hits[row];
    switch (role) {
    case Qt::DisplayRole:
        return hit.rule.title;
    case Qt::ToolTipRole:
        return hit.foundBy == FoundBy() ? hit.rule.title
                                        : tr("%1, found by %2").arg(hit.rule.title, hit.foundBy.label());
    case Qt::DecorationRole:
        return m_shelves.isPinned(hit.rule) ? themedIcon("pin"_L1, Color::Pinned) : QVariant();
    case FlatDelegate::NoteRole:
        return noteFor(hit);
    default:
        return {};
    }
}

} // namespace lorewright
