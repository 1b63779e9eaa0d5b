#pragma once

#include "storage/RowWriter.h"

namespace lorewright {

/// The resources that a batch wrote.
struct TouchedResources {
    QList<ResourceId> rows;    ///< A row may be there more than once.
    QList<ResourceId> renamed; ///< Others' entries may have their names.
    QList<ResourceId>
        changedThroughout; ///< All inside them may read differently, as when an aspect has a new secret.
    QList<std::pair<QString, QString>> renamedAspects; ///< From and to.
};

/// Writes what ResourceRepository decides, through the log.
class ResourceWriter final : public ElementWriter
{
public:
    explicit ResourceWriter(RowWriter &writer)
        : m_writer(writer)
        , m_store(writer.tables().resources)
    {}

    Result<ResourceId> insert(const DirectiveElement &element) override;
    Result<> update(const DirectiveElement &element) override;
    Result<> remove(ResourceId row) override;

    const TouchedResources &touched() const { return m_touched; }

private:
    Result<StoredResource> touch(ResourceId row);

    RowWriter &m_writer;
    ResourceStore &m_store;
    TouchedResources m_touched;
};

} // namespace lorewright
