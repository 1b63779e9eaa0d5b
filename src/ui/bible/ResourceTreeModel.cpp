#include "ui/bible/ResourceTreeModel.h"

#include "core/Unicode.h"
#include "ui/bible/ShownName.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace lorewright {

namespace {

/// Row numbers mean nothing in another library, so a drag stays within the program.
class ResourceDrag final : public QMimeData
{
public:
    static QString type() { return u"application/x-lorewright-resources"_s; }
    static QList<ResourceId> rowsIn(const QMimeData *data)
    {
        const auto *drag = dynamic_cast<const ResourceDrag *>(data);
        return drag ? drag->rows : QList<ResourceId>();
    }

    QList<ResourceId> rows;
};

} // namespace

ResourceTreeModel::ResourceTreeModel(Workspace &workspace)
    : m_workspace(workspace)
{
    connect(workspace.session.get(), &LibrarySession::changed, this, &ResourceTreeModel::applyChanges);
    reload();
}

void ResourceTreeModel::reload()
{
    m_changing = true;
    beginResetModel();
    m_shown.clear();
    m_branches = {{ResourceStore::root, m_workspace.shown(read(ResourceStore::root))}};
    endResetModel();
    m_changing = false;
    emit reloaded();
}

void ResourceTreeModel::applyChanges(const ChangeSet &changes)
{
    const QList<ResourceStub> &aspects = m_branches[ResourceStore::root].children;
    const bool touchesAspect = std::ranges::any_of(
        aspects, [&](const ResourceStub &aspect) { return changes.resources.contains(aspect.row); });
    if (changes.everything || changes.resourcesRearranged || touchesAspect) {
        m_counts.clear();
        if (m_words.isEmpty())
            reload();
        else
            setFilter(m_words);
        return;
    }
    for (const ResourceId row : changes.resources) {
        if (const QModelIndex changed = m_shown.remove(row) ? indexOf(row) : QModelIndex(); changed.isValid())
            emit dataChanged(changed, changed);
    }
}

Result<ResourceTreeModel::Filtered> ResourceTreeModel::filter(const ResourceStore &resources,
                                                              const QString &words)
{
    LW_TRY(const QList<ResourceLabel> matches, resources.search(words, mostMatches));
    Filtered filtered;
    QHash<ResourceId, DirectiveElement> needed;
    for (const ResourceLabel &match : matches) {
        filtered.matches.append(match.row);
        for (ResourceId row = match.row; row != ResourceStore::root && !needed.contains(row);
             row = needed[row].parent) {
            LW_TRY(needed[row], resources.get(row));
        }
    }
    QList<DirectiveElement> elements = needed.values();
    std::ranges::sort(elements, std::less(), [](const DirectiveElement &each) {
        return std::tie(each.childrenKey, each.place, each.uri);
    });
    QSet<ResourceId> parents;
    for (const DirectiveElement &element : std::as_const(elements))
        parents.insert(element.parent);
    for (const DirectiveElement &element : std::as_const(elements))
        filtered.lists[element.parent].append({element.row, parents.contains(element.row)});
    return filtered;
}

void ResourceTreeModel::setFilter(const QString &words)
{
    m_words = words.trimmed();
    if (m_words.isEmpty()) {
        m_filtering.request_stop();
        if (std::exchange(m_filtered, std::nullopt))
            reload();
        return;
    }
    m_workspace.lookUp(
        m_filtering, this,
        [words](const Library &library, const Progress &) { return filter(library.resources(), words); },
        [this](Result<Filtered> filtered) {
            m_filtered = m_workspace.shown(std::move(filtered));
            reload();
        });
}

Result<ResourceTreeModel::Branch> ResourceTreeModel::read(ResourceId row) const
{
    const ResourceStore &resources = m_workspace.library().resources();
    LW_TRY(const auto owner, resources.find(row));
    LW_TRY(const ResourceAspect aspect,
           !owner || owner->uri.isRoot() ? ResourceAspect() : resources.aspectOf(owner->uri));
    Branch branch = {.takesChildren = row == ResourceStore::root || !aspect.childrenKeys.isEmpty()};
    if (m_filtered) {
        branch.children = m_filtered->lists.value(row);
        return branch;
    }
    for (const QString &key :
         owner && owner->uri.isResource() ? aspect.childrenKeys : QStringList{QString()}) {
        LW_TRY(const QList<ResourceStub> list, resources.stubs(row, key));
        branch.children += list;
    }
    if (row == ResourceStore::root)
        std::ranges::sort(branch.children, unicode::naturalCollator(),
                          [this](const ResourceStub &each) { return shown(each.row).name; });
    return branch;
}

const ResourceTreeModel::Shown &ResourceTreeModel::shown(ResourceId row) const
{
    if (const auto known = m_shown.constFind(row); known != m_shown.constEnd())
        return *known;
    const ResourceStore &resources = m_workspace.library().resources();
    const DirectiveElement element = resources.get(row).value_or(DirectiveElement());
    const ResourceAspect aspect = resources.aspectOf(element.uri).value_or(ResourceAspect());
    Shown &made = m_shown[row] = {element.displayName(), {}, element.uri};
    if (element.uri.isAspect()) {
        made.note = QLocale().toString(countIn(element.uri));
    } else {
        made.note = aspect.childrenKeys.size() > 1 ? element.childrenKey : QString();
        made.missingFields = aspect.missingFields(element.properties);
    }
    return made;
}

qint64 ResourceTreeModel::countIn(const ResourceUri &aspect) const
{
    if (!m_counts.contains(aspect))
        m_counts.insert(aspect, m_workspace.library().resources().countInside(aspect).value_or(0));
    return m_counts.value(aspect);
}

qint64 ResourceTreeModel::resourceCount() const
{
    qint64 count = 0;
    for (const DirectiveElement &aspect :
         m_workspace.shown(m_workspace.library().resources().children(ResourceStore::root, {})))
        count += countIn(aspect.uri);
    return count;
}

ResourceId ResourceTreeModel::rowAt(const QModelIndex &index) const
{
    return index.isValid() ? branchOf(index)->children[index.row()].row : ResourceStore::root;
}

/// The one that the index is in.
const ResourceTreeModel::Branch *ResourceTreeModel::branchOf(const QModelIndex &index) const
{
    return &*m_branches.constFind(ResourceId(qint64(index.internalId())));
}

QModelIndex ResourceTreeModel::indexOf(ResourceId row)
{
    if (const auto branch = m_branches.constFind(row); branch != m_branches.constEnd())
        return row == ResourceStore::root
                   ? QModelIndex()
                   : createIndex(branch->position, 0, quintptr(branch->parent.value()));
    const auto element = m_workspace.library().resources().get(row);
    if (!element)
        return {};
    const QModelIndex owner = indexOf(element->parent);
    if (canFetchMore(owner))
        fetchMore(owner);
    const QList<ResourceStub> siblings = m_branches.value(element->parent).children;
    const auto found = std::ranges::find(siblings, row, &ResourceStub::row);
    return found == siblings.end() ? QModelIndex() : index(int(found - siblings.begin()), 0, owner);
}

QModelIndex ResourceTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return row >= 0 && column == 0 && row < rowCount(parent)
               ? createIndex(row, 0, quintptr(rowAt(parent).value()))
               : QModelIndex();
}

QModelIndex ResourceTreeModel::parent(const QModelIndex &child) const
{
    if (!child.isValid() || !branchOf(child)->parent.isValid())
        return {};
    return createIndex(branchOf(child)->position, 0, quintptr(branchOf(child)->parent.value()));
}

int ResourceTreeModel::rowCount(const QModelIndex &parent) const
{
    const auto branch = m_branches.constFind(rowAt(parent));
    return branch == m_branches.constEnd() ? 0 : int(branch->children.size());
}

bool ResourceTreeModel::hasChildren(const QModelIndex &parent) const
{
    return parent.isValid() ? branchOf(parent)->children[parent.row()].hasChildren : rowCount() > 0;
}

bool ResourceTreeModel::canFetchMore(const QModelIndex &parent) const
{
    return !m_changing && parent.isValid() && hasChildren(parent) && !m_branches.contains(rowAt(parent));
}

void ResourceTreeModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    const ResourceId row = rowAt(parent);
    Branch branch = m_workspace.shown(read(row));
    branch.parent = rowAt(parent.parent());
    branch.position = parent.row();
    // It is in place before any listener can ask for it again.
    const QList<ResourceStub> children = std::exchange(branch.children, {});
    m_branches.insert(row, branch);
    if (children.isEmpty())
        return;
    const QScopedValueRollback changing(m_changing, true);
    beginInsertRows(parent, 0, int(children.size()) - 1);
    m_branches[row].children = children;
    endInsertRows();
}

QVariant ResourceTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ResourceId row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return shownName(shown(row).uri, shown(row).name);
    case Qt::EditRole:
        return shown(row).name;
    case Qt::DecorationRole:
        return shown(row).missingFields.isEmpty()
                   ? themedIcon(shown(row).uri.isAspect() ? "folder"_L1 : "resource"_L1, Color::Secondary)
                   : themedIcon("warning"_L1, Color::Warning);
    case Qt::ToolTipRole: {
        const Shown &own = shown(row);
        return plainToolTip(own.missingFields.isEmpty()
                                ? own.uri.text()
                                : tr("%1\nIt lacks: %2").arg(own.uri.text(), own.missingFields.join(u", ")));
    }
    case FlatDelegate::NoteRole:
        return shown(row).note;
    case FlatDelegate::InkRole:
        return int(m_filtered && !m_filtered->matches.contains(row) ? Color::Secondary : Color::Text);
    default:
        return {};
    }
}

bool ResourceTreeModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !index.isValid() || value == index.data(role))
        return false;
    emit renameWanted(rowAt(index), value.toString());
    return true;
}

Qt::ItemFlags ResourceTreeModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Branch *list = branchOf(index);
    return (Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable)
        .setFlag(Qt::ItemIsDragEnabled, list->parent.isValid())
        .setFlag(Qt::ItemIsDropEnabled, list->takesChildren);
}

QList<ResourceId> ResourceTreeModel::rowsAt(QModelIndexList indexes) const
{
    const auto pathOf = [](QModelIndex index) {
        std::vector<int> path;
        for (; index.isValid(); index = index.parent())
            path.insert(path.begin(), index.row());
        return path;
    };
    std::ranges::sort(indexes, {}, pathOf);
    QList<ResourceId> rows;
    for (const QModelIndex &index : std::as_const(indexes))
        rows.append(rowAt(index));
    return rows;
}

QStringList ResourceTreeModel::mimeTypes() const
{
    return {ResourceDrag::type()};
}

QMimeData *ResourceTreeModel::mimeData(const QModelIndexList &indexes) const
{
    auto *drag = new ResourceDrag;
    drag->rows = rowsAt(indexes);
    drag->setData(ResourceDrag::type(), "rows");
    return drag;
}

bool ResourceTreeModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int,
                                        const QModelIndex &parent) const
{
    const QList<ResourceId> rows = ResourceDrag::rowsIn(data);
    for (QModelIndex around = parent; around.isValid(); around = around.parent()) {
        if (rows.contains(rowAt(around)))
            return false;
    }
    return !rows.isEmpty() && flags(parent).testFlag(Qt::ItemIsDropEnabled);
}

bool ResourceTreeModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                     const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    ResourceSpot spot = {rowAt(parent)};
    if (row >= 0 && rowCount(parent) > 0) {
        spot.neighbour = rowAt(index(std::max(row - 1, 0), 0, parent));
        spot.side = row == 0 ? ResourceSpot::Side::Before : ResourceSpot::Side::After;
    }
    emit moveWanted(ResourceDrag::rowsIn(data), spot);
    return true;
}

} // namespace lorewright
