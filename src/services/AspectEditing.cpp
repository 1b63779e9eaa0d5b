#include "services/AspectEditing.h"

#include "core/Unicode.h"

namespace lorewright {

namespace {

using Action = AspectOperation::Action;

Result<PropertyOperation> renamingIn(const DirectiveElement &element, const QMap<QString, QString> &renamed)
{
    Properties properties;
    for (const auto &[name, value] : element.properties.asKeyValueRange()) {
        const QString newName = renamed.value(name, name);
        if (properties.contains(newName))
            return failure(
                ErrorKind::Conflict,
                AspectEditing::tr("%1 has a property “%2” already, so no field can be renamed to that.")
                    .arg(element.uri.text(), newName));
        properties.insert(newName, value);
    }
    QStringList secrets = properties.value(property::secrets).texts();
    for (QString &secret : secrets)
        secret = renamed.value(secret, secret);
    if (!secrets.isEmpty())
        properties.insert(property::secrets, secrets);
    return PropertyOperation::between(element, properties);
}

} // namespace

Result<ResourceId> AspectEditing::add(const QList<ResourceAspect> &aspects)
{
    Batch batch;
    for (const ResourceAspect &aspect : aspects)
        batch.append(AspectOperation{Action::Add, aspect});
    const QString label = aspects.size() == 1
                              ? tr("Add the aspect “%1”").arg(unicode::excerpt(aspects.first().name))
                              : tr("Add %Ln aspect(s)", nullptr, int(aspects.size()));
    LW_CHECK(m_library.change(label, [&](Change &change) { return change.apply(batch); }));
    return m_resources.label(aspects.value(0).uri()).map(&ResourceLabel::row);
}

Result<ResourceId> AspectEditing::update(ResourceId row, const ResourceAspect &aspect,
                                         const QMap<QString, QString> &renamedFields)
{
    LW_CHECK(aspect.check());
    return m_library.change(
        tr("Edit the aspect “%1”").arg(unicode::excerpt(aspect.name)),
        [&](Change &change) -> Result<ResourceId> {
            LW_TRY(const DirectiveElement stored, m_resources.get(row));
            LW_TRY(ResourceAspect old, m_resources.aspectOf(stored.uri));
            QStringList gone = old.childrenKeys;
            QStringList come = aspect.childrenKeys;
            gone.removeIf([&](const QString &key) { return aspect.childrenKeys.contains(key); });
            come.removeIf([&](const QString &key) { return old.childrenKeys.contains(key); });
            const bool renamesKey = gone.size() == 1 && come.size() == 1;

            Batch batch;
            if (renamesKey) {
                old.childrenKeys += come;
                batch.append(AspectOperation{Action::Change, old});
            }
            LW_TRY(const auto subtree, renamesKey || !renamedFields.isEmpty()
                                           ? m_resources.subtree(stored.uri)
                                           : QList<DirectiveElement>());
            for (const DirectiveElement &element : subtree.mid(1)) {
                if (renamesKey && element.childrenKey == gone.first())
                    batch.append(MoveOperation{element.uri, {element.uri.parent(), come.first()}});
                LW_TRY(const PropertyOperation renaming, renamingIn(element, renamedFields));
                if (!renaming.data.isEmpty())
                    batch.append(renaming);
            }
            batch << RenameOperation{stored.uri, aspect.name} << AspectOperation{Action::Change, aspect};
            LW_CHECK(change.publisher().renameFields(stored.uri, renamedFields));
            LW_TRY(const BibleOutcome outcome, change.apply(batch));
            if (!outcome.warnings.isEmpty())
                return failure(ErrorKind::Input, outcome.warnings.first());
            return row;
        });
}

Result<ResourceId> AspectEditing::ensure(Change &change, const QString &name) const
{
    const QList<ResourceAspect> starters = starterAspects();
    const auto starter = std::ranges::find(starters, name, &ResourceAspect::name);
    const ResourceAspect aspect = starter == starters.end() ? ResourceAspect{name} : *starter;
    LW_CHECK(aspect.check());
    LW_TRY(const bool exists, m_resources.contains(aspect.uri()));
    if (!exists)
        LW_CHECK(change.apply({AspectOperation{Action::Add, aspect}}));
    return m_resources.label(aspect.uri()).map(&ResourceLabel::row);
}

} // namespace lorewright
