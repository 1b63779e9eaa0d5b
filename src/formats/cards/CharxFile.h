#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A ZIP archive with a card and its assets, which Risu can also append to a JPEG.
class CharxFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CharxFile)

public:
    QString id() const override { return u"charx"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;

    static bool recognises(const QByteArray &bytes);
    /// Also unpacks an archive of Backyard AI, as the card that it amounts to.
    static Result<Unpacked> unpack(const QByteArray &bytes);
    /// For an export in another format: reports what only this container holds, if the card came in one.
    static void reportLeftBehind(const CharacterCard &card, Report &report);

    /// Whether the card came with the member in which Risu has its scripts and its own copy of the book.
    static bool hasRisuModule(const CharacterCard &card);
    static Result<> removeRisuModule(CharacterCard &card);
};

} // namespace lorewright
