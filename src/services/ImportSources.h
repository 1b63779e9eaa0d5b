#pragma once

#include <QStringList>

namespace lorewright {

/// A file, or a folder of Markdown notes, that an import tries as one book.
struct ImportSource {
    QString path;
    /// It is in a folder, and of a kind that need not be a book, such as an image. If it is none, that is no
    /// error.
    bool incidental = false;
};

/// The files directly in a folder that can be books, in the order of their names. Empty for an Obsidian vault
/// or an exported folder of notes, which is one book as a whole.
QList<ImportSource> bookFilesIn(const QString &folder);

} // namespace lorewright
