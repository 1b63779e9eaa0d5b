#include "ui/bible/ResourceBrowser.h"

#include "ui_ResourceBrowser.h"

#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"

#include <QMenu>
#include <QScrollBar>

namespace lorewright {

ResourceBrowser::ResourceBrowser(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ResourceBrowser>())
    , m_workspace(workspace)
    , m_model(workspace)
{
    m_ui->setupUi(this);
    const ActionRegistry &actions = workspace.actions;
    bindButton(m_ui->addResourceButton, actions.action("resource.new"));
    bindButton(m_ui->newAspectButton, actions.action("aspect.new"));
    actions.handle("bible.tree", this, [this] { m_ui->resourceTree->setFocus(Qt::ShortcutFocusReason); });
    actions.handle("resource.rename", this, &ResourceBrowser::startRenaming);
    m_ui->filterNote->hide();
    connectTree();
    connectFilter();
}

ResourceBrowser::~ResourceBrowser()
{
    // The view outlives the model, which is a member.
    m_resetting = true;
    m_ui->resourceTree->setModel(nullptr);
}

void ResourceBrowser::connectTree()
{
    QTreeView *tree = m_ui->resourceTree;
    // Before the view's own connection, so that this still sees the selection.
    connect(&m_model, &ResourceTreeModel::modelAboutToBeReset, this, &ResourceBrowser::remember);
    tree->setModel(&m_model);
    connect(&m_model, &ResourceTreeModel::reloaded, this, &ResourceBrowser::restore);
    tree->addAction(m_workspace.actions.action("resource.delete"));
    connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                if (!m_resetting && index.isValid())
                    setCurrent(m_model.rowAt(index));
            });
    connect(tree, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (!m_model.isFiltered())
            m_unfolded.insert(m_model.rowAt(index));
    });
    connect(tree, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_unfolded.remove(m_model.rowAt(index)); });
    connect(tree, &QTreeView::activated, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            emit activated();
    });
    connect(tree, &QWidget::customContextMenuRequested, this, &ResourceBrowser::showContextMenu);
}

void ResourceBrowser::connectFilter()
{
    QLineEdit *filter = m_ui->resourceFilter;
    filter->addAction(themedIcon("filter"_L1, Color::Secondary), QLineEdit::LeadingPosition);
    m_filterTimer.setSingleShot(true);
    m_filterTimer.setInterval(std::chrono::milliseconds(150));
    connect(&m_filterTimer, &QTimer::timeout, this, [this, filter] { m_model.setFilter(filter->text()); });
    connect(filter, &QLineEdit::textChanged, &m_filterTimer, qOverload<>(&QTimer::start));
    connect(filter, &QLineEdit::returnPressed, this, [this] {
        selectShown({m_model.firstMatch()});
        m_ui->resourceTree->setFocus();
    });
    QAction *clear = filter->addAction(QString(), Qt::Key_Escape, filter, &QLineEdit::clear);
    clear->setShortcutContext(Qt::WidgetShortcut);
    m_workspace.actions.handle("bible.filter", this, [filter] {
        filter->setFocus(Qt::ShortcutFocusReason);
        filter->selectAll();
    });
}

QList<ResourceId> ResourceBrowser::selected() const
{
    const QList<ResourceId> rows = m_model.rowsAt(m_ui->resourceTree->selectionModel()->selectedIndexes());
    return rows.isEmpty() && m_current.isValid() ? QList<ResourceId>{m_current} : rows;
}

void ResourceBrowser::setCurrent(ResourceId row)
{
    if (std::exchange(m_current, row) != row)
        emit currentChanged();
}

bool ResourceBrowser::selectShown(const QList<ResourceId> &rows)
{
    QTreeView *tree = m_ui->resourceTree;
    QItemSelection selection;
    for (const ResourceId row : rows.mid(0, ResourceTreeModel::mostMatches)) {
        if (const QModelIndex index = m_model.indexOf(row); index.isValid())
            selection.append(QItemSelectionRange(index));
    }
    if (selection.isEmpty())
        return false;
    const QModelIndex first = selection.first().topLeft();
    for (QModelIndex around = first.parent(); around.isValid(); around = around.parent())
        tree->expand(around);
    tree->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    tree->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    setCurrent(m_model.rowAt(first));
    return true;
}

void ResourceBrowser::select(const QList<ResourceId> &rows)
{
    if (!selectShown(rows) && m_model.isFiltered()) {
        m_ui->resourceFilter->clear();
        m_model.setFilter({});
        selectShown(rows);
    }
    m_ui->resourceTree->scrollTo(m_ui->resourceTree->currentIndex());
}

void ResourceBrowser::startRenaming()
{
    select({m_current});
    m_ui->resourceTree->setFocus();
    m_ui->resourceTree->edit(m_ui->resourceTree->currentIndex());
}

void ResourceBrowser::unfold(const QList<ResourceId> &rows)
{
    for (const ResourceId row : rows) {
        if (const QModelIndex index = m_model.indexOf(row); index.isValid()) {
            m_model.fetchMore(index);
            m_ui->resourceTree->expand(index);
        }
    }
}

void ResourceBrowser::remember()
{
    const QTreeView *tree = m_ui->resourceTree;
    m_resetting = true;
    m_selected = selected();
    m_selected.removeAll(m_current);
    m_selected.prepend(m_current);
    m_scrolled = tree->verticalScrollBar()->value();
    m_substitutes.clear();
    for (QModelIndex index = tree->currentIndex(); index.isValid(); index = index.parent()) {
        for (const QModelIndex &nearby :
             {index, index.siblingAtRow(index.row() + 1), index.siblingAtRow(index.row() - 1)}) {
            if (nearby.isValid())
                m_substitutes.append(m_model.rowAt(nearby));
        }
    }
}

void ResourceBrowser::restore()
{
    ResourceTreeView *tree = m_ui->resourceTree;
    if (m_model.isFiltered()) {
        const std::function<void(const QModelIndex &)> unfoldAll = [&](const QModelIndex &parent) {
            m_model.fetchMore(parent);
            tree->expand(parent);
            for (int row = 0; row < m_model.rowCount(parent); ++row)
                unfoldAll(m_model.index(row, 0, parent));
        };
        unfoldAll({});
    } else {
        unfold(unfolded());
    }
    const bool isGone = !m_workspace.library().resources().get(m_current);
    const bool isSelected = !isGone && m_model.indexOf(m_current).isValid() && selectShown(m_selected);
    m_substitutes.append(m_model.rowAt(m_model.index(0, 0)));
    if (isGone && std::ranges::none_of(m_substitutes, [this](ResourceId row) { return selectShown({row}); }))
        setCurrent({});
    m_resetting = false;
    if (isVisible()) {
        tree->scrollBackTo(m_scrolled);
        if (isSelected && m_ui->resourceFilter->hasFocus())
            tree->scrollTo(tree->currentIndex());
    }

    const qsizetype matches = m_model.matchCount();
    m_ui->filterNote->setVisible(m_model.isFiltered()
                                 && (matches == 0 || matches == ResourceTreeModel::mostMatches));
    m_ui->filterNote->setText(
        matches == 0 ? tr("No name, alias or id has these words.")
                     : tr("These are the best %L1 matches. Type more to narrow them.").arg(matches));
}

void ResourceBrowser::showContextMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const ActionRegistry &actions = m_workspace.actions;
    const QModelIndex index = m_ui->resourceTree->indexAt(position);
    if (index.parent().isValid())
        actions.fill(menu,
                     {"resource.new", "resource.newInside", "resource.duplicate", nullptr, "resource.rename",
                      "resource.changeId", "resource.copyUri", "resource.relate", "resource.moveTo"});
    else if (index.isValid())
        actions.fill(menu, {"resource.new", "aspect.edit", "resource.rename", "resource.copyUri"});
    else
        actions.fill(menu, {"aspect.new", "aspect.starters", "bible.import", "bible.importManuscript"});
    if (index.isValid())
        actions.fill(menu, {nullptr, "resource.publish", "resource.exportPage", nullptr, "resource.delete"});
    menu->popup(m_ui->resourceTree->viewport()->mapToGlobal(position));
}

} // namespace lorewright
