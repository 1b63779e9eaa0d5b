#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A Risu lorebook, by itself or in a module.
class RisuFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RisuFile)

public:
    QString id() const override { return u"risu"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
