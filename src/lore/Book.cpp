#include "lore/Book.h"

#include "core/Limits.h"

namespace lorewright {

BookSettings BookSettings::withDefaults() const
{
    return {scanDepth.value_or(defaultScanDepth), tokenBudget.value_or(defaultTokenBudget),
            recursive.value_or(false)};
}

void BookSettings::widen(const BookSettings &other)
{
    // An empty optional is less than any value.
    scanDepth = std::max(scanDepth, other.scanDepth);
    recursive = std::max(recursive, other.recursive);
    const bool unlimited = tokenBudget.value_or(1) <= 0 || other.tokenBudget.value_or(1) <= 0;
    tokenBudget = unlimited ? 0 : std::max(tokenBudget, other.tokenBudget);
}

void Book::assignTemporaryIds(int number)
{
    info.id = BookId(-number);
    qint64 next = -qint64(number) * limits::entriesPerBook;
    for (Entry &entry : entries)
        entry.id = EntryId(--next);
}

} // namespace lorewright
