#pragma once

#include "lore/Book.h"

#include <QSet>

namespace lorewright {

/// The entries whose title, keys or content hold every word of `filter`, in any case.
QSet<EntryId> entriesMatching(const Book &book, const QString &filter);

} // namespace lorewright
