#pragma once

#include "storage/Database.h"

namespace lorewright {

/// The one column of a query with many rows. It comes as one text, since the driver takes longer over a row
/// than SQLite does.
Result<QList<qint64>> readIntegers(Database &database, const std::string &query, SqlValues values);

} // namespace lorewright
