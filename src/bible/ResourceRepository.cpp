#include "bible/ResourceRepository.h"

#include "core/Limits.h"

#include <cmath>

namespace lorewright {

namespace {

Error refusal(const QString &message)
{
    return {ErrorKind::Input, message};
}

/// Whether these resources can be in an aspect with such children keys. The first one's own list does not
/// count.
Result<> checkFit(const QList<DirectiveElement> &subtree, const ResourceAspect &aspect)
{
    for (const DirectiveElement &element : subtree) {
        if (&element != &subtree.first() && !element.childrenKey.isEmpty()
            && !aspect.childrenKeys.contains(element.childrenKey))
            return failure(
                refusal(ResourceRepository::tr("%1 is in a list “%2”, which the aspect “%3” would not have.")
                            .arg(element.uri.text(), element.childrenKey, aspect.name)));
        for (const QString &key : element.uri.isResource() ? aspect.childrenKeys : QStringList()) {
            if (element.properties.contains(key)
                || (key == relations_key::current && element.properties.contains(relations_key::old)))
                return failure(refusal(
                    ResourceRepository::tr("A property of %1 clashes with the list “%2” of the aspect “%3”.")
                        .arg(element.uri.text(), key, aspect.name)));
        }
    }
    return {};
}

/// What an aspect kept secret stays so in another. There is an operation also for each resource that moving
/// back would mark, so that the inverse takes that mark off again.
QList<PropertyOperation> carriedSecrets(const QList<DirectiveElement> &subtree, const ResourceAspect &from,
                                        const ResourceAspect &to)
{
    QList<PropertyOperation> marks;
    for (const DirectiveElement &element : subtree) {
        const Properties &properties = element.properties;
        const QStringList before = from.secretsOf(properties);
        const QStringList after = to.secretsOf(properties);
        QStringList differing = properties.keys();
        differing.removeIf(
            [&](const QString &name) { return before.contains(name) == after.contains(name); });
        if (differing.isEmpty())
            continue;
        differing.removeIf([&](const QString &name) { return after.contains(name); });
        const QStringList own = properties.value(property::secrets).texts() + differing;
        marks.append(
            {element.uri,
             {{property::secrets, own.isEmpty() ? std::nullopt : std::optional<PropertyValue>(own)}}});
    }
    return marks;
}

} // namespace

Result<ResourceRepository::Applied> ResourceRepository::apply(const ElementLookUpTable &table,
                                                              ElementWriter &writer, const Batch &batch,
                                                              const Progress &progress)
{
    ResourceRepository repository(table, writer);
    QList<Batch> inverses;
    for (const Operation &operation : batch) {
        const auto share = [&](qsizetype done) { return double(done) / double(batch.size()); };
        repository.m_progress = progress.part(share(inverses.size()), share(inverses.size() + 1));
        LW_TRY(Batch inverse, std::visit([&](const auto &each) { return repository.run(each); }, operation));
        inverses.prepend(std::move(inverse));
    }
    LW_CHECK(repository.m_relations.checkTargets());
    Applied applied = {{}, repository.m_warnings};
    for (const Batch &inverse : std::as_const(inverses))
        applied.inverse += inverse;
    return applied;
}

Result<Batch> ResourceRepository::run(const PropertyOperation &operation)
{
    LW_TRY(DirectiveElement element, m_table.get(operation.uri));
    if (operation.uri.isAspect())
        return failure(refusal(
            tr("%1 is an aspect, and has metadata instead of properties.").arg(operation.uri.text())));
    LW_TRY(const ResourceAspect aspect,
           operation.uri.isRoot() ? ResourceAspect() : m_table.aspectOf(operation.uri));
    PropertyOperation inverse = {operation.uri};
    for (const auto &[name, value] : operation.data.asKeyValueRange()) {
        if (isReservedProperty(name) || aspect.childrenKeys.contains(name)) {
            m_warnings.append(tr("“%1” of %2 was skipped, because that name is not free for a property.")
                                  .arg(name, operation.uri.text()));
            continue;
        }
        inverse.data.insert(name, element.properties.contains(name)
                                      ? std::optional(element.properties.take(name))
                                      : std::nullopt);
        if (value)
            element.properties.insert(name, *value);
    }
    LW_CHECK(m_writer.update(element));
    return Batch{inverse};
}

Result<Batch> ResourceRepository::run(const RelationOperation &operation)
{
    LW_TRY(const DirectiveElement source, m_table.get(operation.uri));
    if (!operation.uri.isResource() || operation.target.isRoot())
        return failure(
            refusal(tr("A relation goes from a resource to a resource or an aspect, not from %1 to %2.")
                        .arg(operation.uri.text(), operation.target.text())));
    const bool removes =
        !operation.descriptions || (operation.descriptions->isEmpty() && !operation.restores);
    if (!removes && !operation.restores && !source.relations.contains(operation.target))
        LW_CHECK(m_table.get(operation.target));
    LW_TRY(const RelationOperation inverse,
           m_relations.set(source.row, operation.target, removes ? std::nullopt : operation.descriptions));
    return Batch{inverse};
}

Result<ResourceRepository::List> ResourceRepository::listAt(const ResourceLocation &location) const
{
    LW_TRY(const ResourceAspect aspect, m_table.aspectOf(location.uri));
    LW_TRY(const DirectiveElement parent, m_table.get(location.uri));
    const QString &key = location.childrenKey;
    if (location.uri.isAspect() && !key.isEmpty())
        return failure(refusal(tr("%1 is an aspect, whose own list has no children key such as “%2”.")
                                   .arg(location.uri.text(), key)));
    if (location.uri.isResource() && !aspect.childrenKeys.contains(key)) {
        return failure(refusal(aspect.childrenKeys.isEmpty()
                                   ? tr("The aspect “%1” has no children keys, so nothing can go inside %2.")
                                         .arg(aspect.name, location.uri.text())
                                   : tr("%1 has no list “%2”. Its children keys are: %3.")
                                         .arg(location.uri.text(), key, aspect.childrenKeys.join(u", "))));
    }
    LW_TRY(const qsizetype length, m_table.childCount(parent.row, key));
    return List{parent, key, aspect, length};
}

Result<> ResourceRepository::checkFree(const ResourceUri &parent, const QString &id) const
{
    LW_CHECK(ResourceUri::checkId(id));
    LW_TRY(const bool taken, m_table.contains(parent.child(id)));
    if (taken)
        return failure(ErrorKind::Conflict,
                       parent.isRoot() ? tr("There is already an aspect “%1”.").arg(id)
                                       : tr("There is already a resource %1.").arg(parent.child(id).text()));
    return {};
}

Result<QList<double>> ResourceRepository::makeRoom(const List &list, qsizetype start, qsizetype end,
                                                   qsizetype count)
{
    const auto placeAt = [&](qsizetype index) -> Result<std::optional<double>> {
        if (index < 0 || index >= list.length)
            return std::nullopt;
        LW_TRY(const auto found, m_table.children(list.parent.row, list.key, index, 1));
        return found.value(0).place;
    };
    LW_TRY(const auto before, placeAt(start - 1));
    LW_TRY(const auto after, placeAt(end));
    const auto gaps = double(count + 1);
    double low = before.value_or(after.value_or(gaps) - gaps);
    double step = after ? (*after - low) / gaps : 1;

    // Many insertions at one spot use up a double's precision. The list is then numbered anew.
    if (count > 0 && step < 1e-12 * std::max(1.0, std::abs(low))) {
        LW_TRY(QList<DirectiveElement> all, m_table.children(list.parent.row, list.key));
        for (qsizetype index = 0; index < all.size(); ++index) {
            all[index].place = double(index < start ? index : index + count);
            LW_CHECK(m_writer.update(all[index]));
        }
        low = double(start - 1);
        step = 1;
    }
    QList<double> places;
    while (places.size() < count)
        places.append(low + step * double(places.size() + 1));
    return places;
}

Result<Batch> ResourceRepository::run(const ResourceOperation &operation)
{
    const auto &[location, start, end, data, restores] = operation;
    LW_TRY(const List list, listAt(location));
    if (start < 0 || start > end || end > list.length)
        return failure(refusal(tr("The range from %1 to %2 is not within the list of %3, whose length is %4.")
                                   .arg(start)
                                   .arg(end)
                                   .arg(location.uri.text(), QString::number(list.length))));
    Insertion insertion = {data, {}, restores};
    LW_CHECK(Element::sortOut(insertion.elements, list.aspect.childrenKeys, location.uri));
    LW_TRY(const QList<DirectiveElement> old,
           m_table.children(list.parent.row, list.key, start, end - start));
    QSet<QString> freed;
    for (const DirectiveElement &element : old)
        freed.insert(element.uri.id());
    for (const Element &element : data)
        LW_CHECK(freed.contains(element.id) ? Result<>() : checkFree(location.uri, element.id));

    LW_TRY(insertion.places, makeRoom(list, start, end, data.size()));
    LW_TRY(const Replaced replaced, replace(list.parent, list.key, old, insertion));
    return replaced.around(ResourceOperation{location, start, start + data.size(), replaced.elements,
                                             replaced.hadMissingTargets});
}

Result<ResourceRepository::Replaced> ResourceRepository::replace(const DirectiveElement &parent,
                                                                 const QString &key,
                                                                 const QList<DirectiveElement> &old,
                                                                 const Insertion &insertion)
{
    Replaced replaced;
    QList<DirectiveElement> going;
    QSet<ResourceUri> tops;
    for (const DirectiveElement &top : old) {
        LW_TRY(const QList<DirectiveElement> subtree, m_table.subtree(top.uri));
        replaced.elements.append(ElementLookUpTable::assemble(subtree));
        going += subtree;
        tops.insert(top.uri);
    }
    m_inserted = m_toInsert = 0;
    for (const Element &element : insertion.elements) {
        tops.insert(parent.uri.child(element.id));
        element.forEach({}, [this](const ResourceUri &, const Element &) { ++m_toInsert; });
    }
    QSet<ResourceId> goingRows;
    for (const DirectiveElement &element : std::as_const(going)) {
        goingRows.insert(element.row);
        for (const ResourceUri &target : element.relations.keys()) {
            LW_TRY(const bool exists, m_table.contains(target));
            replaced.hadMissingTargets |= !exists;
        }
    }
    LW_TRY(const auto watched, m_relations.watch(tops, goingRows));

    for (const DirectiveElement &element : std::as_const(going)) {
        LW_CHECK(m_writer.remove(element.row));
        m_removed.insert(element.uri, element.row);
    }
    for (qsizetype index = 0; index < insertion.elements.size(); ++index) {
        const Element &element = insertion.elements[index];
        LW_CHECK(insert(element, {{}, parent.row, key, insertion.places[index], parent.uri.child(element.id)},
                        insertion.restores));
    }
    LW_TRY(replaced.after, m_relations.settle(watched));
    LW_TRY(replaced.before, insertion.elements.isEmpty() ? Batch() : m_relations.reattach());
    return replaced;
}

Result<> ResourceRepository::insert(const Element &element, DirectiveElement at, bool restores)
{
    LW_CHECK(m_progress.advance(m_inserted++, m_toInsert));
    at.row = m_removed.take(at.uri);
    at.properties = element.properties;
    at.relations = element.relations;
    LW_TRY(const ResourceId row, m_writer.insert(at));
    m_relations.expectTargets(row, element.relations, !restores);
    for (const auto &[key, list] : element.children.asKeyValueRange()) {
        double place = 0;
        for (const Element &child : list)
            LW_CHECK(insert(child, {{}, row, key, ++place, at.uri.child(child.id)}, restores));
    }
    return {};
}

Result<Batch> ResourceRepository::run(const RenameOperation &operation)
{
    LW_CHECK(m_table.aspectOf(operation.uri));
    LW_TRY(DirectiveElement element, m_table.get(operation.uri));
    if (operation.id == operation.uri.id())
        return Batch{operation};
    LW_CHECK(checkFree(operation.uri.parent(), operation.id));
    element.uri = operation.uri.parent().child(operation.id);
    return relocate(operation.uri, element, RenameOperation{element.uri, operation.uri.id()});
}

Result<Batch> ResourceRepository::run(const MoveOperation &operation)
{
    const ResourceUri &from = operation.uri;
    LW_TRY(const DirectiveElement element, m_table.get(from));
    LW_TRY(const List list, listAt(operation.location));
    if (!from.isResource())
        return failure(refusal(tr("%1 is not a resource, so it cannot be moved.").arg(from.text())));
    if (list.parent.uri.isWithin(from))
        return failure(refusal(tr("%1 cannot be moved into itself.").arg(from.text())));
    const QString id = operation.id.value_or(from.id());
    if (list.parent.row != element.parent || id != from.id())
        LW_CHECK(checkFree(list.parent.uri, id));
    const ResourceUri to = list.parent.uri.child(id);

    const bool staysInList = list.parent.row == element.parent && list.key == element.childrenKey;
    const qsizetype last = list.length - int(staysInList);
    const qsizetype index = operation.index.value_or(last);
    if (index < 0 || index > last)
        return failure(refusal(tr("The index %1 is not from 0 to %2.").arg(index).arg(last)));
    LW_TRY(const QList<DirectiveElement> subtree,
           from == to ? QList<DirectiveElement>() : m_table.subtree(from));
    LW_CHECK(checkFit(subtree, list.aspect));
    if (std::ranges::any_of(subtree, [&](const DirectiveElement &each) {
            return each.uri.rebased(from, to).depth() - 1 > limits::resourceDepth;
        }))
        return failure(refusal(tr("%1 would be nested deeper than the limit of %2 levels.")
                                   .arg(from.text(), QString::number(limits::resourceDepth))));

    LW_TRY(const ResourceAspect oldAspect, m_table.aspectOf(from));
    Batch unmarking;
    for (const PropertyOperation &mark : carriedSecrets(subtree, oldAspect, list.aspect)) {
        LW_TRY(const Batch inverse, run(mark));
        unmarking += inverse;
    }

    LW_TRY(const qsizetype oldIndex, m_table.indexOf(element));
    LW_TRY(DirectiveElement moved, m_table.get(from));
    std::tie(moved.parent, moved.childrenKey, moved.uri) = std::tie(list.parent.row, list.key, to);
    if (!staysInList || index != oldIndex) {
        const qsizetype gap = index + int(staysInList && index > oldIndex);
        LW_TRY(const QList<double> places, makeRoom(list, gap, gap, 1));
        moved.place = places.first();
    }
    LW_TRY(const Batch back,
           relocate(from, moved,
                    MoveOperation{to,
                                  {from.parent(), element.childrenKey},
                                  oldIndex,
                                  id == from.id() ? std::nullopt : std::optional(from.id())}));
    return back + unmarking;
}

Result<Batch> ResourceRepository::relocate(const ResourceUri &from, const DirectiveElement &moved,
                                           const Operation &inverse)
{
    const ResourceUri &to = moved.uri;
    if (from == to)
        return m_writer.update(moved).map([&] { return Batch{inverse}; });
    LW_TRY(const Batch repairs, m_relations.repairsAfterMove(from, to));
    LW_TRY(QList<DirectiveElement> subtree, m_table.subtree(from));
    for (DirectiveElement &element : subtree) {
        element.uri = element.uri.rebased(from, to);
        LW_CHECK(m_writer.update(element.row == moved.row ? moved : element));
    }
    LW_CHECK(m_relations.redirect(from, to));
    LW_TRY(const Batch before, m_relations.reattach());
    return before + Batch{inverse} + repairs;
}

Result<Batch> ResourceRepository::run(const AspectOperation &operation)
{
    using enum AspectOperation::Action;
    const ResourceAspect &aspect = operation.aspect;
    LW_CHECK(aspect.check());
    if (operation.action == Change)
        return changeAspect(aspect);
    LW_TRY(const DirectiveElement root, m_table.get(ResourceUri()));
    if (operation.action == Remove) {
        LW_TRY(const ResourceAspect old, m_table.aspectOf(aspect.uri()));
        LW_TRY(const DirectiveElement row, m_table.get(aspect.uri()));
        LW_TRY(const Replaced replaced, replace(root, {}, {row}, {}));
        return replaced.around(AspectOperation{Add, old, replaced.elements.first().children.value({}),
                                               replaced.hadMissingTargets});
    }
    LW_CHECK(checkFree(root.uri, aspect.name));
    Element whole = {aspect.name, aspect.toFields(), {}, {{QString(), operation.data}}};
    LW_CHECK(Element::sortOut(whole.children.first(), aspect.childrenKeys, aspect.uri()));
    LW_TRY(const Replaced replaced, replace(root, {}, {}, {{whole}, {0}, operation.restores}));
    return replaced.around(AspectOperation{Remove, {aspect.name}});
}

Result<Batch> ResourceRepository::changeAspect(const ResourceAspect &aspect)
{
    LW_TRY(const ResourceAspect old, m_table.aspectOf(aspect.uri()));
    if (old.childrenKeys != aspect.childrenKeys) {
        LW_TRY(const QList<DirectiveElement> subtree, m_table.subtree(aspect.uri()));
        LW_CHECK(checkFit(subtree, aspect));
    }
    LW_TRY(DirectiveElement row, m_table.get(aspect.uri()));
    row.properties = aspect.toFields();
    LW_CHECK(m_writer.update(row));
    return Batch{AspectOperation{AspectOperation::Action::Change, old}};
}

} // namespace lorewright
