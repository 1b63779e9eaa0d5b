#include "analysis/FolderTree.h"

#include "core/Unicode.h"

#include <QHash>

namespace lorewright {

QList<FolderNode> folderTree(const QList<Folder> &folders, const QList<EntrySummary> &entries)
{
    QHash<FolderPath, int> direct;
    for (const Folder &folder : folders)
        direct.insert(folder.path, 0);
    for (const EntrySummary &entry : entries) {
        if (!entry.folder.isEmpty())
            ++direct[entry.folder];
    }
    QHash<FolderPath, FolderNode> nodes;
    for (const auto &[path, count] : std::as_const(direct).asKeyValueRange()) {
        for (qsizetype depth = 1; depth <= path.size(); ++depth) {
            FolderNode &node = nodes[path.first(depth)];
            node.path = path.first(depth);
            node.entries += count;
            node.hasChildren |= depth < path.size();
            node.silenced = !silencingFolder(folders, node.path).isEmpty();
        }
    }
    for (const Folder &folder : folders)
        nodes[folder.path].enabled = folder.enabled;

    QList<FolderNode> tree = nodes.values();
    const QCollator collator = unicode::naturalCollator();
    const auto precedes = [&](const QString &a, const QString &b) {
        const int order = collator.compare(a, b);
        return order != 0 ? order < 0 : a < b;
    };
    std::sort(tree.begin(), tree.end(), [&](const FolderNode &a, const FolderNode &b) {
        return std::ranges::lexicographical_compare(a.path, b.path, precedes);
    });
    return tree;
}

} // namespace lorewright
