#include "formats/LinkedFile.h"

#include "formats/ChubTwins.h"
#include "formats/OwnExtension.h"
#include "formats/OwnFields.h"
#include "formats/Recognition.h"
#include "formats/RulePack.h"
#include "formats/SourceDocument.h"
#include "formats/WorldFile.h"
#include "lore/EntryJson.h"
#include "lore/EntryValues.h"

namespace lorewright::linked_file {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::LinkedFile)
};

constexpr const char *uuidName = "uuid";

Error notAWorldFile(const FileKind &kind)
{
    return {ErrorKind::Input,
            Text::tr("This is %1. Only a SillyTavern world file can be linked, because other formats cannot "
                     "hold every field. Import it, and link the book to a new file.")
                .arg(kind.description)};
}

} // namespace

Result<SharedBook> read(const QByteArray &bytes)
{
    if (const auto kind = recogniseBytes(bytes))
        return failure(notAWorldFile(*kind));
    if (bytes.startsWith("<<<<<<< ") || bytes.contains("\n<<<<<<< "))
        return failure(ErrorKind::Input,
                       Text::tr("The file has git’s conflict markers in it. Resolve that merge first."));
    LW_TRY(const SourceDocument source, SourceDocument::parse(bytes));
    // It would pass for a book, and be no pack once that was written to it.
    if (isRulePackJson(source.root))
        return failure(notAWorldFile({{}, Text::tr("a pack of rules")}));
    LW_TRY(const FileKind kind, recogniseJson(source.root));
    if (kind.id != WorldFile().id() && kind.id != ChubFile().id())
        return failure(notAWorldFile(kind));
    LW_TRY(ImportedBook imported, WorldFile().read(source.root, {}));
    own_fields::unpack(imported.book);
    SharedBook book = {std::move(imported.book.info)};
    book.hasDamagedEntries =
        std::ranges::count(imported.report, ReportItem::Code::EntrySkipped, &ReportItem::code) > 0;
    for (Entry &entry : imported.book.entries)
        book.entries.append(share(std::move(entry)));
    return book;
}

QByteArray write(const SharedBook &book)
{
    Book whole = {book.info};
    for (const SharedEntry &shared : book.entries) {
        Entry &entry = whole.entries.emplace_back(shared.entry);
        if (!shared.uuid.isEmpty()) {
            Json kept = keptMembers(entry.kept);
            own_extension::slot(kept, uuidName) = json::fromText(shared.uuid);
            entry.kept = keptText(kept);
        }
    }
    return WorldFile().write(own_fields::packed(std::move(whole))).bytes;
}

SharedEntry share(Entry entry)
{
    dropUnusedOwnFields(entry);
    if (entry.kept.isEmpty())
        return {std::move(entry)};
    Json kept = keptMembers(entry.kept);
    const auto uuid = json::toText(own_extension::get(kept, uuidName));
    if (uuid)
        own_extension::remove(kept, uuidName);
    // Taking a uuid out cannot tell whether these were there before it went in.
    if (json::member(kept, "extensions") == Json::object())
        kept.erase("extensions");
    chub_twins::blank(kept);
    entry.kept = keptText(kept);
    return {std::move(entry), uuid.value_or(QString())};
}

} // namespace lorewright::linked_file
