#include "ui/bible/ResourceCommands.h"

#include "core/Unicode.h"
#include "services/AspectEditing.h"
#include "ui/bible/AspectDialog.h"
#include "ui/bible/MoveDialog.h"
#include "ui/bible/PublishDialog.h"
#include "ui/bible/RelationDialog.h"
#include "ui/bible/RenameDialog.h"
#include "ui/widgets/TextQuestion.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lorewright {

namespace {

Result<> checkFreeId(const ResourceStore &bible, const ResourceUri &own, const QString &id)
{
    LW_CHECK(ResourceUri::checkId(id));
    const ResourceUri wanted = own.parent().child(id);
    LW_TRY(const bool isTaken, bible.contains(wanted));
    if (isTaken && wanted != own)
        return failure(ErrorKind::Conflict,
                       ResourceCommands::tr("There is already a resource %1.").arg(wanted.text()));
    return {};
}

} // namespace

ResourceCommands::ResourceCommands(Workspace &workspace, ResourceBrowser &browser)
    : m_workspace(workspace)
    , m_browser(browser)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("resource.new", this, [this] { create(false); });
    actions.handle("resource.newInside", this, [this] { create(true); });
    actions.handle("resource.duplicate", this, &ResourceCommands::duplicate);
    actions.handle("resource.changeId", this, &ResourceCommands::changeId);
    actions.handle("resource.up", this, [this] { step(ResourceSpot::Side::Before); });
    actions.handle("resource.down", this, [this] { step(ResourceSpot::Side::After); });
    actions.handle("resource.delete", this, &ResourceCommands::remove);
    actions.handle("resource.copyUri", this, [this] {
        QGuiApplication::clipboard()->setText(current().uri.text());
        m_workspace.notices.showToast({tr("Copied %1").arg(current().uri.text())});
    });
    actions.handle("resource.relate", this,
                   [this] { (new RelationDialog(m_workspace, current(), {}, &m_browser))->open(); });
    actions.handle("resource.publish", this,
                   [this] { (new PublishDialog(m_workspace, current().row, {}, &m_browser))->open(); });
    actions.handle("resource.moveTo", this, [this] {
        const QList<ResourceId> rows = m_browser.selected();
        auto *dialog = new MoveDialog(m_workspace, rows, &m_browser);
        connect(dialog, &QDialog::accepted, this, [this, dialog, rows] { move(rows, dialog->spot()); });
        dialog->open();
    });
    actions.handle("aspect.new", this, [this] { editAspect({}, blankAspect()); });
    actions.handle("aspect.edit", this, [this] {
        const ResourceAspect &aspect = m_workspace.resourceDraft.aspect();
        editAspect(m_workspace.shown(m_workspace.library().resources().label(aspect.uri())).row, aspect);
    });
    actions.handle("aspect.starters", this, &ResourceCommands::addStarters);

    // Queued, because the view is in the middle of an edit or a drop, and the change resets its model.
    connect(&browser.model(), &ResourceTreeModel::renameWanted, this, &ResourceCommands::rename,
            Qt::QueuedConnection);
    connect(&browser.model(), &ResourceTreeModel::moveWanted, this, &ResourceCommands::move,
            Qt::QueuedConnection);
    connect(&workspace.resourceDraft, &Draft::changed, this, &ResourceCommands::updateActions);
    updateActions();
}

void ResourceCommands::updateActions()
{
    const ActionRegistry &actions = m_workspace.actions;
    const ResourceUri uri = current().uri;
    actions.setEnabled({"resource.new", "resource.newInside", "resource.rename", "resource.copyUri",
                        "resource.publish", "resource.exportPage", "resource.delete", "aspect.edit",
                        "bible.filter", "bible.export", "bible.exportPage"},
                       !uri.isRoot());
    actions.setEnabled({"resource.duplicate", "resource.changeId", "resource.relate", "resource.up",
                        "resource.down", "resource.moveTo"},
                       uri.isResource());
}

qsizetype ResourceCommands::weightOf(const QList<ResourceId> &rows) const
{
    const ResourceStore &resources = m_workspace.library().resources();
    qsizetype weight = 0;
    for (qsizetype index = 0;
         index < rows.size() && LibrarySession::sizeFor(weight) == LibrarySession::Size::Small; ++index)
        weight +=
            resources.get(rows[index])
                .and_then([&](const DirectiveElement &element) { return resources.weightOf(element.uri); })
                .value_or(1);
    return weight;
}

/// Operations name a place by its number, so placing a resource counts along the list several times.
qsizetype ResourceCommands::weightOfPlacing(ResourceId parent) const
{
    constexpr qsizetype longList = 10'000;
    return m_workspace.library().resources().hasMoreChildrenThan(parent, longList).value_or(false) ? longList
                                                                                                   : 1;
}

void ResourceCommands::create(bool inside)
{
    const DirectiveElement beside = current();
    const ResourceSpot spot =
        inside || beside.uri.isAspect() ? ResourceSpot{beside.row} : ResourceSpot{beside.parent, beside.row};
    emit aboutToCreate();
    m_workspace.write(
        weightOfPlacing(spot.parent), this,
        [spot](Library &library) { return ResourceEditing(library).create(spot); },
        [this, typedSince = m_workspace.watchTyping()](ResourceId row) {
            if (typedSince())
                return;
            m_browser.select({row});
            emit resourceStarted();
        });
}

void ResourceCommands::duplicate()
{
    const QList<ResourceId> rows = m_browser.selected();
    m_workspace.write(
        weightOf(rows) + weightOfPlacing(current().parent), this,
        [rows](Library &library) { return ResourceEditing(library).duplicate(rows); },
        [this, typedSince = m_workspace.watchTyping()](const QList<ResourceId> &copies) {
            if (!typedSince())
                m_browser.select(copies);
        });
}

void ResourceCommands::rename(ResourceId row, const QString &name)
{
    m_workspace.write(
        weightOf({row}), this,
        [row, name](Library &library) { return ResourceEditing(library).rename(row, name); },
        [this](const Renaming &renaming) { offerMentions(renaming); });
}

void ResourceCommands::offerMentions(const Renaming &renaming)
{
    if (renaming.from.isEmpty())
        return;
    // Each rename gets its answer, so this is not a request that a newer one may replace.
    JobHandle own;
    m_workspace.lookUp(
        own, this,
        [renaming](const Library &library, const Progress &progress) {
            return Mentions(library).afterRenaming(renaming, progress);
        },
        [this, renaming, typedSince = m_workspace.watchTyping()](Result<QList<NameHit>> found) {
            const QList<NameHit> hits = m_workspace.shown(std::move(found));
            if (hits.isEmpty())
                return;
            if (!typedSince()) {
                (new RenameDialog(m_workspace, renaming, hits, &m_browser))->open();
                return;
            }
            m_workspace.notices.showProblem(
                {tr("The old name “%1” still stands in %Ln place(s).", nullptr, int(hits.size()))
                     .arg(unicode::excerpt(renaming.from)),
                 {{tr("Update them"), [this, renaming] { offerMentions(renaming); }}}},
                u"mentions"_s);
        });
}

void ResourceCommands::changeId()
{
    const DirectiveElement element = current();
    askForText(
        &m_browser, tr("Change the Id"), tr("The last part of its URI. Relations to it follow:"),
        element.uri.id(),
        [this, row = element.row](const QString &id) {
            m_workspace.write(
                weightOf({row}), this,
                [row, id](Library &library) { return ResourceEditing(library).changeId(row, id); }, [] {});
        },
        std::bind_front(checkFreeId, std::cref(m_workspace.library().resources()), element.uri));
}

void ResourceCommands::move(const QList<ResourceId> &rows, const ResourceSpot &spot)
{
    const auto aspectOf = [this](ResourceId row) {
        return m_workspace.shown(m_workspace.library().resources().get(row)).uri.aspect();
    };
    QStringList sentences;
    if (aspectOf(rows.value(0)) != aspectOf(spot.parent))
        sentences += tr("Moved to the aspect “%1”.").arg(captionOf(aspectOf(spot.parent).id()));
    m_workspace.write(
        weightOf(rows) + weightOfPlacing(current().parent) + weightOfPlacing(spot.parent), this,
        [rows, spot](Library &library) { return ResourceEditing(library).move(rows, spot); },
        [this, rows, sentences, typedSince = m_workspace.watchTyping()](const PublishTally &entries) {
            if (!typedSince())
                m_browser.select(rows);
            if (const QStringList all = sentences + Publishing::describe(entries); !all.isEmpty())
                m_workspace.offerUndo(all.join(u' '));
        });
}

void ResourceCommands::step(ResourceSpot::Side side)
{
    // The write finds the neighbour, since an earlier step may still be under way.
    m_workspace.write(
        weightOfPlacing(current().parent), this,
        [row = current().row, side](Library &library) {
            return ResourceEditing(library).movePast(row, side);
        },
        [this, row = current().row](const PublishTally &entries) {
            if (m_browser.current() == row)
                m_browser.select({row});
            if (const QStringList sentences = Publishing::describe(entries); !sentences.isEmpty())
                m_workspace.offerUndo(sentences.join(u' '));
        });
}

void ResourceCommands::remove()
{
    const ResourceStore &resources = m_workspace.library().resources();
    const QList<ResourceId> rows = m_browser.selected();
    // In a long list the rows stay selected until the write is done, so a second press would name them again.
    if (const auto underWay = m_rowsBeingRemoved.lock(); underWay && *underWay == rows)
        return;
    const auto removed = std::make_shared<const QList<ResourceId>>(rows);
    m_rowsBeingRemoved = removed;
    const DirectiveElement first = m_workspace.shown(resources.get(rows.value(0)));
    const auto inside = int(m_workspace.shown(resources.countInside(first.uri)));
    const QString name = unicode::excerpt(first.displayName());
    QString sentence = inside > 0
                           ? tr("Deleted “%1” with %Ln resource(s) inside it.", nullptr, inside).arg(name)
                           : tr("Deleted “%1”.").arg(name);
    if (rows.size() > 1)
        sentence = tr("Deleted %Ln resource(s).", nullptr, int(rows.size()));
    m_workspace.write(
        weightOf(rows) + weightOfPlacing(first.parent), this,
        [removed](Library &library) { return ResourceEditing(library).remove(*removed); },
        [this, sentence](const PublishTally &entries) {
            m_workspace.offerUndo((QStringList{sentence} + Publishing::describe(entries)).join(u' '));
        });
}

void ResourceCommands::editAspect(ResourceId row, const ResourceAspect &aspect)
{
    m_workspace.commitDrafts();
    auto *dialog = new AspectDialog(m_workspace, row, aspect, &m_browser);
    if (!row.isValid())
        connect(dialog, &AspectDialog::saved, this, [this](ResourceId added) { m_browser.select({added}); });
    dialog->open();
}

void ResourceCommands::addStarters()
{
    QList<ResourceAspect> missing = starterAspects();
    missing.removeIf([this](const ResourceAspect &aspect) {
        return m_workspace.shown(m_workspace.library().resources().contains(aspect.uri()));
    });
    if (missing.isEmpty()) {
        m_workspace.notices.showToast({tr("The bible has all the starter aspects.")});
        return;
    }
    m_workspace.write(
        1, this, [missing](Library &library) { return AspectEditing(library).add(missing); },
        [this](ResourceId first) {
            m_browser.select({first});
            m_workspace.actions.action("bible.tree")->trigger();
        });
}

} // namespace lorewright
