#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A spreadsheet with a row for each entry, saved with commas, semicolons or tabs.
class CsvFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CsvFile)

public:
    QString id() const override { return u"csv"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;

    /// The document that read() takes; null if the text has no header row.
    static Result<Json> parse(QByteArrayView utf8, Report &report);
};

} // namespace lorewright
