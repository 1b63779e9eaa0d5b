#pragma once

#include "lore/Book.h"

#include <span>

namespace lorewright {

/// Equal for entries that say and do the same, whatever their uids and whichever format they came in.
QByteArray fingerprint(const Entry &entry);

/// The same for the entries of a book and its card. Empty if it has neither.
QByteArray fingerprint(const Book &book);
/// The same in parts, which threads can share out: those of all entries, in order, give that of the book.
QByteArray fingerprintsOf(std::span<const Entry> entries);
QByteArray fingerprint(const Book &book, const QByteArray &ofEntries);

} // namespace lorewright
