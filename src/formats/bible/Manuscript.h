#pragma once

#include "core/Result.h"

#include <QList>

namespace lorewright {

struct Chapter {
    QString title;
    QString text;
    QString part = {}; ///< The heading above the chapters that it comes under.

    bool operator==(const Chapter &) const = default;
};

/// Splits Markdown at its chapters' headings, and plain text at lines such as "Chapter 3" or "Prologue". Text
/// before the first, or without any, is a chapter too, named after the work or else `name`.
QList<Chapter> splitManuscript(const QByteArray &utf8, const QString &name);

/// Reads one from a text file.
Result<QList<Chapter>> readManuscript(const QString &path);

} // namespace lorewright
