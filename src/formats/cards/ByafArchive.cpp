#include "formats/cards/ByafArchive.h"

#include "core/Unicode.h"
#include "formats/SourceDocument.h"
#include "formats/cards/CardJson.h"
#include "formats/cards/ZipArchive.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/LossTally.h"
#include "lore/keys/KeyList.h"

#include <QDir>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ByafArchive)
};

QString textOf(const Json &value)
{
    return json::toText(value).value_or(QString());
}

const Json &firstOf(const Json &object, std::string_view list)
{
    static const Json none;
    const Json &items = json::member(object, list);
    return items.is_array() && !items.empty() ? items.front() : none;
}

Result<Json> readJson(const ZipArchive &archive, const QString &name, Report &report)
{
    LW_TRY(const QByteArray bytes, archive.read(name));
    auto source = SourceDocument::parse(bytes);
    if (!source)
        return failure(aboutFile(unicode::excerpt(name), source.error()));
    report += source->report;
    return std::move(source->root);
}

Json bookOf(const Json &character)
{
    Json entries = Json::array();
    for (const SourceEntry &source : sourceEntries(json::member(character, "loreItems"))) {
        Json entry = *source.value;
        if (source.isEntry()) {
            const Json &key = json::member(*source.value, "key");
            entry.erase("key");
            entry.erase("value");
            entry.update(
                {{"keys",
                  key.is_string() ? json::fromTextList(splitKeys(textOf(key), KeySeparators::Comma)) : key},
                 {"content", json::member(*source.value, "value")},
                 {"insertion_order", entries.size()},
                 {"position", "before_char"}});
        }
        entries.push_back(std::move(entry));
    }
    return Json::object({{"entries", std::move(entries)}});
}

} // namespace

Result<Unpacked> unpackByaf(const ZipArchive &archive)
{
    Unpacked unpacked = {.format = u"byaf"_s};
    const QString manifestPath = u"manifest.json"_s;
    LW_TRY(const Json manifest, readJson(archive, manifestPath, unpacked.report));
    const QString path = QDir::cleanPath(textOf(firstOf(manifest, "characters")));
    if (path.isEmpty())
        return failure(ErrorKind::Input,
                       Text::tr("The archive holds no card: its manifest lists no character."));
    LW_TRY(Json character, readJson(archive, path, unpacked.report));
    if (!character.is_object())
        return failure(
            aboutFile(unicode::excerpt(path), {ErrorKind::Input, Text::tr("This is not a character.")}));

    const QString picturePath =
        QDir::cleanPath(path + u"/../"_s + textOf(json::member(firstOf(character, "images"), "path")));
    unpacked.picture = archive.read(picturePath).value_or(QByteArray());

    const QString shownName = textOf(json::member(character, "displayName"));
    Json data = {
        {"name", json::fromText(shownName.isEmpty() ? textOf(json::member(character, "name")) : shownName)},
        {"description", json::fromText(textOf(json::member(character, "persona")))}};
    if (json::member(character, "loreItems").is_structured())
        data["character_book"] = bookOf(character);
    for (const char *taken : {"loreItems", "persona"})
        character.erase(taken);
    data["extensions"] = Json::object({{"byaf", std::move(character)}});
    unpacked.json = json::compact(
        card_json::asVersion(Json::object({{"data", std::move(data)}}), card_json::Version::V2));

    QStringList others = archive.names();
    others.removeIf([&](const QString &name) {
        return name == manifestPath || name == path || name == picturePath || name.endsWith(u'/');
    });
    if (!others.isEmpty())
        unpacked.report.append({ReportItem::Code::NotCarried,
                                Text::tr("The rest of the archive is not kept: %1.").arg(shortList(others))});
    return unpacked;
}

} // namespace lorewright
