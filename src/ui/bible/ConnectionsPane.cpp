#include "ui/bible/ConnectionsPane.h"

#include "ui_ConnectionsPane.h"

#include "bible/Names.h"
#include "core/Unicode.h"
#include "services/BookNames.h"
#include "ui/bible/PublishDialog.h"
#include "ui/bible/PublishedDialog.h"
#include "ui/bible/RelationDialog.h"
#include "ui/bible/ShownName.h"
#include "ui/editing/HitDelegate.h"
#include "ui/widgets/ActionButtons.h"

namespace lorewright {

namespace {

constexpr qint64 mostRelations = 500;

/// The words around a hit.
QString snippetOf(const TextHit &hit)
{
    constexpr qsizetype before = 36;
    constexpr qsizetype after = 56;
    const QList<TextRun> runs = contextOf(hit);
    const QString start = runs.first().text.size() > before
                              ? u'…' + runs.first().text.right(before).section(u' ', 1)
                              : runs.first().text;
    const QString end = runs.last().text.size() > after
                            ? runs.last().text.left(after).section(u' ', 0, -2) + u'…'
                            : runs.last().text;
    return QString(start + runs[1].text + end).replace(u'↵', u' ').simplified();
}

} // namespace

ConnectionsPane::ConnectionsPane(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ConnectionsPane>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    bindButton(m_ui->addRelationButton, workspace.actions.action("resource.relate"));
    m_ui->addRelationButton->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_mentionTimer.setSingleShot(true);
    m_mentionTimer.setInterval(std::chrono::milliseconds(200));
    connect(&m_mentionTimer, &QTimer::timeout, this, &ConnectionsPane::findMentions);
}

ConnectionsPane::~ConnectionsPane() = default;

void ConnectionsPane::refresh()
{
    const std::optional<DirectiveElement> &element = m_workspace.resourceDraft.element();
    if (!element)
        return;
    const bool isResource = element->uri.isResource();
    for (QWidget *forResources :
         std::initializer_list<QWidget *>{m_ui->relationsHeading, m_ui->addRelationButton,
                                          m_ui->outgoingRelations, m_ui->mentionsHeading, m_ui->mentionList})
        forResources->setVisible(isResource);
    showRelations(*element);
    const QList<LinkList::Item> published = m_workspace.shown(publishedItems(*element));
    m_ui->publishedEntries->setItems(
        published,
        published.isEmpty() ? tr("None. Publish it, and a book gets entries that follow it.") : QString());
    if (std::exchange(m_shown, element->row) != element->row) {
        m_job.request_stop();
        m_ui->mentionList->setItems({});
    }
    m_mentionTimer.start();
}

LinkList::Item ConnectionsPane::relationItem(const ResourceLabel &other, const QStringList &descriptions,
                                             ResourceId source, const ResourceUri &target)
{
    const auto edit = [this, source, target] {
        if (const auto element = m_workspace.library().resources().get(source))
            (new RelationDialog(m_workspace, *element, target, this))->open();
    };
    const QString text = descriptions.join(u'\n');
    if (!other.row.isValid())
        return {{other.name, edit},
                {},
                tr("There is no such resource.\n%1").arg(text).trimmed(),
                {{tr("Edit"), edit}},
                true};
    return {{shownName(other.uri, other.name),
             [this, row = other.row] { emit m_workspace.navigation.resourceWanted(row); }},
            {},
            text,
            {{tr("Edit"), edit}}};
}

void ConnectionsPane::showRelations(const DirectiveElement &element)
{
    const ResourceStore &resources = m_workspace.library().resources();
    QList<LinkList::Item> outgoing;
    for (const auto &[target, descriptions] : element.relations.asKeyValueRange())
        outgoing.append(
            relationItem(m_workspace.shown(resources.label(target)), descriptions, element.row, target));
    m_ui->outgoingRelations->setItems(
        outgoing, outgoing.isEmpty() ? tr("None yet. Say who or what it has to do with.") : QString());

    QList<LinkList::Item> incoming;
    for (const IncomingRelation &relation :
         m_workspace.shown(resources.relationsTo(element.uri, mostRelations)))
        incoming.append(
            relationItem(relation.source, relation.descriptions, relation.source.row, element.uri));
    m_ui->incomingHeading->setVisible(!incoming.isEmpty());
    m_ui->incomingRelations->setVisible(!incoming.isEmpty());
    m_ui->incomingRelations->setItems(incoming, incoming.size() == mostRelations
                                                    ? tr("Only the first %L1 are listed.").arg(mostRelations)
                                                    : QString());
}

Result<LinkList::Item> ConnectionsPane::publicationItem(const Publication &publication,
                                                        const DirectiveElement &element)
{
    const Library &library = m_workspace.library();
    const BookId book = publication.book;
    LW_TRY(const StoredBook stored, library.books().get(book));
    LW_TRY(const DirectiveElement scope, library.resources().get(publication.resource));
    LW_TRY(const auto tie, library.publishedEntries().of(element.row, book));
    LW_TRY(const auto state, Publishing::stateOf(library, tie ? tie->entry : EntryId()));

    const auto open = [this, book = state ? state->book : book, entry = state ? state->entry : EntryId()] {
        emit m_workspace.navigation.entryWanted(book, entry);
    };
    LinkList::Item item = {{shownNameOf(library, state ? state->book : stored.info.id), open}};
    QStringList sentences;
    if (scope.row != element.row)
        sentences +=
            tr("Published with “%1”.").arg(unicode::excerpt(shownName(scope.uri, scope.displayName())));
    else if (element.uri.isAspect())
        sentences += tr("Each of its resources has an entry there.");
    if (tie && !state)
        sentences += tr("You deleted its entry. Publishing again brings it back.");
    if (state && state->entryText != state->bibleText) {
        sentences += state->sentence();
        item.warns = state->isBehind || !state->secretsInEntry.isEmpty();
        item.choices.append({tr("Compare"), [this, shown = *state] {
                                 (new PublishedDialog(m_workspace, shown, this))->open();
                             }});
    }
    if (state && state->entryText.isEmpty() && state->bibleText.isEmpty()) {
        sentences += tr("Its entry is empty, because it has nothing that the template names.");
        item.warns = true;
    }
    item.text = sentences.join(u' ');
    item.choices.append({tr("Template"), [this, row = scope.row, book] {
                             (new PublishDialog(m_workspace, row, book, this))->open();
                         }});
    if (scope.row == element.row) {
        item.choices.append(
            {tr("Stop publishing"), [this, row = scope.row, book, uri = scope.uri] {
                 m_workspace.write(
                     m_workspace.shown(m_workspace.library().resources().weightOf(uri)), this,
                     [row, book](Library &open) { return Publishing(open).stop(row, book); },
                     [this, isAspect = uri.isAspect()] {
                         m_workspace.offerUndo(
                             isAspect
                                 ? tr("It is no longer published. Its entries stay in the book.")
                                 : tr("It is no longer published by itself. Its entries stay in the book."));
                     });
             }});
    }
    return item;
}

Result<QList<LinkList::Item>> ConnectionsPane::publishedItems(const DirectiveElement &element)
{
    const Library &library = m_workspace.library();
    LW_TRY(auto publications,
           PublicationFinder(library.resources(), library.publications()).publicationsOf(element.uri));
    LW_TRY(const QList<Publication> own, library.publications().of(element.row));
    for (const Publication &publication : own)
        publications.insert(publication.book, publication);
    QList<LinkList::Item> items;
    for (const Publication &publication : std::as_const(publications)) {
        LW_TRY(LinkList::Item item, publicationItem(publication, element));
        items.append(std::move(item));
    }
    return items;
}

void ConnectionsPane::findMentions()
{
    m_workspace.lookUp(
        m_job, this,
        [row = m_shown](const Library &library, const Progress &progress) {
            return Mentions(library).of(row, progress);
        },
        [this](const Result<QList<NameHit>> &hits) {
            if (hits)
                showMentions(*hits);
        });
}

void ConnectionsPane::showMentions(const QList<NameHit> &hits)
{
    QList<LinkList::Item> items;
    for (auto first = hits.begin(); first != hits.end();) {
        const NameHit &hit = *first;
        const auto next = std::find_if(first, hits.end(), [&](const NameHit &other) {
            return other.resource.row != hit.resource.row || other.text.entry.id != hit.text.entry.id;
        });
        const auto open = [this, entry = hit.text.entry, row = hit.resource.row] {
            if (row.isValid())
                emit m_workspace.navigation.resourceWanted(row);
            else
                emit m_workspace.navigation.entryWanted(entry.book, entry.id);
        };
        const QString place =
            hit.isInEntry() ? hit.text.entry.bookName : captionOf(hit.resource.uri.aspect().id());
        items.append({{hit.placeName(), open},
                      next - first > 1 ? tr("%L1× in %2").arg(next - first).arg(place) : place,
                      snippetOf(hit.text)});
        first = next;
    }
    const bool isNamed =
        !namesOf(m_workspace.resourceDraft.element().value_or(DirectiveElement()).properties).isEmpty();
    const QString none =
        isNamed ? tr("No other resource or entry has its name.")
                : tr("A title is not looked for in prose. Give it aliases to see where those occur.");
    m_ui->mentionList->setItems(items, items.isEmpty() ? none : QString());
}

} // namespace lorewright
