#include "formats/cards/PngCardFile.h"

#include "formats/SourceDocument.h"
#include "formats/cards/CardFile.h"
#include "formats/cards/CardJson.h"
#include "formats/cards/CharxFile.h"
#include "formats/cards/PngChunks.h"

#include <QMap>

namespace lorewright {

namespace {

bool holdsCard(const png::Chunk &chunk)
{
    const QByteArray keyword = chunk.keyword();
    return keyword == "chara" || keyword == "ccv3";
}

/// Risu has a card's further images in chunks of their own.
QList<png::Chunk> assetChunks(const QByteArray &file)
{
    QList<png::Chunk> chunks;
    if (PngCardFile::recognises(file)) {
        std::ignore = png::forEachChunk(file, [&](const png::Chunk &chunk) {
            if (chunk.keyword().startsWith("chara-ext-asset"))
                chunks.append(chunk);
        });
    }
    return chunks;
}

/// The image without its card chunks, and with `added` before its end.
Result<QByteArray> withCardChunks(const QByteArray &image, const QByteArray &added)
{
    QByteArray bytes = png::signature.toByteArray();
    LW_TRY(const QByteArrayView end, png::forEachChunk(image, [&](const png::Chunk &chunk) {
               if (!holdsCard(chunk))
                   bytes.append(chunk.whole);
           }));
    return bytes.append(added).append(end);
}

/// The first chunk of each keyword that can hold a card or a lorebook, the one to prefer first.
Result<QList<png::Chunk>> dataChunks(const QByteArray &file)
{
    static const QByteArrayList keywords = {"ccv3", "chara", "naidata"};
    QMap<qsizetype, png::Chunk> found;
    LW_CHECK(png::forEachChunk(file, [&](const png::Chunk &chunk) {
        if (const qsizetype rank = keywords.indexOf(chunk.keyword()); rank >= 0 && !found.contains(rank))
            found.insert(rank, chunk);
    }));
    return found.values();
}

Result<QByteArray> jsonIn(const png::Chunk &chunk)
{
    LW_TRY(const QByteArray text, chunk.text());
    if (text.startsWith("rcc||"))
        return failure(
            ErrorKind::Input,
            PngCardFile::tr("This is an encoded Risu card. Export it from Risu as a V2 or V3 card."));
    return text.startsWith('{') ? text : QByteArray::fromBase64(text);
}

QByteArray cardChunk(const char *keyword, const Json &card, card_json::Version version)
{
    return png::textChunk(keyword, json::compact(card_json::asVersion(card, version)).toBase64());
}

} // namespace

FormatInfo PngCardFile::info() const
{
    return {tr("Character card (PNG)"),
            {u"png"_s},
            tr("The picture, with the character and the book inside. Image editors and chat services often "
               "strip that data."),
            true};
}

bool PngCardFile::recognises(const QByteArray &bytes)
{
    return bytes.startsWith(png::signature);
}

bool PngCardFile::isPlainImage(const QByteArray &bytes)
{
    const auto found = dataChunks(bytes);
    return found && found->isEmpty();
}

Result<QByteArray> PngCardFile::withoutCard(const QByteArray &bytes)
{
    return withCardChunks(bytes, {});
}

Result<Unpacked> PngCardFile::unpack(const QByteArray &bytes)
{
    LW_TRY(const QList<png::Chunk> found, dataChunks(bytes));
    if (found.isEmpty()) {
        return failure(ErrorKind::Input,
                       tr("The image holds no card or lorebook. Image editors and chat services strip that "
                          "data, so get the original file."));
    }

    Unpacked unpacked;
    const auto isReadable = [](const png::Chunk &chunk) {
        return jsonIn(chunk)
            .and_then([](const QByteArray &text) { return SourceDocument::parse(text); })
            .has_value();
    };
    const bool fallsBack = found.size() > 1 && !isReadable(found[0]) && isReadable(found[1]);
    if (fallsBack)
        unpacked.report.append(
            {ReportItem::Code::NotCarried,
             tr("The image’s newer copy of the card is damaged, so its older one was read.")});
    const png::Chunk &best = found[int(fallsBack)];
    LW_TRY(unpacked.json, jsonIn(best));
    if (holdsCard(best)) {
        unpacked.format = u"png-card"_s;
        LW_TRY(unpacked.picture, withoutCard(bytes));
        unpacked.container = unpacked.picture;
    } else {
        unpacked.format = u"novelai"_s;
        unpacked.report.append(
            {ReportItem::Code::NotCarried, tr("The picture that the lorebook came in is not kept.")});
    }
    return unpacked;
}

Result<ImportedBook> PngCardFile::read(const Json &document, const Progress &progress) const
{
    return CardFile().read(document, progress);
}

void PngCardFile::reportLeftBehind(const CharacterCard &card, Report &report)
{
    if (const auto count = int(assetChunks(card.container).size()); count > 0) {
        report.append({ReportItem::Code::Lost,
                       tr("%Ln further image(s) in the PNG are left out.", nullptr, count),
                       std::nullopt,
                       {u"assets"_s}});
    }
}

ExportedBook PngCardFile::write(const Book &book) const
{
    ExportedBook exported;
    const CharacterCard character = book.card.value_or(CharacterCard());
    QByteArray image = character.picture;
    if (!recognises(image) || !withoutCard(image)) {
        exported.report.append(image.isEmpty()
                                   ? ReportItem{ReportItem::Code::ToolSpecific,
                                                tr("There is no picture, so the card gets a plain one.")}
                                   : ReportItem{ReportItem::Code::Lost,
                                                tr("The picture is not a PNG, so the card gets a plain one."),
                                                std::nullopt,
                                                {u"picture"_s}});
        image = png::plainImage(400, 600, 0x5B4FCF);
    }
    CharxFile::reportLeftBehind(character, exported.report);

    QByteArray added;
    if (assetChunks(image).isEmpty()) {
        for (const png::Chunk &chunk : assetChunks(character.container))
            added.append(chunk.whole);
    }
    const Json card = card_json::write(book, exported.report);
    added +=
        cardChunk("chara", card, card_json::Version::V2) + cardChunk("ccv3", card, card_json::Version::V3);
    exported.take(withCardChunks(image, added));
    return exported;
}

} // namespace lorewright
