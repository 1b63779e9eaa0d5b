#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// Writes the notes of an export into a folder, each atomically. It replaces and removes only notes that an
/// earlier export wrote and nobody has edited, and refuses before it starts if another file is in the way.
Result<> writeNotes(const QString &folder, const QList<ExportedBook::File> &files);

/// Where to put the notes of a book when the author has picked `folder`: there if it is empty or is the one
/// that an earlier export made, and else in a folder `name` inside it.
QString folderForNotes(const QString &folder, const QString &name);

} // namespace lorewright
