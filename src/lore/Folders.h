#pragma once

#include <QStringList>

namespace lorewright {

/// The names of the folders that lead to one, the outermost first. Empty for the top of a book.
using FolderPath = QStringList;

struct Folder {
    FolderPath path;
    bool enabled = true; ///< Off, it silences the entries within it, and they keep their own switches.

    bool operator==(const Folder &) const = default;
};

/// Whether `path` is `folder` or lies inside it.
bool isWithin(const FolderPath &path, const FolderPath &folder);
/// The outermost folder that is off and holds `path`; empty if there is none.
FolderPath silencingFolder(const QList<Folder> &folders, const FolderPath &path);
/// Such as "People › Guild".
QString folderLabel(const FolderPath &path);

} // namespace lorewright
