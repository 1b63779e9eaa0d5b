#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// The list of the notes that an export wrote into a folder, with a checksum of each. It stands at the end of
/// the note that has the book's own fields.
struct NoteIndex {
    static constexpr QLatin1StringView fileName{"_book.md"};

    QStringList paths;
    QHash<QString, QByteArray> checksums;

    /// Nothing unless the folder has one that an export wrote.
    static std::optional<NoteIndex> read(const QString &folder);
    static QByteArray write(const QList<ExportedBook::File> &notes);

    /// Whether the note has these bytes as it did when it was written, whatever git did to its line ends.
    bool isUnedited(const QString &path, const QByteArray &bytes) const;
};

} // namespace lorewright
