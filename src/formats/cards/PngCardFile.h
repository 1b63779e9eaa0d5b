#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A character card in the text chunks of its picture.
class PngCardFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::PngCardFile)

public:
    QString id() const override { return u"png-card"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;

    static bool recognises(const QByteArray &bytes);
    /// Also finds a NovelAI lorebook in an image.
    static Result<Unpacked> unpack(const QByteArray &bytes);
    /// Whether it is whole, and has no chunk for a card or a lorebook.
    static bool isPlainImage(const QByteArray &bytes);
    /// The picture alone.
    static Result<QByteArray> withoutCard(const QByteArray &bytes);
    /// For an export in another format: reports what only this container holds, if the card came in one.
    static void reportLeftBehind(const CharacterCard &card, Report &report);
};

} // namespace lorewright
