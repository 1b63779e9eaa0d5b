#include "formats/cards/CardFile.h"

#include "formats/cards/CardJson.h"
#include "formats/cards/CharxFile.h"
#include "formats/cards/PngCardFile.h"

namespace lorewright {

FormatInfo CardFile::info() const
{
    return {tr("Character card (JSON)"),
            {u"json"_s},
            tr("The character with the book inside, without a picture."),
            true};
}

Result<ImportedBook> CardFile::read(const Json &document, const Progress &progress) const
{
    LW_TRY(ImportedBook imported, card_json::read(document, progress));
    imported.format = id();
    return imported;
}

ExportedBook CardFile::write(const Book &book) const
{
    ExportedBook exported;
    if (book.card && !book.card->picture.isEmpty())
        exported.report.append(
            {ReportItem::Code::Lost, tr("The picture is left out."), std::nullopt, {u"picture"_s}});
    if (book.card) {
        PngCardFile::reportLeftBehind(*book.card, exported.report);
        CharxFile::reportLeftBehind(*book.card, exported.report);
    }
    exported.bytes = json::indented(card_json::write(book, exported.report));
    return exported;
}

} // namespace lorewright
