#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// The format of that id, or an error that lists the ids.
Result<const BookFormat *> findBookFormat(const QString &id);
const BookFormat &defaultBookFormat();

/// Recognises the data by its content and reads it. The error gives only the cause.
Result<ImportedBook> readBook(const QByteArray &bytes, const Progress &progress = {});

/// The same for a file. The book always has a name, and the error names the file.
Result<ImportedBook> readBookFile(const QString &path, const Progress &progress = {});

/// Replaces the file atomically, unless it is a library.
Result<Report> writeBookFile(const Book &book, const QString &path, const BookFormat &format);

} // namespace lorewright
