#pragma once

#include "formats/Report.h"
#include "lore/Book.h"

namespace lorewright {

/// The text without HTML's tags and comments, and without scripts and styles and what is in them. Tags that
/// HTML does not have, such as <START> or <lore>, are the author's own and stay.
QString withoutHtml(QString text);

/// Does that to the titles, contents and description of a book, and to the texts of its card.
void stripHtml(Book &book, Report &report);

} // namespace lorewright
