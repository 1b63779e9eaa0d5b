#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// The world info of KoboldAI Lite or United, by itself or in a saved story.
class KoboldFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::KoboldFile)

public:
    QString id() const override { return u"kobold"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
