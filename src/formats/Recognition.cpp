#include "formats/Recognition.h"

#include "formats/ChatLog.h"
#include "formats/InstalledSettings.h"
#include "formats/SourceDocument.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Recognition)
};

bool has(const Json &object, std::string_view name)
{
    return json::find(object, name) != nullptr;
}

QString textOf(const Json &object, std::string_view name)
{
    return json::toText(json::member(object, name)).value_or(QString());
}

FileKind agnai()
{
    return {u"agnai"_s, Text::tr("an Agnai memory book")};
}

FileKind kobold()
{
    return {u"kobold"_s, Text::tr("a KoboldAI file")};
}

FileKind characterBook()
{
    return {u"character-book"_s, Text::tr("a character card’s lorebook")};
}

FileKind worldFile()
{
    return {u"sillytavern"_s, Text::tr("a SillyTavern world file")};
}

bool holdsCardBook(const Json &holder)
{
    return json::member(holder, "character_book").is_object()
           || json::member(json::member(holder, "extensions"), "character_book").is_object();
}

bool anyEntryHas(const Json &entries, std::string_view name)
{
    return std::any_of(entries.begin(), entries.end(),
                       [name](const Json &entry) { return has(entry, name); });
}

std::optional<FileKind> byEnvelope(const Json &root)
{
    if (has(root, "lorebookVersion") || has(json::member(root, "lorebook"), "lorebookVersion")
        || has(json::member(json::member(root, "content"), "lorebook"), "lorebookVersion"))
        return FileKind{u"novelai"_s, Text::tr("a NovelAI lorebook")};
    if (textOf(root, "kind") == u"memory" || has(json::member(root, "characterBook"), "entries"))
        return agnai();
    if (textOf(root, "type") == u"risu" || textOf(root, "type") == u"risuModule")
        return FileKind{u"risu"_s, Text::tr("a Risu lorebook")};
    if (textOf(root, "spec") == u"lorebook_v3")
        return characterBook();
    if (textOf(root, "spec").startsWith(u"chara_card") || has(root, "first_mes") || holdsCardBook(root)
        || holdsCardBook(json::member(root, "data")))
        return FileKind{u"card-json"_s, Text::tr("a character card")};
    // Extensions of SillyTavern add folders to its world files too.
    const bool isUnited =
        has(root, "folders") && has(root, "entries") && !anyEntryHas(root["entries"], "order");
    if (has(root, "worldinfo") || has(root, "worldinfo_v2") || isUnited)
        return kobold();
    return std::nullopt;
}

std::optional<FileKind> byEntry(const Json &entry, const Json &all)
{
    if (has(entry, "key") && has(entry, "keys"))
        return FileKind{u"chub"_s, Text::tr("a Chub lorebook")};
    if (has(entry, "keywords") && has(entry, "entry"))
        return agnai();
    if (has(entry, "keys")
        && (has(entry, "value") || has(entry, "entry")
            || (!has(entry, "content") && anyEntryHas(all, "value"))))
        return FileKind{u"aidungeon"_s, Text::tr("a file of AI Dungeon story cards")};
    if (has(entry, "key") && (has(entry, "keyanti") || has(entry, "widisabled")))
        return kobold();
    if (has(entry, "keys"))
        return characterBook();
    if (has(entry, "key") || has(entry, "content"))
        return worldFile();
    return std::nullopt;
}

} // namespace

std::optional<FileKind> recogniseBytes(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1A\n"))
        return FileKind{u"png-card"_s, Text::tr("a PNG image")};
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xFF\xD8"))
        return FileKind{u"charx"_s, Text::tr("an archive or a JPEG image")};
    if (ChatLog::recognises(bytes))
        return FileKind{u"chat"_s, Text::tr("a chat log")};
    return std::nullopt;
}

Result<FileKind> recogniseJson(const Json &document)
{
    if (auto kind = byEnvelope(document))
        return *kind;
    const Json &entries = document.is_array() ? document : json::member(document, "entries");
    bool hasEntry = false;
    for (const SourceEntry &entry : sourceEntries(entries)) {
        if (auto kind = byEntry(*entry.value, entries))
            return *kind;
        hasEntry |= !entry.value->empty();
    }
    if (document.is_object() && entries.is_structured()
        && (!hasEntry || (entries.is_object() && anyEntryHas(entries, "uid"))))
        return worldFile();
    if (InstalledSettings::recognises(document))
        return failure(
            ErrorKind::Input,
            Text::tr("These are SillyTavern’s settings, not a lorebook. The test bench can load them."));
    return failure(ErrorKind::Input, Text::tr("The JSON holds no lorebook."));
}

} // namespace lorewright
