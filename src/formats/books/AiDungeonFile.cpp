#include "formats/books/AiDungeonFile.h"

#include "formats/books/KeyStrings.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/MappedEntries.h"

namespace lorewright {

namespace {

constexpr const char *formatId = "aidungeon";

class AiDungeonMapping final : public EntryMapping
{
public:
    Rules rules() const override
    {
        return {.origin = formatId, .ids = {"id"}, .optional = {"entry"}, .required = {"keys", "value"}};
    }

    void read(ItemReader &source) const override
    {
        source.readKeyString("keys", &Entry::keys);
        if (!source.read("value", &Entry::content))
            source.read("entry", &Entry::content);
        source.read("title", &Entry::title);
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        if (entry.disabled.value()) {
            target.leaveOut(
                AiDungeonFile::tr("Left out, because it is switched off and story cards cannot be."));
            return;
        }
        target.item = {{"keys", keyString(entry.keys.value(), RegexKeys::Drop, u",")},
                       {"value", json::fromText(entry.content.value())},
                       {"type", "custom"},
                       {"title", json::fromText(entry.title.value())},
                       {"description", ""},
                       {"useForCharacterCreation", false}};
        if (target.sourceHad("entry"))
            target.item["entry"] = json::fromText(entry.content.value());
    }
};

} // namespace

FormatInfo AiDungeonFile::info() const
{
    return {tr("AI Dungeon story cards"), {u"json"_s}, tr("It holds only titles, plain keys and content.")};
}

Result<ImportedBook> AiDungeonFile::read(const Json &document, const Progress &progress) const
{
    ImportedBook imported = {.format = id()};
    BookOrigin origin = BookOrigin::split(formatId, document, {}, "entries");
    origin.surplus = document.is_array() ? BookOrigin::Surplus::Nothing : BookOrigin::Surplus::Everything;
    imported.book.info = std::move(origin).toInfo({}, imported.report);
    LW_TRY(
        imported.book.entries,
        readMappedEntries(AiDungeonMapping(),
                          sourceEntries(document.is_array() ? document : json::member(document, "entries")),
                          imported.report, progress));
    return imported;
}

ExportedBook AiDungeonFile::write(const Book &book) const
{
    ExportedBook exported;
    BookOrigin origin = BookOrigin::forExport(formatId, book, {}, exported.report);
    Json cards = writeMappedEntries(AiDungeonMapping(), book.entries, exported.report);
    exported.bytes = json::indented(
        origin.book.empty() ? std::move(cards)
                            : withValueAt(origin.book, std::array{std::string("entries")}, std::move(cards)));
    return exported;
}

} // namespace lorewright
