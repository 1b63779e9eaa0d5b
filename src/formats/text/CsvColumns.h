#pragma once

#include "core/JsonFwd.h"
#include "lore/EntryFields.h"

#include <QSet>

#include <optional>

namespace lorewright {

/// What a spreadsheet's header row says about its columns.
class CsvColumns
{
public:
    /// Nothing unless the row has a column for the content, and one for the keys or the title.
    static std::optional<CsvColumns> fromHeader(const QStringList &row);

    /// The columns that every export has. A header's other spellings are read under these names.
    static const QStringList &standardNames();
    /// The field that a column of this name holds besides those, or null.
    static const EntryField *extraField(const QString &name);
    /// Whether a column of this name means nothing to Lorewright.
    static bool isUnknown(const QString &name);

    /// A name of its own for each column, also for one past the header's end.
    const QString &nameOf(qsizetype column);
    qsizetype count() const { return m_names.size(); }
    /// The cell as the type that its column holds, or else as text.
    Json valueOf(qsizetype column, const QString &cell);

private:
    void add(const QString &wanted);

    QStringList m_names;
    QSet<QString> m_taken;
};

} // namespace lorewright
