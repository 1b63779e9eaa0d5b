#pragma once

#include "lore/Entry.h"

#include <optional>

namespace lorewright {

/// Something that reading a file repaired, or that another tool will treat differently in a written one.
struct ReportItem {
    enum class Code {
        EncodingGuessed,
        JsonRepaired,
        TextReplaced,
        EntrySkipped,
        UidChanged,
        TypeRepaired,
        PositionChanged,
        ToolSpecific,
    };

    Code code = Code::TypeRepaired;
    QString message; ///< Names the entry, if it is about one.
    std::optional<qint64> uid = std::nullopt;

    static ReportItem about(const Entry &entry, Code code, const QString &what);
    /// The code's name for scripts, such as "type-repaired".
    QString codeId() const;
};

using Report = QList<ReportItem>;

} // namespace lorewright
