#include "storage/ResourceWriter.h"

namespace lorewright {

Result<StoredResource> ResourceWriter::touch(ResourceId row)
{
    LW_TRY(auto stored, m_store.row(row.value()));
    if (!stored)
        return failure(ErrorKind::NotFound, ResourceStore::tr("The resource is no longer in the bible."));
    m_touched.rows.append(row);
    return std::move(*stored);
}

Result<ResourceId> ResourceWriter::insert(const DirectiveElement &element)
{
    if (element.row.isValid())
        return update(element).map([&] { return element.row; });
    LW_TRY(const ResourceId row, m_store.insert({element, RowState::Live, Stamp::first(m_writer.author())}));
    LW_CHECK(m_writer.logCreation(ResourceStore::entity, row.value(), {}));
    m_touched.rows.append(row);
    m_touched.renamed.append(row); // A relation may have been waiting for it.
    return row;
}

Result<> ResourceWriter::update(const DirectiveElement &element)
{
    LW_TRY(const StoredResource before, touch(element.row));
    const auto differs = [&](const QString &name) {
        return before.element.properties.value(name) != element.properties.value(name);
    };
    if (element.uri.isAspect() && before.element.properties != element.properties)
        m_touched.changedThroughout.append(element.row);
    else if (differs(property::name) || differs(property::title) || differs(property::secrets)
             || before.element.uri.id() != element.uri.id())
        m_touched.renamed.append(element.row);
    if (element.uri.isAspect() && element.uri != before.element.uri)
        m_touched.renamedAspects.append({before.element.uri.id(), element.uri.id()});
    return m_writer.save(before, {element});
}

Result<> ResourceWriter::remove(ResourceId row)
{
    LW_TRY(const StoredResource before, touch(row));
    return m_writer.save(before, {before.element, RowState::Absent});
}

} // namespace lorewright
