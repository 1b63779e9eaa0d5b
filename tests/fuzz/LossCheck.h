#pragma once

#include "formats/BookFormat.h"

namespace lorewright::test {

/// Compares a book with what reading its export gave, and describes each difference that the report lacks.
QStringList unreportedLosses(const Book &book, const Book &readBack, const QString &format,
                             const Report &report);

} // namespace lorewright::test
