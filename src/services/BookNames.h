#pragma once

#include "lore/Book.h"

namespace lorewright {

class Library;

/// As the list of books has it: an embedded book goes by its character's name. Gives `ifGone` for a book that
/// cannot be read.
QString shownNameOf(const Library &library, BookId book, const QString &ifGone = {});

} // namespace lorewright
