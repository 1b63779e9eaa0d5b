#pragma once

#include "core/Json.h"
#include "core/Result.h"
#include "formats/Report.h"

/// One Markdown file as a book with a heading for each entry. Its lines end in "\n" alone.

namespace lorewright::markdown {

/// How many headings have keys under them.
qsizetype countKeyedSections(QByteArrayView text);

/// Adds "entries" to the book's front matter, and the name and description that the text gives.
/// `body` is the part of `file` after that front matter.
Result<> readSections(QByteArrayView file, QByteArrayView body, Json &book, Report &report);

/// Gives an entry's settings its title and its content. The settings' own content counts only without a body.
Result<Json> asItem(Json settings, const QString &title, QByteArrayView body);

} // namespace lorewright::markdown
