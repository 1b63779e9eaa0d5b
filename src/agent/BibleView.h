#pragma once

#include "bible/ResourceUri.h"
#include "core/JsonFwd.h"
#include "core/Progress.h"

namespace lorewright {
class LibrarySearch;
class Proposing;
class ResourceStore;
} // namespace lorewright

namespace lorewright::bible_view {

// The bible as a model may see it, which is without its secrets.

/// Adds a first slash, as models often leave it out.
Result<ResourceUri> uriFrom(const QString &text);

/// Also if it is only proposed.
bool exists(const Proposing &proposing, const ResourceUri &uri);

struct Exclusions {
    QSet<ResourceUri> resources;
    QMultiHash<ResourceUri, QString> properties;
};

/// {uri, included_data, child_ids, relations}. Each list of ids is cut to `mostIds`.
Result<Json> segmentOf(const ResourceStore &bible, const ResourceUri &uri, const Exclusions &hidden = {},
                       qsizetype mostIds = 500);
/// The best first, proposed ones included. Neither the hits nor their order depend on a secret.
Result<QList<ResourceUri>> search(const Proposing &proposing, LibrarySearch &search, const QString &query,
                                  const QString &aspect, qsizetype limit, const Progress &progress);
/// The query, and then each of its telling words, since a whole request seldom matches as it is.
QStringList queriesFor(const QString &query);

} // namespace lorewright::bible_view
