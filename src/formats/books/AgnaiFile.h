#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// An Agnai memory book, by itself or in a character.
class AgnaiFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::AgnaiFile)

public:
    QString id() const override { return u"agnai"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
