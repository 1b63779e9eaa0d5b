#include "storage/PublicationFinder.h"

namespace lorewright {

Result<QList<Publication> *> PublicationFinder::at(const ResourceUri &scope)
{
    if (!m_byScope.contains(scope)) {
        LW_TRY(const ResourceLabel label, m_resources.label(scope));
        LW_TRY(m_byScope[scope], m_publications.of(label.row));
    }
    return &m_byScope[scope];
}

Result<> PublicationFinder::assume(const ResourceUri &scope, const Publication &publication)
{
    LW_TRY(QList<Publication> * known, at(scope));
    known->removeIf([&](const Publication &each) { return each.book == publication.book; });
    known->append(publication);
    return {};
}

Result<QMap<BookId, Publication>> PublicationFinder::publicationsOf(const ResourceUri &uri)
{
    QMap<BookId, Publication> nearest;
    for (ResourceUri scope = uri; !scope.isRoot(); scope = scope.parent()) {
        LW_TRY(const QList<Publication> *here, at(scope));
        for (const Publication &publication : *here) {
            if (!nearest.contains(publication.book) && publication.covers(scope, uri))
                nearest.insert(publication.book, publication);
        }
    }
    return nearest;
}

} // namespace lorewright
