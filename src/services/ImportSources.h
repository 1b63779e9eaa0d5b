#pragma once

#include <QStringList>

#include <algorithm>

namespace lorewright {

/// What an import finds in a folder.
struct FolderContents {
    struct File {
        QString path;
        /// It is of a kind that need not be a book, such as an image. If it holds none, that is no error.
        bool incidental = false;
    };

    QList<File> files;   ///< Those directly in it that can be books, in the order of their names.
    qsizetype notes = 0; ///< Its other Markdown files, at any depth. A README does not count.
    qsizetype subfolders = 0;
    bool isVault = false; ///< Obsidian, or an export of notes, has left its mark.

    static FolderContents of(const QString &folder);
    bool holdsBookFiles() const
    {
        return std::ranges::count(files, false, &File::incidental) > 0 || notes == 0;
    }
};

} // namespace lorewright
