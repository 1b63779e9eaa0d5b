#pragma once

#include "lore/Book.h"

namespace lorewright {

/// Equal for entries that say and do the same, whatever their uids and whichever format they came in.
QByteArray fingerprint(const Entry &entry);

/// The same for the entries of a book and its card. Empty if it has neither.
QByteArray fingerprint(const Book &book);

} // namespace lorewright
