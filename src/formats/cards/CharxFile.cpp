#include "formats/cards/CharxFile.h"

#include "formats/SourceDocument.h"
#include "formats/cards/ByafArchive.h"
#include "formats/cards/CardFile.h"
#include "formats/cards/CardJson.h"
#include "formats/cards/PngCardFile.h"
#include "formats/cards/ZipArchive.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/LossTally.h"
#include "lore/EntryJson.h"

namespace lorewright {

namespace {

constexpr auto cardMember = "card.json"_L1;
constexpr auto risuMember = "module.risum"_L1;
constexpr auto assetScheme = "embeded://"_L1; // So spelled.
constexpr QByteArrayView jpegStart = "\xFF\xD8";

/// The index of the asset that is the character's picture, or -1.
qsizetype mainIcon(const Json &assets)
{
    qsizetype found = -1;
    for (size_t at = 0; assets.is_array() && at < assets.size(); ++at) {
        if (json::member(assets[at], "type") == "icon"
            && (found < 0 || json::member(assets[at], "name") == "main"))
            found = qsizetype(at);
    }
    return found;
}

/// Empty if the picture is not in the archive.
QString picturePath(const Json &card)
{
    const Json &assets = valueAt(card, {"data", "assets"});
    const qsizetype icon = mainIcon(assets);
    const QString uri =
        icon < 0 ? QString() : json::toText(json::member(assets[size_t(icon)], "uri")).value_or(QString());
    return uri.startsWith(assetScheme) ? uri.sliced(assetScheme.size()) : QString();
}

QByteArray pictureIn(const ZipArchive &archive, const Json &card)
{
    return archive.read(picturePath(card)).value_or(archive.prefix());
}

const char *suffixOf(const QByteArray &picture)
{
    if (picture.startsWith(jpegStart))
        return "jpeg";
    if (picture.startsWith("RIFF"))
        return "webp";
    return picture.startsWith("GIF") ? "gif" : "png";
}

/// Makes the picture the card's main icon, and returns the name for it in the archive.
QString listAsIcon(Json &card, const QByteArray &picture)
{
    const QString path = u"assets/icon/images/main."_s + QLatin1StringView(suffixOf(picture));
    Json &assets = card["data"]["assets"];
    if (!assets.is_array())
        assets = Json::array();
    if (mainIcon(assets) < 0)
        assets.push_back({{"type", "icon"}, {"name", "main"}});
    assets[size_t(mainIcon(assets))].update(
        {{"uri", json::fromText(QString(assetScheme + path))}, {"ext", suffixOf(picture)}});
    return path;
}

/// An empty one unless the card came in an archive.
ZipArchive archiveOf(const CharacterCard &card)
{
    return CharxFile::recognises(card.container) ? ZipArchive::open(card.container).value_or(ZipArchive())
                                                 : ZipArchive();
}

Result<QByteArray> archiveWith(Json card, const CharacterCard &character)
{
    const ZipArchive archive = archiveOf(character);
    QByteArray prefix = archive.prefix();
    QMap<QString, QByteArray> members;
    QStringList removed;
    if (!character.picture.isEmpty() && character.picture != pictureIn(archive, card)) {
        const QString old = picturePath(card);
        members.insert(listAsIcon(card, character.picture), character.picture);
        if (!json::compact(card).contains(QString(assetScheme + old).toUtf8()))
            removed.append(old);
        prefix.clear();
    }
    members.insert(cardMember, json::indented(card));
    LW_TRY(const QByteArray bytes, archive.rewritten(members, removed));
    return prefix + bytes;
}

} // namespace

FormatInfo CharxFile::info() const
{
    return {tr("Character card (CHARX)"),
            {u"charx"_s},
            tr("An archive with a V3 card, its picture and its other files."),
            true};
}

bool CharxFile::recognises(const QByteArray &bytes)
{
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6") || bytes.startsWith(jpegStart);
}

Result<Unpacked> CharxFile::unpack(const QByteArray &bytes)
{
    if (bytes.startsWith(jpegStart) && !bytes.contains("PK\3\4")) {
        return failure(
            ErrorKind::Input,
            tr("The image holds no card or lorebook. A card that is saved as a JPEG loses its data, "
               "so get the original file."));
    }
    LW_TRY(const ZipArchive archive, ZipArchive::open(bytes));
    if (!archive.names().contains(cardMember)) {
        if (archive.names().contains(u"manifest.json"))
            return unpackByaf(archive);
        return failure(ErrorKind::Input,
                       archive.names().contains(u"xl/workbook.xml")
                               || archive.names().contains(u"content.xml")
                           ? tr("This is an office document. Save a spreadsheet as CSV to import it.")
                           : tr("The archive holds no card: it has no card.json. If it is a download of "
                                "several files, unpack it first."));
    }
    Unpacked unpacked = {.format = u"charx"_s};
    LW_TRY(unpacked.json, archive.read(cardMember));
    const auto card = SourceDocument::parse(unpacked.json);
    if (!card)
        return failure(aboutFile(cardMember, card.error()));
    unpacked.picture = pictureIn(archive, card->root);
    // The archive's own copy of the book would outlast every edit, and even a purge of the entries.
    LW_TRY(const QByteArray rest, archive.rewritten({{cardMember, "{}"}}));
    unpacked.container = archive.prefix() + rest;
    return unpacked;
}

Result<ImportedBook> CharxFile::read(const Json &document, const Progress &progress) const
{
    return CardFile().read(document, progress);
}

bool CharxFile::hasRisuModule(const CharacterCard &card)
{
    return archiveOf(card).names().contains(risuMember);
}

Result<> CharxFile::removeRisuModule(CharacterCard &card)
{
    const ZipArchive archive = archiveOf(card);
    if (archive.names().contains(risuMember)) {
        LW_TRY(const QByteArray bytes, archive.rewritten({}, {risuMember}));
        card.container = archive.prefix() + bytes;
    }
    return {};
}

void CharxFile::reportLeftBehind(const CharacterCard &card, Report &report)
{
    QStringList names = archiveOf(card).names();
    const QString picture = picturePath(keptMembers(card.kept));
    names.removeIf(
        [&](const QString &name) { return name == cardMember || name == picture || name.endsWith(u'/'); });
    if (!names.isEmpty())
        report.append({ReportItem::Code::Lost,
                       tr("The archive’s other files are left out: %1.").arg(shortList(names)),
                       std::nullopt,
                       {u"assets"_s}});
}

ExportedBook CharxFile::write(const Book &book) const
{
    ExportedBook exported;
    const CharacterCard character = book.card.value_or(CharacterCard());
    PngCardFile::reportLeftBehind(character, exported.report);
    if (hasRisuModule(character)) {
        exported.report.append(
            {ReportItem::Code::ToolSpecific,
             tr("Risu reads its own copy of the book from module.risum, and will not see your edits. Leaving "
                "that file out shows them, but loses the card’s Risu scripts.")});
    }
    exported.take(archiveWith(
        card_json::asVersion(card_json::write(book, exported.report), card_json::Version::V3), character));
    return exported;
}

} // namespace lorewright
