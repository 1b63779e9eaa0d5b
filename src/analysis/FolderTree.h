#pragma once

#include "lore/EntrySummary.h"

namespace lorewright {

struct FolderNode {
    FolderPath path;
    bool enabled = true;   ///< Its own switch.
    bool silenced = false; ///< By that, or by a folder around it.
    int entries = 0;       ///< With those of the folders inside it.
    bool hasChildren = false;

    bool operator==(const FolderNode &) const = default;
};

/// All folders of a book, each before those inside it, and otherwise by name.
QList<FolderNode> folderTree(const QList<Folder> &folders, const QList<EntrySummary> &entries);

} // namespace lorewright
