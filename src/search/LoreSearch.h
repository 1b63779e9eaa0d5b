#pragma once

#include "core/Result.h"
#include "search/FoundBy.h"
#include "storage/Item.h"

namespace lorewright {

class Library;

struct SearchHit {
    Item item;
    FoundBy foundBy;
};

/// Finds books, entries and resources by their words: up to `limit` of each kind, each kind's best first.
///
/// A hit has every word, in the singular or the plural, or a word that starts so. If nothing has, unknown
/// words are taken for slips, and then half of the words are enough.
Result<QList<SearchHit>> searchLore(const Library &library, const QString &text, const ItemFilter &filter,
                                    qsizetype limit);

} // namespace lorewright
