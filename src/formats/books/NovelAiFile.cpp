#include "formats/books/NovelAiFile.h"

#include "formats/books/NovelAiKeys.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/MappedEntries.h"
#include "formats/mapping/Residue.h"
#include "lore/EntryJson.h"

#include <QUuid>

#include <set>

namespace lorewright {

namespace {

constexpr const char *formatId = "novelai";
constexpr int writtenVersion = 5;
constexpr int usualSearchRange = 1000;
constexpr double usualPriority = 400;

Json usualSettings()
{
    return Json::object({{"orderByKeyLocations", false}});
}

Json usualContext(double priority)
{
    return {{"prefix", ""},
            {"suffix", "\n"},
            {"tokenBudget", 1},
            {"reservedTokens", 0},
            {"budgetPriority", json::fromNumber(priority)},
            {"trimDirection", "trimBottom"},
            {"insertionType", "newline"},
            {"maximumTrimType", "sentence"},
            {"insertionPosition", -1}};
}

class NovelAiMapping final : public EntryMapping
{
public:
    NovelAiMapping(const Json &lorebook, QString bookName)
        : m_bookName(std::move(bookName))
    {
        for (const SourceEntry &category : sourceEntries(json::member(lorebook, "categories"))) {
            if (json::member(*category.value, "enabled") == false
                && json::member(*category.value, "id").is_string())
                m_categoriesOff.insert(category.value->at("id"));
        }
    }

    Rules rules() const override
    {
        return {.origin = formatId,
                .ids = {"id"},
                .required = {"text", "keys", "id", "enabled", "contextConfig"}};
    }

    void read(ItemReader &source) const override
    {
        Entry &entry = source.entry;
        source.read("text", &Entry::content);
        source.read("displayName", &Entry::title);
        source.read("keys", &Entry::keys);
        novelai_keys::read(entry);
        entry.matchWholeWords = true;
        entry.disabled =
            !source.flag("enabled").value_or(true) || m_categoriesOff.contains(source.at("category"));
        source.read("forceActivation", &Entry::constant);
        entry.excludeRecursion = !source.flag("nonStoryActivatable").value_or(false);
        entry.order = usualPriority;
        source.read({"contextConfig", "budgetPriority"}, &Entry::order);

        static const Json usual = usualContext(usualPriority);
        for (const char *name : {"prefix", "suffix", "reservedTokens", "insertionType", "insertionPosition",
                                 "trimDirection", "maximumTrimType"})
            source.noteIfUnusual({"contextConfig", name}, usual[name]);
        if (constexpr int usualInOlderFiles = 2048;
            source.at({"contextConfig", "tokenBudget"}) != usualInOlderFiles)
            source.noteIfUnusual({"contextConfig", "tokenBudget"}, usual["tokenBudget"]);
        source.noteIfUnusual("searchRange", usualSearchRange);
        source.noteIfUnusual("keyRelative", false);
        source.noteIfUnusual("advancedConditions", Json::array());
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        // Derived, so that two exports of one book differ only where it was edited.
        const QUuid id = QUuid::createUuidV5(QUuid(), u"%1/%2"_s.arg(m_bookName, QString::number(entry.uid)));
        target.item = {{"text", json::fromText(entry.content.value())},
                       {"contextConfig", usualContext(entry.order.value())},
                       {"lastUpdatedAt", 0},
                       {"displayName", json::fromText(entry.title.value())},
                       {"id", json::fromText(id.toString(QUuid::WithoutBraces))},
                       {"keys", json::fromTextList(novelai_keys::write(entry, target))},
                       {"searchRange", usualSearchRange},
                       {"enabled", !entry.disabled.value()},
                       {"forceActivation", entry.constant.value()},
                       {"keyRelative", false},
                       {"nonStoryActivatable", !entry.excludeRecursion.value()},
                       {"category", ""},
                       {"loreBiasGroups", Json::array()}};
    }

private:
    QString m_bookName;
    std::set<Json> m_categoriesOff;
};

/// An entry that the author switched on would otherwise have to leave its category.
void switchOnCategoriesInUse(Json &categories, const QList<Entry> &entries)
{
    const auto isOff = [](const Json &category) { return json::member(category, "enabled") == false; };
    if (std::none_of(categories.begin(), categories.end(), isOff))
        return;
    std::set<Json> inUse;
    for (const Entry &entry : entries) {
        if (Json kept = keptMembers(entry.kept); !entry.disabled.value())
            inUse.insert(json::member(Residue::takeFrom(kept).values, "category"));
    }
    inUse.erase(nullptr);
    for (Json &category : categories) {
        if (isOff(category) && inUse.contains(json::member(category, "id")))
            category["enabled"] = true;
    }
}

void noteBookSettings(const Json &lorebook, Report &report)
{
    QStringList names;
    if (valueAt(lorebook, {"settings", "orderByKeyLocations"}) == true)
        names.append(u"orderByKeyLocations"_s);
    const Json &categories = json::member(lorebook, "categories");
    for (const char *name : {"createSubcontext", "useCategoryDefaults"}) {
        if (std::any_of(categories.begin(), categories.end(),
                        [name](const Json &category) { return json::member(category, name) == true; }))
            names.append(QLatin1StringView(name));
    }
    if (!names.isEmpty()) {
        report.append(
            {ReportItem::Code::NotCarried,
             NovelAiFile::tr("These settings of the book are kept for export, but have no effect here: %1.")
                 .arg(names.join(u", "))});
    }
}

std::vector<std::string> lorebookPath(const Json &document)
{
    if (document.contains("lorebookVersion"))
        return {};
    if (json::member(document, "lorebook").contains("lorebookVersion"))
        return {"lorebook"};
    return {"content", "lorebook"};
}

} // namespace

FormatInfo NovelAiFile::info() const
{
    return {tr("NovelAI lorebook"), {u"lorebook"_s}, tr("It has no positions, chance, groups or timers.")};
}

Result<ImportedBook> NovelAiFile::read(const Json &document, const Progress &progress) const
{
    const std::vector<std::string> path = lorebookPath(document);
    const Json &lorebook = valueAt(document, path);
    if (!lorebook.is_object())
        return failure(ErrorKind::Input, tr("The JSON holds no lorebook."));
    ImportedBook imported = {.format = id()};
    BookOrigin origin = BookOrigin::split(formatId, document, path, "entries");
    if (json::member(origin.book, "settings") == usualSettings())
        origin.book.erase("settings");
    origin.surplus = path.empty() ? BookOrigin::Surplus::Nothing : BookOrigin::Surplus::Envelope;
    noteBookSettings(lorebook, imported.report);
    imported.book.info = std::move(origin).toInfo({}, imported.report);
    LW_TRY(imported.book.entries,
           readMappedEntries(NovelAiMapping(lorebook, {}), sourceEntries(json::member(lorebook, "entries")),
                             imported.report, progress));
    return imported;
}

ExportedBook NovelAiFile::write(const Book &book) const
{
    ExportedBook exported;
    BookOrigin origin = BookOrigin::forExport(formatId, book, {}, exported.report);
    Json &lorebook = origin.book;
    lorebook["lorebookVersion"] =
        std::max(writtenVersion, json::toInt(json::member(lorebook, "lorebookVersion")).value_or(0));
    lorebook.emplace("entries", nullptr);
    if (!lorebook["settings"].is_object())
        lorebook["settings"] = usualSettings();
    if (!lorebook["categories"].is_array())
        lorebook["categories"] = Json::array();
    switchOnCategoriesInUse(lorebook["categories"], book.entries);
    lorebook["entries"] =
        writeMappedEntries(NovelAiMapping(lorebook, book.info.name), book.entries, exported.report);
    if (!origin.path.empty()) {
        exported.report.append(
            {ReportItem::Code::ToolSpecific, tr("The file is the whole scenario or story that the lorebook "
                                                "came in. SillyTavern refuses those.")});
    }
    exported.bytes = json::indented(origin.wrap(std::move(lorebook)));
    return exported;
}

} // namespace lorewright
