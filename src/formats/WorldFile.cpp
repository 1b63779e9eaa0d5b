#include "formats/WorldFile.h"

#include "core/Json.h"
#include "formats/OwnExtension.h"
#include "formats/OwnFields.h"
#include "formats/WorldFileEntries.h"
#include "formats/mapping/BookOrigin.h"
#include "lore/EntryJson.h"

namespace lorewright {

namespace {

template<class T>
std::optional<T> takeOwn(Json &kept, const std::string &name, std::optional<T> (*convert)(const Json &))
{
    std::optional<T> value = convert(own_extension::get(kept, name));
    if (value)
        own_extension::remove(kept, name);
    return value;
}

/// Chub has a book's settings at the top level. There they leave a null, which marks their place.
template<class T>
std::optional<T> takeSetting(Json &kept, const std::string &name, std::optional<T> (*convert)(const Json &))
{
    if (const std::optional<T> own = takeOwn(kept, name, convert))
        return own;
    const std::optional<T> value = convert(json::member(kept, name));
    if (value)
        kept[name] = nullptr;
    return value;
}

template<class T>
void putSetting(Json &document, const std::string &name, const std::optional<T> &value)
{
    if (value)
        (document.contains(name) && document[name].is_null() ? document[name]
                                                             : own_extension::slot(document, name)) = *value;
}

} // namespace

FormatInfo WorldFile::info() const
{
    return {tr("SillyTavern world file"),
            {u"json"_s},
            tr("Holds every field. SillyTavern names the book after the file.")};
}

FormatInfo ChubFile::info() const
{
    return {tr("Chub lorebook"),
            {u"json"_s},
            tr("A world file. Entries that came from Chub also get their fields under Chub’s names.")};
}

BookInfo WorldFile::readInfo(const Json &document)
{
    // "entries" stays as a placeholder, so that the export has the members in the same order.
    json::ObjectBuilder members;
    if (document.is_object()) {
        for (const auto &member : document.items())
            members.add(member.key(), member.key() == "entries" ? Json() : member.value());
    }
    Json kept = members.take();

    BookInfo info;
    info.name = json::toText(json::member(kept, "name")).value_or(QString()).trimmed();
    // Where a file has both, the extension's stays in place, to be written there again.
    const auto topLevel = json::toText(json::member(kept, "description"));
    const auto own = topLevel ? json::toText(own_extension::get(kept, "description"))
                              : takeOwn(kept, "description", json::toText);
    info.description = own.value_or(topLevel.value_or(QString()));
    info.settings = {takeSetting(kept, "scan_depth", json::toInt),
                     takeSetting(kept, "token_budget", json::toInt),
                     takeSetting(kept, "recursive_scanning", json::toBool)};
    for (std::optional<int> *count : {&info.settings.scanDepth, &info.settings.tokenBudget}) {
        if (count->value_or(0) < 0)
            *count = 0;
    }
    info.extras = own_fields::takeExtras(kept);
    info.kept = keptText(kept);
    return info;
}

Result<ImportedBook> WorldFile::read(const Json &document, const Progress &progress) const
{
    ImportedBook imported = {{readInfo(document)}, id()};
    const Json &entries = document.is_array() ? document : json::member(document, "entries");
    LW_TRY(imported.book.entries, readWorldEntries(entries, Reading::Repairing, imported.report, progress));
    return imported;
}

ExportedBook WorldFile::write(const Book &book) const
{
    const BookInfo &info = book.info;
    Json document = keptMembers(info.kept);
    ExportedBook exported;
    reportBookLosses(book, false, BookOrigin::dropFrom(document), exported.report);
    document.emplace("entries", nullptr);
    const auto standsAlone = [&document] { return document.size() == 1 + document.count("originalData"); };
    const bool stoodAlone = standsAlone();

    // No top-level member is added but the extension, since other tools recognise the format by their
    // absence.
    if (const QString name = json::toText(json::member(document, "name")).value_or(QString()).trimmed();
        !name.isEmpty() && name != info.name)
        document["name"] = json::fromText(info.name);
    const bool hasOwnDescription = own_extension::get(document, "description").is_string();
    if (json::member(document, "description").is_string() && !hasOwnDescription)
        document["description"] = json::fromText(info.description);
    else if (hasOwnDescription || !info.description.isEmpty())
        own_extension::slot(document, "description") = json::fromText(info.description);
    putSetting(document, "scan_depth", info.settings.scanDepth);
    putSetting(document, "token_budget", info.settings.tokenBudget);
    putSetting(document, "recursive_scanning", info.settings.recursive);
    own_fields::putExtras(document, info.extras);

    for (const std::string name : {"kind", "type"}) {
        if (!document.contains(name))
            continue;
        own_extension::keepReplaced(document, name, Json(document.at(name)));
        document.erase(name);
        exported.report.append({ReportItem::Code::ToolSpecific,
                                tr("The top-level “%1” is written under “extensions”, because SillyTavern "
                                   "goes by it to tell other tools’ files.")
                                    .arg(QString::fromStdString(name))});
    }
    if (stoodAlone && !standsAlone()) {
        exported.report.append(
            {ReportItem::Code::ToolSpecific,
             tr("The book’s own data, such as its description, is written under “extensions”. SillyTavern "
                "ignores that, and Agnai will not recognise the file.")});
    }
    document["entries"] = writeWorldEntries(book.entries, exported.report);
    exported.bytes = json::indented(document, 4); // As SillyTavern indents.
    return exported;
}

Result<ImportedBook> ChubFile::read(const Json &document, const Progress &progress) const
{
    LW_TRY(ImportedBook imported, WorldFile().read(document, progress));
    imported.format = id();
    return imported;
}

} // namespace lorewright
