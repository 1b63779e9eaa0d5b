#include "formats/books/CharacterBookFile.h"

#include "formats/books/CardEntryMapping.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/MappedEntries.h"
#include "lore/EntryValues.h"

namespace lorewright {

namespace {

/// Whether it behaves differently in a tool that reads only the fields of the card specification.
bool needsExtensions(const Entry &entry)
{
    static const Entry defaults = Entry::withDefaults();
    Entry rest = withoutIdleValues(resolved(entry));
    rest.keys = rest.secondaryKeys = QStringList();
    rest.title = rest.content = QString();
    rest.constant = rest.disabled = false;
    rest.order = defaults.order;
    rest.caseSensitive = defaults.caseSensitive;
    rest.characterFilter = {};
    if (rest.position == Position::AfterCharacter)
        rest.position = defaults.position;
    return !differingFields(rest, defaults).isEmpty();
}

Json writeBookObject(const Book &book, BookOrigin &origin, Report &report)
{
    if (const auto count = int(std::ranges::count_if(book.entries, needsExtensions)); count > 0) {
        report.append(
            {ReportItem::Code::ToolSpecific,
             CharacterBookFile::tr("Only SillyTavern reads settings such as depth, chance, groups and timers "
                                   "from a card. They matter to %Ln entries.",
                                   nullptr, count)});
    }
    Json object = std::move(origin.book);
    if (json::member(object, "extensions").is_null())
        object["extensions"] = Json::object();
    Json entries = writeMappedEntries(CardEntryMapping(), book.entries, report);
    // SillyTavern takes a folder for an entry, and of two with one id it keeps only the last.
    for (Json &other : origin.otherRows) {
        const auto hasItsId = [id = valueAt(other, {"row", "id"})](const Json &entry) {
            return json::member(entry, "id") == id;
        };
        if (std::any_of(entries.begin(), entries.end(), hasItsId))
            other["row"].erase("id");
    }
    object["entries"] = origin.withOtherRows(std::move(entries));
    return object;
}

} // namespace

FormatInfo CharacterBookFile::info() const
{
    return {tr("Character book, without a card"),
            {u"json"_s},
            tr("The lorebook of the card specification, by itself. SillyTavern loads one only from within a "
               "card.")};
}

Result<ImportedBook> CharacterBookFile::read(const Json &document, const Progress &progress) const
{
    const bool wrapped = json::member(document, "spec") == "lorebook_v3";
    const Json &book = wrapped ? json::member(document, "data") : document;
    const Json &entries = book.is_array() ? book : json::member(book, "entries");
    if (wrapped && !entries.is_structured())
        return failure(ErrorKind::Input, tr("The JSON holds no lorebook: its “data” has no entries."));

    BookOrigin origin =
        BookOrigin::split(CardEntryMapping::origin, document,
                          wrapped ? std::vector<std::string>{"data"} : std::vector<std::string>(), "entries");
    const std::vector<SourceEntry> items = origin.setFoldersAside(sourceEntries(entries));
    ImportedBook imported = {.format = id()};
    imported.book.info = std::move(origin).toInfo(cardBookHeader, imported.report);
    LW_TRY(imported.book.entries, readMappedEntries(CardEntryMapping(), items, imported.report, progress));
    return imported;
}

ExportedBook CharacterBookFile::write(const Book &book) const
{
    ExportedBook exported;
    BookOrigin origin =
        BookOrigin::forExport(CardEntryMapping::origin, book, cardBookHeader, exported.report);
    exported.bytes = json::indented(origin.wrap(writeBookObject(book, origin, exported.report)));
    return exported;
}

Json CharacterBookFile::writeForCard(const Book &book, Report &report)
{
    BookHeader header = cardBookHeader;
    header.holdsCharacter = true;
    BookOrigin origin = BookOrigin::forExport(CardEntryMapping::origin, book, header, report);
    return writeBookObject(book, origin, report);
}

} // namespace lorewright
