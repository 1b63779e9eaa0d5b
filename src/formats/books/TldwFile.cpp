#include "formats/books/TldwFile.h"

#include "core/Unicode.h"
#include "formats/books/CardEntryMapping.h"
#include "formats/books/CharacterBookFile.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/LossTally.h"
#include "formats/mapping/MappedEntries.h"
#include "lore/EntryValues.h"
#include "lore/FieldText.h"
#include "lore/keys/KeyList.h"

namespace lorewright {

namespace {

const char *positionName(Position position)
{
    switch (position) {
    case Position::BeforeCharacter:
        return "before_char";
    case Position::AtStart:
        return "at_start";
    case Position::AtEnd:
        return "at_end";
    default:
        return "after_char";
    }
}

QStringList withoutBlanks(QStringList keys)
{
    keys.removeIf([](const QString &key) { return unicode::trimmed(key).isEmpty(); });
    return keys;
}

/// The settings that tldw_chatbook stores among the extensions, and does not obey.
QStringList idleSettings(const Entry &entry)
{
    Entry obeyed = Entry::withDefaults();
    for (const char *name : {"key", "keysecondary", "comment", "content", "constant", "disable", "order",
                             "caseSensitive", "characterFilter"})
        copyValue(entry, obeyed, *findEntryField(name));
    if (entry.position == Position::AfterCharacter || entry.position == Position::AtStart
        || entry.position == Position::AtEnd)
        obeyed.position = entry.position;
    QStringList labels;
    for (const EntryField *field : differingFields(withoutIdleValues(entry), withoutIdleValues(obeyed)))
        labels.append(fieldLabel(*field));
    if (std::ranges::any_of(entry.keys.value() + entry.secondaryKeys.value(), isRegexKey))
        labels.append(TldwFile::tr("regular expressions"));
    return labels;
}

class TldwMapping final : public CardEntryMapping
{
public:
    Rules rules() const override
    {
        Rules rules = CardEntryMapping::rules();
        rules.onlyRestored = {"extensions", "selective"};
        rules.passesDecorators = false;
        return rules;
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        const QStringList keys = withoutBlanks(entry.keys.value());
        if (keys.isEmpty() || unicode::trimmed(entry.content.value()).isEmpty()) {
            target.leaveOut(
                TldwFile::tr("Left out, because tldw_chatbook stops at an entry without keys or content."));
            return;
        }
        target.item = {{"keys", json::fromTextList(keys)},
                       {"content", json::fromText(entry.content.value())},
                       {"enabled", !entry.disabled.value()},
                       {"position", positionName(entry.position.value())},
                       {"insertion_order", json::fromNumber(entry.order.value())},
                       {"selective", usesSecondaryKeys(entry)},
                       {"secondary_keys", json::fromTextList(withoutBlanks(entry.secondaryKeys.value()))},
                       {"case_sensitive", entry.caseSensitive.value()}};
        writeExtensions(entry, target);
        if (const QStringList idle = idleSettings(entry); !idle.isEmpty())
            target.note(TldwFile::tr("Without effect in tldw_chatbook: %1.").arg(shortList(idle)));
    }
};

} // namespace

FormatInfo TldwFile::info() const
{
    return {tr("tldw_chatbook world book"),
            {u"json"_s},
            tr("It has no titles and no entries that are always on.")};
}

Result<ImportedBook> TldwFile::read(const Json &document, const Progress &progress) const
{
    return CharacterBookFile().read(document, progress);
}

ExportedBook TldwFile::write(const Book &book) const
{
    ExportedBook exported;
    Book complete = book;
    complete.info.settings = book.info.settings.withDefaults();
    BookOrigin origin =
        BookOrigin::forExport(CardEntryMapping::origin, complete, cardBookHeader, exported.report);
    if (!origin.otherRows.empty())
        reportBookLosses({}, false, {u"folders"_s}, exported.report);
    if (json::member(origin.book, "description").is_null())
        origin.book["description"] = "";
    origin.book["entries"] = writeMappedEntries(TldwMapping(), book.entries, exported.report);
    exported.bytes = json::indented(origin.book);
    return exported;
}

} // namespace lorewright
