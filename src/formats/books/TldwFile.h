#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A world book of tldw_chatbook: a `character_book` with fewer fields, and two more positions.
class TldwFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::TldwFile)

public:
    QString id() const override { return u"tldw"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
