#pragma once

#include "storage/ResourceStore.h"

namespace lorewright::resource_rows {

/// The form of a resource in its row and in the log.

inline constexpr const char *columns =
    R"(id, parent_id, children_key, place, resource_uri, properties, relations,
    state, created_at, last_modified, client_id, version)";

Result<StoredResource> read(SqlRow &row);
ResourceUri readUri(SqlRow &row);
/// From the columns id, resource_uri and name.
ResourceLabel readLabel(SqlRow &row);
Result<Relations> readRelations(const QByteArray &column);

/// Fails if a text is past the limit.
Result<QByteArray> propertiesColumn(const DirectiveElement &element);
QByteArray relationsColumn(const Relations &relations);
QByteArray foldedNamesColumn(const DirectiveElement &element);

Json values(const StoredResource &stored);
Result<StoredResource> withValues(StoredResource stored, const Json &values);

} // namespace lorewright::resource_rows
