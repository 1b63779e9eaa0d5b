#include "agent/ResourceContext.h"

#include "core/Json.h"
#include "lore/tokens/TokenCounter.h"
#include "services/review/Proposing.h"
#include "storage/ResourceStore.h"

namespace lorewright {

Result<> ResourceContext::searchResources(const QString &query, const QString &aspect)
{
    m_searches.removeAll(query);
    m_searches.append(query);
    LW_TRY(const QList<ResourceUri> hits,
           bible_view::search(m_proposing, m_search, query, aspect, 5, m_progress));
    for (const ResourceUri &uri : hits) {
        if (!m_segments.contains(uri) && !m_hidden.resources.contains(uri))
            m_segments.append(uri);
    }
    return {};
}

bool ResourceContext::queryResource(const QString &uri)
{
    const Result<ResourceUri> parsed = bible_view::uriFrom(uri);
    m_missing.removeAll(uri);
    if (!parsed || !bible_view::exists(m_proposing, *parsed)) {
        m_missing.append(uri);
        return false;
    }
    m_hidden.resources.remove(*parsed);
    m_hidden.properties.remove(*parsed);
    if (!m_segments.contains(*parsed))
        m_segments.append(*parsed);
    return true;
}

void ResourceContext::excludeResource(const QString &uri)
{
    if (const auto parsed = bible_view::uriFrom(uri); parsed && !parsed->isRoot()) {
        m_segments.removeAll(*parsed);
        m_hidden.resources.insert(*parsed);
    }
}

void ResourceContext::excludeProperty(const QString &uri, const QString &name)
{
    if (const auto parsed = bible_view::uriFrom(uri))
        m_hidden.properties.insert(*parsed, name);
}

void ResourceContext::sortResources(const QStringList &uris)
{
    qsizetype next = 0;
    for (const QString &uri : uris) {
        const auto parsed = bible_view::uriFrom(uri);
        if (const qsizetype at = parsed ? m_segments.indexOf(*parsed) : -1; at >= next)
            m_segments.move(at, next++);
    }
}

Result<ResourceContext::Rendered> ResourceContext::render(qint64 mostTokens) const
{
    constexpr qsizetype mostIds = 30;
    Rendered rendered;
    LW_CHECK(m_proposing.readBible([&](const ResourceStore &bible) {
        for (const ResourceUri &uri : m_segments) {
            const Result<Json> segment = bible_view::segmentOf(bible, uri, m_hidden, mostIds);
            if (!segment)
                continue;
            const QString line = QString::fromUtf8(json::compact(*segment)) + u'\n';
            rendered.fits = (mostTokens -= TokenCounter().count(line)) >= 0;
            if (!rendered.fits)
                break;
            rendered.text += line;
            rendered.uris.append(uri.text());
        }
        return Result<>();
    }));
    rendered.text.chop(1);
    return rendered;
}

} // namespace lorewright
