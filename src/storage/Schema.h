#pragma once

#include "storage/Database.h"

#include <span>

namespace lorewright {

/// The statements that raise the schema by one version.
using Migration = std::vector<std::string>;

/// All migrations; the first makes version 1 of an empty file. A released one is never changed.
std::span<const Migration> libraryMigrations();

/// The format of a library; 0 for an empty file. Refuses one that is newer or is no library.
Result<qint64> schemaVersion(Database &database, const QString &path);

/// Brings a file up to date in one transaction. Refuses, untouched, one that is newer or is no library.
Result<> migrate(Database &database, const QString &path, std::span<const Migration> migrations);

} // namespace lorewright
