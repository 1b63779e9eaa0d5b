#include "services/ResourceDraft.h"

#include "core/Unicode.h"

namespace lorewright {

struct ResourceDraft::PropertyEdit final : Edit {
    Result<> apply(Library &library) const override
    {
        const QString name = unicode::excerpt(before.displayName());
        return library.change(
            {ResourceDraft::tr("Edit “%1”").arg(name), mergeKey}, [&](Change &change) -> Result<> {
                LW_TRY(const DirectiveElement stored, library.resources().get(before.row));
                const auto hasChanged = [&](const QString &key) {
                    return stored.properties.value(key) != before.properties.value(key);
                };
                if (!overwrite && std::any_of(operation.data.keyBegin(), operation.data.keyEnd(), hasChanged))
                    return failure(
                        ErrorKind::Conflict,
                        ResourceDraft::tr("The same property of “%1” was changed elsewhere in the meantime.")
                            .arg(name));
                LW_TRY(const BibleOutcome outcome,
                       change.apply({PropertyOperation{stored.uri, operation.data}}));
                return outcome.warnings.isEmpty() ? Result<>()
                                                  : failure(ErrorKind::Input, outcome.warnings.first());
            });
    }

    DirectiveElement before;
    PropertyOperation operation;
};

ResourceDraft::ResourceDraft(LibrarySession &session, QObject *parent)
    : Draft(session, parent)
{
    connect(&session, &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (changes.touchesBible())
            reload();
    });
}

void ResourceDraft::open(ResourceId row)
{
    if (row == m_row)
        return;
    commit();
    m_row = row;
    reload();
}

void ResourceDraft::reload()
{
    m_element = library().resources().find(m_row).value_or(std::nullopt);
    m_aspect =
        library().resources().aspectOf(m_element ? m_element->uri : ResourceUri()).value_or(ResourceAspect());
    for (const auto &edit : edits<PropertyEdit>()) {
        if (m_element && edit->before.row == m_row)
            edit->operation.applyTo(m_element->properties);
    }
    emit changed();
}

void ResourceDraft::edit(const Properties &properties, Pace pace)
{
    if (!m_element)
        return;
    const PropertyOperation operation = PropertyOperation::between(*m_element, properties);
    const QStringList names = operation.data.keys();
    if (pace == Pace::Single || names != m_typedNames)
        commit();
    if (!m_element || names.isEmpty())
        return;
    m_typedNames = names;

    // See EntryDraft::edit().
    std::shared_ptr<PropertyEdit> edit;
    for (const auto &earlier : edits<PropertyEdit>()) {
        if (earlier->before.row == m_row && std::ranges::any_of(names, [&](const QString &name) {
                return earlier->operation.data.contains(name);
            }))
            edit = earlier;
    }
    if (!edit || edit->state == Edit::State::Submitted || edit->operation.data.keys() != names) {
        edit = std::make_shared<PropertyEdit>();
        edit->before = *m_element;
    }
    edit->operation = operation;
    operation.applyTo(m_element->properties);
    submit(edit, pace);
}

QList<PropertyOperation> ResourceDraft::unsaved() const
{
    QList<PropertyOperation> all;
    for (const auto &edit : edits<PropertyEdit>())
        all.append(edit->operation);
    return all;
}

} // namespace lorewright
