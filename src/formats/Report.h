#pragma once

#include "core/Literals.h"
#include "lore/Entry.h"

#include <optional>

namespace lorewright {

/// Something that reading a file repaired, or that a written one loses or makes another tool treat
/// differently.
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
        NotCarried,
        Lost,
        NoEffect,
        EntryLeftOut,
        HtmlStripped,
        Guessed,
        AlreadyThere,
    };

    Code code = Code::TypeRepaired;
    QString message; ///< Names the entry, if it is about one.
    std::optional<qint64> uid = std::nullopt;
    QStringList fields; ///< In an export: those that will not come back as they are, by their names in files.

    static ReportItem about(const Entry &entry, Code code, const QString &what);
    /// The code's name for scripts, such as "type-repaired".
    QString codeId() const;
};

using Report = QList<ReportItem>;

} // namespace lorewright
