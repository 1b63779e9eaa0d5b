#include "formats/books/KoboldFile.h"

#include "core/Unicode.h"
#include "formats/LenientValues.h"
#include "formats/books/CardEntryMapping.h"
#include "formats/books/KeyStrings.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/MappedEntries.h"
#include "lore/keys/KeyList.h"

#include <set>

namespace lorewright {

namespace {

constexpr const char *formatId = "kobold";

void repairBlankKey(ItemReader &source, const char *name)
{
    const QString list = json::toText(source.at(name)).value_or(QString());
    const auto isBlank = [](QStringView key) { return unicode::trimmed(key).isEmpty(); };
    if (list.contains(u',') && std::ranges::any_of(QStringView(list).split(u','), isBlank))
        source.noteRepair(
            name,
            KoboldFile::tr("“%1” had a blank key, which matches everything in KoboldAI Lite. It was dropped.")
                .arg(QLatin1StringView(name)));
}

void readKeys(ItemReader &source, const char *name, EntryMember<QStringList> member)
{
    source.readKeyString(name, member);
    repairBlankKey(source, name);
}

class KoboldMapping final : public EntryMapping
{
public:
    /// United has lists of keys, uids and titles.
    explicit KoboldMapping(bool united)
        : m_united(united)
    {}

    Rules rules() const override
    {
        return {.origin = formatId,
                .ids = {"uid"},
                .optional = {"uid", "title"},
                .required = {"key", "keysecondary", "keyanti", "content", "uid"},
                .ofSeveralTypes = {"probability"}};
    }

    void read(ItemReader &source) const override
    {
        Entry &entry = source.entry;
        readKeys(source, "key", &Entry::keys);
        readKeys(source, "keysecondary", &Entry::secondaryKeys);
        source.read("content", &Entry::content);
        source.read("comment", &Entry::title);
        if (entry.title.value().isEmpty())
            source.read("title", &Entry::title);
        entry.selective = source.flag("selective").value_or(false);
        source.read("constant", &Entry::constant);
        source.read("widisabled", &Entry::disabled);
        entry.order = double(entry.place);
        if (m_united && source.has("uid") && !source.at("uid").is_number_unsigned())
            source.noteRepair("uid", KoboldFile::tr("Its uid was %1, which is not a whole number.")
                                         .arg(showValue(source.at("uid"))));
        if (const auto chance = lenientNumber(source.at("probability")))
            entry.probability = chance->get<double>();
        else
            source.read("probability", &Entry::probability);

        if (!entry.secondaryKeys.value().isEmpty()) {
            source.noteIfUnusual("keyanti", "");
            repairBlankKey(source, "keyanti");
            return;
        }
        readKeys(source, "keyanti", &Entry::secondaryKeys);
        if (!entry.secondaryKeys.value().isEmpty())
            entry.secondaryLogic = SecondaryLogic::NotAny;
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        const auto secondaryIf = [&](SecondaryLogic logic) {
            return entry.secondaryLogic == logic ? entry.secondaryKeys.value() : QStringList();
        };
        const QStringList needed = keysForString(secondaryIf(SecondaryLogic::AndAny), RegexKeys::Drop);
        const QStringList forbidden = keysForString(secondaryIf(SecondaryLogic::NotAny), RegexKeys::Drop);
        const auto keys = [this](const QStringList &list) {
            return m_united ? json::fromTextList(keysForString(list, RegexKeys::Drop))
                            : keyString(list, RegexKeys::Drop);
        };
        Json &item = target.item;
        item = {{"key", keys(entry.keys.value())},
                {"keysecondary", keys(needed)},
                {"keyanti", keyString(forbidden, RegexKeys::Drop)},
                {"content", json::fromText(entry.content.value())},
                {"comment", json::fromText(entry.title.value())},
                {"folder", nullptr},
                {"selective", entry.selective.value() && needed.size() + forbidden.size() > 0},
                {"constant", entry.constant.value()},
                {"probability",
                 json::fromNumber(entry.useProbability.value() ? entry.probability.value() : Entry::certain)},
                {"wigroup", ""},
                {"widisabled", entry.disabled.value()}};
        if (m_united || target.sourceHad("uid"))
            item["uid"] = entry.uid;
        if (m_united || target.sourceHad("title"))
            item["title"] = json::fromText(entry.title.value());
    }

private:
    bool m_united;
};

/// Brings United's lists of uids by folder into line with the entries that are written.
void fileIntoFolders(Json &folders, const Json &items)
{
    if (!folders.is_object())
        folders = Json::object();
    std::set<Json> unfiled;
    for (const Json &item : items)
        unfiled.insert(item.at("uid"));
    for (Json &uids : folders) {
        if (uids.is_array())
            std::erase_if(uids.get_ref<Json::array_t &>(),
                          [&](const Json &uid) { return unfiled.erase(uid) == 0; });
    }
    for (const Json &item : items) {
        if (!unfiled.contains(item.at("uid")))
            continue;
        Json &uids = folders[item.at("folder").is_string() ? item.at("folder").get<std::string>() : "root"];
        if (!uids.is_array())
            uids = Json::array();
        uids.push_back(item.at("uid"));
    }
}

/// United names its entries by their uids, and that is the order in which they are read.
QList<Entry> byUid(QList<Entry> entries)
{
    std::sort(entries.begin(), entries.end(), [](const Entry &a, const Entry &b) { return a.uid < b.uid; });
    return entries;
}

/// Lite has no order but that of its list.
QList<Entry> inOrder(QList<Entry> entries, Report &report)
{
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry &a, const Entry &b) { return a.effectiveOrder() < b.effectiveOrder(); });
    bool renumbered = false;
    for (qsizetype at = 0; at < entries.size(); ++at)
        renumbered |= std::exchange(entries[at].order, double(at)) != double(at);
    if (renumbered) {
        report.append(
            {ReportItem::Code::Lost,
             KoboldFile::tr(
                 "The entries are written by ascending order, but the numbers themselves are lost."),
             std::nullopt,
             {u"order"_s}});
    }
    return entries;
}

} // namespace

FormatInfo KoboldFile::info() const
{
    return {tr("KoboldAI world info"),
            {u"json"_s},
            tr("It has no regular expressions, positions, groups or timers.")};
}

Result<ImportedBook> KoboldFile::read(const Json &document, const Progress &progress) const
{
    std::vector<std::string> path;
    if (const Json &newer = valueAt(document, {"worldinfo_v2", "entries"});
        !newer.empty() || (newer.is_structured() && !document.contains("worldinfo")))
        path = {"worldinfo_v2"};
    else if (document.contains("worldinfo"))
        path = {"worldinfo"};
    const Json &book = valueAt(document, path);
    const Json &entries = book.is_array() ? book : json::member(book, "entries");
    if (!entries.is_structured())
        return failure(ErrorKind::Input, tr("This KoboldAI file holds no lorebook."));
    ImportedBook imported = {.format = id()};
    BookOrigin origin = BookOrigin::split(formatId, document, path, "entries");
    origin.surplus = document.is_array() ? BookOrigin::Surplus::Nothing : BookOrigin::Surplus::Everything;
    imported.book.info = std::move(origin).toInfo({}, imported.report);
    LW_TRY(imported.book.entries, readMappedEntries(KoboldMapping(book.is_object()), sourceEntries(entries),
                                                    imported.report, progress));
    return imported;
}

ExportedBook KoboldFile::write(const Book &book) const
{
    ExportedBook exported;
    BookOrigin origin = BookOrigin::forExport(formatId, book, {}, exported.report);
    const bool united = !origin.book.empty();
    Json written = writeMappedEntries(KoboldMapping(united),
                                      united ? byUid(book.entries) : inOrder(book.entries, exported.report),
                                      exported.report);
    if (united) {
        fileIntoFolders(origin.book["folders"], written);
        json::ObjectBuilder entries;
        for (Json &item : written) {
            if (item["folder"].is_null())
                item["folder"] = "root";
            const std::string name = std::to_string(json::toInteger(item.at("uid")).value_or(0));
            entries.add(name, std::move(item));
        }
        origin.book["entries"] = entries.take();
        written = std::move(origin.book);
    }
    if (united && !json::member(origin.envelope, "worldinfo").empty()) {
        exported.report.append(
            {ReportItem::Code::ToolSpecific,
             tr("The story’s older copy of its world info stays as it was. KoboldAI Lite reads that one.")});
    }
    exported.bytes = json::indented(origin.wrap(std::move(written)));
    return exported;
}

} // namespace lorewright
