#include "storage/IntegerColumn.h"

#include <charconv>

namespace lorewright {

Result<QList<qint64>> readIntegers(Database &database, const std::string &query, SqlValues values)
{
    LW_TRY(const auto joined,
           database.row("WITH found (number) AS (" + query
                            + ") SELECT CAST(group_concat(number) || ',' AS BLOB) FROM found",
                        values, [](SqlRow &row) { return row.bytes(); }));
    const QByteArray text = joined.value_or(QByteArray());
    QList<qint64> numbers;
    for (const char *at = text.cbegin(); at != text.cend(); ++at)
        at = std::from_chars(at, text.cend(), numbers.emplace_back()).ptr;
    return numbers;
}

} // namespace lorewright
