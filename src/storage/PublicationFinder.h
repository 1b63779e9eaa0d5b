#pragma once

#include "storage/PublishingStore.h"
#include "storage/ResourceStore.h"

namespace lorewright {

/// Says which publications hold for a resource. It remembers what it reads, so it must not outlive a change
/// to them.
class PublicationFinder
{
public:
    PublicationFinder(const ResourceStore &resources, const PublishingStore<Publication> &publications)
        : m_resources(resources)
        , m_publications(publications)
    {}

    /// Takes this one for published, in place of what its resource has in its book.
    Result<> assume(const ResourceUri &scope, const Publication &publication);
    /// For each book the nearest that covers it.
    Result<QMap<BookId, Publication>> publicationsOf(const ResourceUri &uri);

private:
    Result<QList<Publication> *> at(const ResourceUri &scope);

    const ResourceStore &m_resources;
    const PublishingStore<Publication> &m_publications;
    QHash<ResourceUri, QList<Publication>> m_byScope;
};

} // namespace lorewright
