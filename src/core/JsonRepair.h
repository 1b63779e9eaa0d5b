#pragma once

#include <QByteArray>
#include <QList>

#include <optional>

namespace lorewright::json {

/// The lines on which slips were mended.
struct Repairs {
    std::optional<int> firstSyntaxLine; ///< A comment, trailing comma, Markdown fence or raw line break.
    QList<int> surrogateLines;          ///< Half of a surrogate pair, now U+FFFD.
};

struct RepairedText {
    QByteArray text;
    Repairs repairs;
    QList<qsizetype> insertions; ///< The offsets in `text` of bytes that the original lacks, ascending.

    qsizetype originalOffset(qsizetype offset) const;
};

/// Mends the slips whose meaning is certain. It never guesses a missing comma or a missing end.
RepairedText repair(const QByteArray &text);

} // namespace lorewright::json
