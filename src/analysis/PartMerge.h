#pragma once

#include "lore/BookExtras.h"

#include <algorithm>

namespace lorewright {

// What a three-way merge knows of a book's parts beyond "the same or not"; see forEachBookPart().

inline const QString &identityOf(const QString &check)
{
    return check;
}

inline const QString &identityOf(const LoreTest &test)
{
    return test.name;
}

inline const FolderPath &identityOf(const Folder &folder)
{
    return folder.path;
}

template<class Item>
std::optional<Item> counterpartIn(const QList<Item> &list, const Item &item)
{
    const auto found =
        std::ranges::find_if(list, [&](const Item &each) { return identityOf(each) == identityOf(item); });
    return found == list.end() ? std::nullopt : std::optional(*found);
}

/// Nullopt for a part that is no list, or if both sides changed one item.
template<class Part>
std::optional<Part> mergeItems(const Part &, const Part &, const Part &)
{
    return std::nullopt;
}

template<class Item>
std::optional<QList<Item>> mergeItems(const QList<Item> &common, const QList<Item> &mine,
                                      const QList<Item> &theirs)
{
    QList<Item> merged;
    for (const Item &item : theirs + mine) {
        const std::optional<Item> before = counterpartIn(common, item);
        const std::optional<Item> ours = counterpartIn(mine, item);
        const std::optional<Item> others = counterpartIn(theirs, item);
        if (ours != before && others != before && ours != others)
            return std::nullopt;
        if (const std::optional<Item> &winner = ours == before ? others : ours;
            winner && !counterpartIn(merged, item))
            merged.append(*winner);
    }
    return merged;
}

/// Whether the file's change is what saving an old copy over it would do, and costly to take unasked.
template<class Part>
bool losesWork(const Part &, const Part &)
{
    return false;
}

inline bool losesWork(const QList<LoreTest> &common, const QList<LoreTest> &theirs)
{
    return theirs.size() < common.size();
}

inline bool losesWork(const QList<Folder> &common, const QList<Folder> &theirs)
{
    return theirs.isEmpty() && !common.isEmpty();
}

} // namespace lorewright
