#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A `character_book` of Character Card V2 or V3 by itself: bare, or in a `lorebook_v3` file.
class CharacterBookFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CharacterBookFile)

public:
    QString id() const override { return u"character-book"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;

    /// The book as a card has it.
    static Json writeForCard(const Book &book, Report &report);
};

} // namespace lorewright
