#include "services/ResourceEditing.h"

#include "bible/Names.h"
#include "core/Unicode.h"
#include "services/AspectEditing.h"

#include <QRegularExpression>
#include <QUuid>

namespace lorewright {

namespace {

Element elementFor(const Entry &entry)
{
    static const QRegularExpression patternOrMacro(uR"(\A/.+/[a-z]*\z|\{\{)"_s);
    const QString name = entry.displayName();
    QStringList aliases = entry.keys.value();
    aliases.removeIf([&](const QString &key) {
        return key.compare(name, Qt::CaseInsensitive) == 0 || key.contains(patternOrMacro);
    });
    Element element = {idFromName(name),
                       {{property::name, name}, {property::description, entry.content.value()}}};
    if (!aliases.isEmpty())
        element.properties.insert(property::aliases, aliases);
    return element;
}

} // namespace

QString ResourceEditing::describe(const QList<ResourceId> &rows) const
{
    if (rows.size() == 1) {
        if (const auto element = m_resources.get(rows.first()))
            return tr("“%1”").arg(unicode::excerpt(element->displayName()));
    }
    return tr("%Ln resource(s)", nullptr, int(rows.size()));
}

Result<QList<ResourceId>> ResourceEditing::outermost(const QList<ResourceId> &rows) const
{
    QList<ResourceUri> uris;
    for (const ResourceId row : rows) {
        LW_TRY(const DirectiveElement element, m_resources.get(row));
        uris.append(element.uri);
    }
    const QSet<ResourceUri> all(uris.begin(), uris.end());
    QList<ResourceId> kept;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        ResourceUri around = uris[index].parent();
        while (!around.isRoot() && !all.contains(around))
            around = around.parent();
        if (around.isRoot())
            kept.append(rows[index]);
    }
    return kept;
}

Result<std::pair<ResourceLocation, qsizetype>> ResourceEditing::locate(const ResourceSpot &spot,
                                                                       const QString &ownKey) const
{
    if (spot.neighbour.isValid()) {
        LW_TRY(const DirectiveElement neighbour, m_resources.get(spot.neighbour));
        LW_TRY(const qsizetype index, m_resources.indexOf(neighbour));
        return std::pair(ResourceLocation{neighbour.uri.parent(), neighbour.childrenKey},
                         index + int(spot.side == ResourceSpot::Side::After));
    }
    LW_TRY(const DirectiveElement parent, m_resources.get(spot.parent));
    LW_TRY(const ResourceAspect aspect, m_resources.aspectOf(parent.uri));
    QString key = spot.childrenKey;
    if (key.isEmpty() && parent.uri.isResource())
        key = aspect.childrenKeys.contains(ownKey) ? ownKey : aspect.childrenKeys.value(0);
    LW_TRY(const qsizetype length, m_resources.childCount(parent.row, key));
    return std::pair(ResourceLocation{parent.uri, key}, length);
}

Result<ResourceId> ResourceEditing::insert(Change &change, const ResourceSpot &spot, Element element) const
{
    LW_TRY(const auto place, locate(spot, {}));
    const auto &[location, index] = place;
    LW_TRY(element.id, m_resources.freeId(location.uri, element.id));
    // A copy keeps an imported relation to what is missing.
    LW_CHECK(change.apply({ResourceOperation{location, index, index, {element}, true}}));
    return m_resources.label(location.uri.child(element.id)).map(&ResourceLabel::row);
}

Result<BibleOutcome> ResourceEditing::apply(const Batch &batch)
{
    return m_library.change(tr("Apply %Ln operation(s) to the bible", nullptr, int(batch.size())),
                            [&](Change &change) { return change.apply(batch); });
}

Result<ResourceId> ResourceEditing::create(const ResourceSpot &spot)
{
    return m_library.change(tr("New resource"), [&](Change &change) -> Result<ResourceId> {
        LW_TRY(const DirectiveElement parent, m_resources.get(spot.parent));
        LW_TRY(ResourceAspect aspect, m_resources.aspectOf(parent.uri));
        if (parent.uri.isResource() && aspect.childrenKeys.isEmpty()) {
            aspect.childrenKeys = {u"parts"_s};
            LW_CHECK(change.apply({AspectOperation{AspectOperation::Action::Change, aspect}}));
        }
        // An aspect that declares fields but no name, such as an outline, has titles.
        const QList<AspectField> fields = aspect.fields();
        const bool hasTitles =
            std::ranges::find(fields, property::name, &AspectField::name) == fields.end()
            && std::ranges::find(fields, property::title, &AspectField::name) != fields.end();
        const QString name = tr("Unnamed");
        return insert(change, spot,
                      {idFromName(name), {{hasTitles ? property::title : property::name, name}}});
    });
}

Result<QList<ResourceId>> ResourceEditing::duplicate(const QList<ResourceId> &rows)
{
    return m_library.change(
        tr("Duplicate %1").arg(describe(rows)), [&](Change &change) -> Result<QList<ResourceId>> {
            LW_TRY(const QList<ResourceId> tops, outermost(rows));
            QList<ResourceId> copies;
            for (const ResourceId row : tops) {
                LW_TRY(const DirectiveElement original, m_resources.get(row));
                LW_TRY(Element copy, m_resources.element(original.uri));
                const QString name = tr("%1 (copy)").arg(original.displayName());
                copy.properties.insert(original.namingProperty(), name);
                copy.id = idFromName(name);
                LW_TRY(const ResourceId made, insert(change, {original.parent, row}, copy));
                copies.append(made);
            }
            return copies;
        });
}

Result<Renaming> ResourceEditing::rename(ResourceId row, const QString &name)
{
    Renaming renaming = {row, {}, name.simplified(), QUuid::createUuid().toString(QUuid::Id128)};
    if (renaming.to.isEmpty())
        return failure(ErrorKind::Input, tr("A name cannot be empty."));
    LW_CHECK(m_library.change(
        {tr("Rename %1").arg(describe({row})), renaming.mergeKey},
        [&](Change &change) -> Result<BibleOutcome> {
            LW_TRY(const DirectiveElement element, m_resources.get(row));
            const ResourceUri &uri = element.uri;
            if (uri.isAspect())
                return change.apply({RenameOperation{uri, renaming.to}});
            const QString old = element.displayName();
            if (namesOf(element.properties).contains(old) && old != tr("Unnamed"))
                renaming.from = old;
            Batch batch = {PropertyOperation{uri, {{element.namingProperty(), renaming.to}}}};
            if (idFollowsName(uri.id(), old) && !idFollowsName(uri.id(), renaming.to)) {
                LW_TRY(const QString id, m_resources.freeId(uri.parent(), idFromName(renaming.to)));
                batch.append(RenameOperation{uri, id});
            }
            return change.apply(batch);
        }));
    return renaming;
}

Result<> ResourceEditing::changeId(ResourceId row, const QString &id)
{
    return m_library.change(tr("Change the id of %1").arg(describe({row})), [&](Change &change) -> Result<> {
        LW_TRY(const DirectiveElement element, m_resources.get(row));
        LW_CHECK(change.apply({RenameOperation{element.uri, id}}));
        return {};
    });
}

Result<PublishTally> ResourceEditing::move(const QList<ResourceId> &rows, ResourceSpot spot)
{
    return m_library.change(tr("Move %1").arg(describe(rows)), [&](Change &change) -> Result<PublishTally> {
        LW_TRY(const QList<ResourceId> tops, outermost(rows));
        PublishTally tally;
        for (const ResourceId row : tops) {
            LW_TRY(const DirectiveElement element, m_resources.get(row));
            LW_TRY(const auto place, locate(spot, element.childrenKey));
            MoveOperation operation = {element.uri, place.first, place.second};
            if (place.first.uri != element.uri.parent()) {
                LW_TRY(operation.id, m_resources.freeId(place.first.uri, element.uri.id()));
            } else if (place.first.childrenKey == element.childrenKey) {
                LW_TRY(const qsizetype now, m_resources.indexOf(element));
                operation.index = place.second - int(now < place.second);
            }
            LW_TRY(const BibleOutcome outcome, change.apply({operation}));
            tally += outcome.entries;
            spot = {spot.parent, row};
        }
        return tally;
    });
}

Result<PublishTally> ResourceEditing::movePast(ResourceId row, ResourceSpot::Side side)
{
    LW_TRY(const DirectiveElement element, m_resources.get(row));
    LW_TRY(const ResourceId neighbour,
           side == ResourceSpot::Side::After ? m_resources.nextOf(element) : m_resources.previousOf(element));
    return neighbour.isValid() ? move({row}, {element.parent, neighbour, side}) : PublishTally();
}

Result<PublishTally> ResourceEditing::remove(const QList<ResourceId> &rows)
{
    return m_library.change(tr("Delete %1").arg(describe(rows)), [&](Change &change) -> Result<PublishTally> {
        LW_TRY(const QList<ResourceId> tops, outermost(rows));
        PublishTally tally;
        for (const ResourceId row : tops) {
            LW_TRY(const DirectiveElement element, m_resources.get(row));
            LW_TRY(const qsizetype index, m_resources.indexOf(element));
            LW_TRY(const BibleOutcome outcome,
                   change.apply(
                       {element.uri.isAspect()
                            ? Operation(AspectOperation{AspectOperation::Action::Remove, {element.uri.id()}})
                            : ResourceOperation{
                                  {element.uri.parent(), element.childrenKey}, index, index + 1}}));
            tally += outcome.entries;
        }
        return tally;
    });
}

Result<> ResourceEditing::relate(ResourceId source, const ResourceUri &target,
                                 const QStringList &descriptions, const std::optional<QStringList> &back)
{
    LW_TRY(const ResourceLabel other, m_resources.label(target));
    const QString label = descriptions.isEmpty() && back.value_or(QStringList()).isEmpty()
                              ? tr("Remove the relation of %1 to “%2”")
                              : tr("Relate %1 to “%2”");
    return m_library.change(label.arg(describe({source}), unicode::excerpt(other.name)),
                            [&](Change &change) -> Result<> {
                                LW_TRY(const DirectiveElement element, m_resources.get(source));
                                Batch batch = {RelationOperation{element.uri, target, descriptions}};
                                if (back)
                                    batch.append(RelationOperation{target, element.uri, back});
                                LW_CHECK(change.apply(batch));
                                return {};
                            });
}

Result<QList<ResourceId>> ResourceEditing::makeFromEntries(const QList<EntryId> &entries,
                                                           const QString &aspectName)
{
    return m_library.change(
        tr("Make %Ln resource(s) from entries", nullptr, int(entries.size())),
        [&](Change &change) -> Result<QList<ResourceId>> {
            LW_TRY(const ResourceId aspect, AspectEditing(m_library).ensure(change, aspectName));
            const ResourceUri uri = ResourceUri().child(aspectName);
            LW_TRY(const qsizetype end, m_resources.childCount(aspect, {}));
            ResourceOperation adding = {{uri}, end, end};
            QList<EntryId> sources;
            QSet<QString> ids;
            for (const EntryId id : entries) {
                LW_TRY(const auto tie, m_library.publishedEntries().of(id));
                if (tie)
                    continue;
                LW_TRY(const StoredEntry stored, m_library.entries().get(id));
                Element &element = adding.data.emplace_back(elementFor(stored.entry));
                LW_TRY(element.id, m_resources.freeId(uri, element.id, ids));
                ids.insert(element.id);
                sources.append(id);
            }
            if (sources.isEmpty())
                return failure(ErrorKind::Conflict, tr("Each of these entries has a resource already."));
            LW_CHECK(change.apply({adding}));
            QList<ResourceId> made;
            for (const Element &element : std::as_const(adding.data)) {
                LW_TRY(const ResourceLabel label, m_resources.label(uri.child(element.id)));
                LW_CHECK(change.publisher().tie(label.row, sources[made.size()], {u"{description}"_s}));
                made.append(label.row);
            }
            return made;
        });
}

} // namespace lorewright
