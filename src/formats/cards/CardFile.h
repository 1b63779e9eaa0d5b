#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A character card as JSON, in any version.
class CardFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CardFile)

public:
    QString id() const override { return u"card-json"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
