#include "lore/Folders.h"

#include <algorithm>

namespace lorewright {

bool isWithin(const FolderPath &path, const FolderPath &folder)
{
    return path.size() >= folder.size() && std::equal(folder.begin(), folder.end(), path.begin());
}

FolderPath silencingFolder(const QList<Folder> &folders, const FolderPath &path)
{
    FolderPath found;
    for (const Folder &folder : folders) {
        if (!folder.enabled && isWithin(path, folder.path)
            && (found.isEmpty() || folder.path.size() < found.size()))
            found = folder.path;
    }
    return found;
}

QString folderLabel(const FolderPath &path)
{
    return path.join(u" › ");
}

} // namespace lorewright
