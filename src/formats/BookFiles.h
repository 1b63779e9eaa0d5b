#pragma once

#include "formats/BookFormat.h"

#include <span>

namespace lorewright {

/// All that can be written, in the order in which they are offered. Markdown is there twice.
std::span<const BookFormat *const> bookFormats();
/// The format of that id, or an error that lists the ids.
Result<const BookFormat *> findBookFormat(const QString &id);
const BookFormat &defaultBookFormat();
/// The format of that id, or without one, the format that the path's suffix suggests. Markdown is a folder
/// unless the path ends like a Markdown file.
Result<const BookFormat *> formatForPath(const QString &path, const QString &id = {});

struct ReadOptions {
    bool stripHtml = false;
    bool acceptCardWithoutBook = false; ///< It then gives an empty book, and a line in the report.
};

/// Recognises the data by its content and reads it. The error gives only the cause.
Result<ImportedBook> readBook(const QByteArray &bytes, const Progress &progress = {});

/// The same for a file, or a folder of Markdown notes. The book always has a name, and the error names the
/// file.
Result<ImportedBook> readBookFile(const QString &path, const Progress &progress = {});
Result<ImportedBook> readBookFile(const QString &path, const Progress &progress, const ReadOptions &options);

/// What writing the book would report.
Result<Report> lossesOf(const Book &book, const BookFormat &format);

/// Fails if the file is a library, which a slip of the hand must not replace.
Result<> checkReplaceable(const QString &path);

/// Replaces the file atomically, unless it is a library.
Result<Report> writeBookFile(const Book &book, const QString &path, const BookFormat &format);

/// How many of the book's entries an export with this report has.
qsizetype entriesWritten(const Book &book, const Report &report);

} // namespace lorewright
