#pragma once

#include "core/JsonFwd.h"
#include "core/Progress.h"
#include "formats/Report.h"
#include "lore/Book.h"

namespace lorewright {

struct ImportedBook {
    Book book;      ///< Its name is empty if the data gives none.
    QString format; ///< The id of the format that it was in.
    Report report;
};

struct ExportedBook {
    QByteArray bytes;
    Report report;
};

/// One foreign file format. To add one, implement this and list it in BookFiles.cpp.
class BookFormat
{
public:
    BookFormat() = default;
    virtual ~BookFormat() = default;
    Q_DISABLE_COPY_MOVE(BookFormat)

    /// Its name on the command line, which recognise() also returns.
    virtual QString id() const = 0;
    virtual Result<ImportedBook> read(const Json &document, const Progress &progress) const = 0;
    virtual ExportedBook write(const Book &book) const = 0;
};

} // namespace lorewright
