#pragma once

#include <QList>
#include <QString>

namespace lorewright {

struct TextRun {
    enum class Kind { Same, Removed, Added };

    Kind kind = Kind::Same;
    QString text;

    bool operator==(const TextRun &) const = default;
};

/// Turns one text into another, a whole word at a time. The runs that are not added spell `before`, and those
/// that are not removed spell `after`. In scripts without spaces each character is a word.
QList<TextRun> wordDifferences(const QString &before, const QString &after);

} // namespace lorewright
