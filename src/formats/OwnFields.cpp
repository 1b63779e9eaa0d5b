#include "formats/OwnFields.h"

#include "analysis/Quoting.h"
#include "core/Json.h"
#include "formats/LenientValues.h"
#include "formats/OwnExtension.h"
#include "lore/BookExtrasJson.h"
#include "lore/EntryJson.h"
#include "lore/EntryValues.h"
#include "lore/FieldText.h"

#include <QCoreApplication>

namespace lorewright::own_fields {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::OwnFields)
};

/// Holds how many of the names in the entry's folder lead to the one that is off.
constexpr const char *offWithFolder = "off_with_folder";

void unpackEntry(Entry &entry, QList<Folder> &folders)
{
    Json kept = keptMembers(entry.kept);
    bool found = false;
    for (const EntryField &field : ownEntryFields()) {
        if (const Json &value = own_extension::get(kept, field.name);
            !value.is_null() && readEntryField(entry, field, value)) {
            own_extension::remove(kept, std::string(field.name));
            found = true;
        }
    }
    if (!found)
        return;
    const bool isOnInFile = !entry.disabled.value();
    const int depth =
        json::toInt(lenientNumber(own_extension::get(kept, offWithFolder)).value_or(Json())).value_or(0);
    if (depth > 0 && depth <= entry.folder.value().size()) {
        own_extension::remove(kept, offWithFolder);
        const FolderPath path = entry.folder.value().first(depth);
        if (!isOnInFile && std::ranges::find(folders, path, &Folder::path) == folders.end())
            folders.append({path, false});
        entry.disabled = false;
    }
    // Another tool has switched it on, which it can only be outside that folder.
    if (const FolderPath off = silencingFolder(folders, entry.folder.value()); isOnInFile && !off.isEmpty())
        entry.folder = off.first(off.size() - 1);
    entry.kept = keptText(kept);
    dropUnusedOwnFields(entry);
}

/// Returns the folder that it was switched off for, if any.
FolderPath silence(Entry &entry, const QList<Folder> &folders)
{
    FolderPath off = entry.disabled.value() ? FolderPath() : silencingFolder(folders, entry.folder.value());
    if (!off.isEmpty())
        entry.disabled = true;
    return off;
}

EntryFieldList usedOwnFields(Entry &entry)
{
    dropUnusedOwnFields(entry);
    EntryFieldList used;
    for (const EntryField &field : ownEntryFields()) {
        if (isSet(entry, field))
            used.append(&field);
    }
    return used;
}

bool changesScans(const EntryField &field)
{
    return std::ranges::count(storyEntryFields(), field.name, &EntryField::name) > 0;
}

QString consequenceOfIgnoring(const AnyEntryMember &member)
{
    const std::pair<AnyEntryMember, QString> consequences[] = {
        {&Entry::regexGroups, Text::tr("$1 and the like reach the model as they are written.")},
        {&Entry::proximity, Text::tr("A secondary key counts however far it is from the primary one.")},
        {&Entry::meaningThreshold,
         Text::tr("Only keys, or SillyTavern’s own Vector Storage, activate there.")},
        {&Entry::conditions, Text::tr("The variables play no part there.")},
        {&Entry::stages, Text::tr("The model gets the main content at every stage.")},
        {&Entry::messageRange, Text::tr("The length of the chat plays no part there.")}};
    for (const auto &[known, consequence] : consequences) {
        if (known == member)
            return consequence;
    }
    return Text::tr("The story’s time plays no part there.");
}

const char *notesName()
{
    return entryField(&Entry::notes).name.data();
}

void removeNotesWithin(Json &value)
{
    if (!value.is_structured())
        return;
    own_extension::remove(value, notesName());
    for (Json &inner : value)
        removeNotesWithin(inner);
}

void reportLost(const QStringList &labels, const QStringList &names, Report &report)
{
    if (!labels.isEmpty())
        report.append(
            {ReportItem::Code::Lost,
             Text::tr("This format has no place for what only Lorewright knows: %1.").arg(labels.join(u", ")),
             std::nullopt, names});
}

} // namespace

void unpack(Book &book)
{
    for (Entry &entry : book.entries) {
        if (entry.kept.contains("\"lorewright\""))
            unpackEntry(entry, book.info.extras.folders);
    }
}

void reportUnreadable(const Book &book, Report &report)
{
    for (const Entry &entry : book.entries) {
        const Json kept = entry.kept.contains("\"lorewright\"") ? keptMembers(entry.kept) : Json();
        for (const EntryField &field : kept.is_null() ? std::span<const EntryField>() : storyEntryFields()) {
            if (const Json &value = own_extension::get(kept, field.name); !value.is_null())
                report.append(
                    ReportItem::about(entry, ReportItem::Code::NotCarried,
                                      Text::tr("“%1” cannot be read from %2. It is kept, but has no effect.")
                                          .arg(fieldLabel(field), showValue(value))));
        }
    }
}

Book packed(Book book)
{
    for (Entry &entry : book.entries) {
        const EntryFieldList used = usedOwnFields(entry);
        if (used.isEmpty())
            continue;
        Json kept = keptMembers(entry.kept);
        for (const EntryField *field : used)
            own_extension::slot(kept, std::string(field->name)) = entryFieldValue(entry, field->member);
        if (const FolderPath off = silence(entry, book.info.extras.folders); !off.isEmpty())
            own_extension::slot(kept, offWithFolder) = off.size();
        entry.kept = keptText(kept);
    }
    return book;
}

Book dropped(Book book, Report &report)
{
    QStringList labels;
    QStringList names;
    for (Entry &entry : book.entries) {
        silence(entry, book.info.extras.folders);
        for (const EntryField *field : usedOwnFields(entry)) {
            // A tag means nothing without its test, whose loss is reported.
            if (const QString name = QString::fromUtf8(field->name);
                !names.contains(name) && !changesScans(*field)
                && field->member != AnyEntryMember(&Entry::testTag)) {
                names.append(name);
                labels.append(fieldLabel(*field));
            }
        }
    }
    reportLost(labels, names, report);
    return book;
}

void reportStoryFeatures(const Book &book, bool kept, Report &report)
{
    QHash<const EntryField *, QStringList> users;
    for (Entry entry : book.entries) {
        for (const EntryField *field : usedOwnFields(entry))
            users[field].append(entry.displayName());
    }
    for (const EntryField &field : ownEntryFields()) {
        const QStringList names = users.value(&field);
        if (names.isEmpty() || !changesScans(field))
            continue;
        const QString what = kept ? Text::tr("%1, of %2: kept in the file, but ignored by other tools. %3")
                                  : Text::tr("%1, of %2: lost in this format. %3");
        report.append({kept ? ReportItem::Code::ToolSpecific : ReportItem::Code::Lost,
                       what.arg(fieldLabel(field), inQuotes(names), consequenceOfIgnoring(field.member)),
                       std::nullopt, kept ? QStringList() : QStringList{QString::fromUtf8(field.name)}});
    }
}

void removeNotes(QList<Entry> &entries)
{
    for (Entry &entry : entries)
        entry.notes = {};
}

void removeNotes(Book &book)
{
    removeNotes(book.entries);
    // SillyTavern keeps a copy of a card's whole book in the world file that it makes of it.
    if (book.info.kept.contains(notesName())) {
        Json kept = keptMembers(book.info.kept);
        removeNotesWithin(kept);
        book.info.kept = keptText(kept);
    }
}

BookExtras takeExtras(Json &owner)
{
    const Json &before = json::member(json::member(owner, "extensions"), "lorewright");
    if (!before.is_object())
        return {};
    Json rest = before;
    BookExtras extras = takeBookExtras(rest);
    const Json taken = writeBookExtras(extras);
    for (const auto &part : taken.items())
        own_extension::remove(owner, part.key());
    return extras;
}

void putExtras(Json &owner, const BookExtras &extras)
{
    Json parts = writeBookExtras(extras);
    for (const auto &part : parts.items())
        own_extension::slot(owner, part.key()) = std::move(part.value());
}

void reportLost(const Book &book, Report &report)
{
    const BookExtras &extras = book.info.extras;
    QStringList labels;
    QStringList names;
    const auto note = [&](bool used, const QString &label, const QString &name) {
        if (used) {
            labels.append(label);
            names.append(name);
        }
    };
    note(!extras.folders.isEmpty(), Text::tr("The book’s list of folders"), u"folders"_s);
    note(!extras.tests.isEmpty(), Text::tr("Lore tests"), u"tests"_s);
    note(!extras.mutedChecks.isEmpty(), Text::tr("Muted checks"), u"muted_checks"_s);
    reportLost(labels, names, report);
}

} // namespace lorewright::own_fields
