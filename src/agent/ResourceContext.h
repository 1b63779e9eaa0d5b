#pragma once

#include "agent/BibleView.h"

namespace lorewright {

/// What of the bible one request has in view: an ordered list of segments, rendered from live data.
class ResourceContext
{
public:
    struct Rendered {
        QString text;
        QStringList uris;
        bool fits = true; ///< Otherwise the last segments were left out.
    };

    ResourceContext(const Proposing &proposing, LibrarySearch &search, Progress progress)
        : m_proposing(proposing)
        , m_search(search)
        , m_progress(std::move(progress))
    {}

    /// Loads the five best.
    Result<> searchResources(const QString &query, const QString &aspect = {});
    /// False if there is no such thing, which missing() then has. It lifts an exclusion.
    bool queryResource(const QString &uri);
    void excludeResource(const QString &uri);
    void excludeProperty(const QString &uri, const QString &name);
    /// These come first, and the rest follow.
    void sortResources(const QStringList &uris);

    Result<Rendered> render(qint64 mostTokens) const;
    /// The last ten.
    QStringList searches() const { return m_searches.last(std::min<qsizetype>(m_searches.size(), 10)); }
    const QStringList &missing() const { return m_missing; }

private:
    const Proposing &m_proposing;
    LibrarySearch &m_search;
    Progress m_progress;
    QList<ResourceUri> m_segments = {ResourceUri()};
    bible_view::Exclusions m_hidden;
    QStringList m_searches;
    QStringList m_missing;
};

} // namespace lorewright
